package coding

import (
	"encoding/json"
	"fmt"

	"example.com/kindling/internal/grade/handin"
	"example.com/kindling/internal/learn"
)

// merit is what a program that passed did besides. Its record has the form that a hand-in file has.
type merit handin.Merit

func (m merit) stars() int { return learn.StarsFor(m.Short, m.Par) }

// Stars are those of an exercise or of a program.
type Stars struct {
	Count int      `json:"count"`
	Needs []string `json:"needs,omitempty"` // how to earn those that are missing, once it has passed
}

func (e entry) passedName() string { return "passed/" + e.key }

func (e entry) meritName() string { return "stars/" + e.key }

// betterMerit merges a record of stars with an imported one.
func betterMerit(mine, theirs json.RawMessage) any {
	var here, imported merit
	if json.Unmarshal(mine, &here) != nil || json.Unmarshal(theirs, &imported) != nil || imported.stars() <= here.stars() {
		return mine
	}
	return imported
}

// starsOf returns the most that the learner has earned for an exercise.
func (p *Panel) starsOf(e entry) Stars {
	var isPassed bool
	var best merit
	p.Store.Get(e.passedName(), &isPassed)
	if !isPassed {
		return Stars{}
	}
	if !p.Store.Get(e.meritName(), &best) { // Release 0.1.0 kept only a tick.
		return Stars{1, []string{"Pass it again to count its stars."}}
	}
	return best.withNeeds("Make it shorter.", "Use fewer actions.")
}

// withNeeds returns the stars, and of the two sentences those about what is missing.
func (m merit) withNeeds(short, par string) Stars {
	s := Stars{Count: m.stars()}
	if !m.Short {
		s.Needs = append(s.Needs, short)
	}
	if !m.Par {
		s.Needs = append(s.Needs, par)
	}
	return s
}

// award notes that a program has passed the open exercise, and returns its stars.
func (p *Panel) award(r learn.Report) *Stars {
	earned := merit{Short: r.Short(), Par: r.MeetsPar()}
	var best merit
	if !p.Store.Get(p.task.meritName(), &best) || earned.stars() > best.stars() {
		p.Store.Put(p.task.meritName(), earned)
	}
	p.Store.Put(p.task.passedName(), true)
	p.describe()

	actions, par := r.Score()
	return new(earned.withNeeds(
		fmt.Sprintf("For another star, use at most %s. You have %d.", p.language.CountStatements(r.Length), r.Statements),
		fmt.Sprintf("For another star, meet par: do it in %d actions. You took %d.", par, actions)))
}

// starGoals says what the stars that the open exercise lacks are for, as far as is known before a run.
func (p *Panel) starGoals() (goals []string) {
	var best merit
	counted := p.Store.Get(p.task.meritName(), &best)
	if most := p.task.exercise.Length.In(p.language.ID); most > 0 && !best.Short {
		goals = append(goals, "For a star, use at most "+p.language.CountStatements(most)+".")
	}
	if counted && !best.Par {
		goals = append(goals, "For a star, meet par: use the fewest actions that do the job.")
	}
	return goals
}
