package author

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/audit"
	"example.com/kindling/internal/learn/languages"
	"example.com/kindling/internal/learn/runner"
)

// unseenSeed picks the unseen worlds. It is fixed, so that an exercise keeps its verdict.
const unseenSeed = 1

// Status is a Verdict in one word.
type Status string

// The statuses.
const (
	checking   Status = "checking"
	unfinished Status = "unfinished"
	faulty     Status = "faulty"
	ready      Status = "ready"
)

// Verdict says whether an exercise would mark pupils rightly.
type Verdict struct {
	Status   Status `json:"status"`
	Headline string `json:"headline"`
	Detail   string `json:"detail"`
}

// judgement is what is known of an exercise.
type judgement struct {
	Verdict
	exercise *learn.Exercise // nil if it cannot be read
	suite    *learn.Suite    // the worlds that pupils see, with their goals once the answer has given them
	failure  *audit.Fault    // of an answer
	parNote  string
}

// plain words a message about a file for someone who has never seen its fields.
func plain(message string) string {
	return game.Sentence(strings.NewReplacer(`"vary", rule`, "variation", `"`, "").Replace(message))
}

func (d *Desk) judgementOf(s *sheet) *judgement {
	if j := d.judgements[s.gist()]; j != nil {
		return j
	}
	j := &judgement{Verdict: Verdict{Status: checking, Headline: "Checking…"}}
	e, err := learn.Parse([]byte(s.gist()))
	switch {
	case errors.Is(err, learn.ErrNoAnswer):
		j.Verdict = Verdict{unfinished, "No answer yet", "The goal is what your answer leaves behind, so write that under Programs."}
	case err != nil:
		j.Verdict = Verdict{unfinished, "Not finished", plain(err.Error())}
	default:
		j.exercise, j.suite = e, e.Suite(0)
	}
	d.judgements[s.gist()] = j
	return j
}

// A runningAudit has no verdict yet. Only a worker may run a program, so it is a coroutine that yields each check.
type runningAudit struct {
	gist   string
	next   func() (*learn.Check, bool)
	stop   func()
	job    int
	broken error // why the page could not run that job
}

func startAudit(gist string, j *judgement) *runningAudit {
	a := &runningAudit{gist: gist}
	a.next, a.stop = iter.Pull(func(yield func(*learn.Check) bool) {
		dropped := errors.New("it was dropped")
		result, err := audit.Exercise(j.exercise, unseenSeed, func(suite *learn.Suite, languageID, source string) (learn.Report, error) {
			if suite.Seed == 0 && !suite.Exercise.HasAnswers() {
				j.suite = suite
			}
			language, _ := languages.Find(languageID) // The exercise names only languages that exist.
			check := suite.Check(language, source)
			if !yield(check) {
				return learn.Report{}, dropped
			}
			if suite.Seed == 0 && source == j.exercise.Answer.In(languageID) {
				j.parNote = parNote(check.Report)
			}
			return check.Report, a.broken
		})
		if !errors.Is(err, dropped) {
			j.conclude(result, err)
		}
	})
	return a
}

func (d *Desk) dropAudit() {
	if d.running != nil {
		d.jobs.Drop(d.running.job)
		d.running.stop()
		d.running = nil
	}
}

// unjudged returns the exercise to audit next, or nil. The current one comes first.
func (d *Desk) unjudged() *sheet {
	if d.current() == nil {
		return nil
	}
	for _, s := range slices.Insert(d.all(), 0, d.current()) {
		if d.judgementOf(s).Status == checking {
			return s
		}
	}
	return nil
}

// nextJob takes an audit on, once its last job has been run. It returns 0 when that has reached its verdict.
func (d *Desk) nextJob() int {
	s := d.unjudged()
	if s == nil {
		return 0
	}
	if d.running == nil || d.running.gist != s.gist() {
		d.dropAudit()
		d.running = startAudit(s.gist(), d.judgementOf(s))
	}
	a := d.running
	check, more := a.next()
	if !more {
		d.dropAudit()
		return 0
	}
	a.job = d.jobs.Add(&runner.Job{Check: check, Done: func(err error) { a.broken = err }})
	return a.job
}

func (j *judgement) conclude(result audit.Result, err error) {
	const noLazy = "No lazy program passes."
	switch {
	case err != nil:
		j.Verdict = Verdict{unfinished, "Not checked", plain(err.Error())}
	case len(result.Faults) > 0:
		j.blame(result.Faults[0])
	case len(result.Answered) == 0:
		j.Verdict = Verdict{unfinished, "No answer yet", "Write yours under Programs, to show that it can be passed. " + noLazy}
	default:
		worlds := ". Nothing varies, so none is unseen. "
		if j.exercise.Varies() {
			worlds = ", unseen ones among them. "
		}
		summary := strings.TrimSuffix(game.Sentence(result.Summary()), ".")
		notes := strings.Join(slices.Insert(result.Notes, 0, noLazy), " ")
		j.Verdict = Verdict{ready, "Ready", summary + worlds + notes + j.parNote}
	}
}

func (j *judgement) blame(fault audit.Fault) {
	j.Verdict = Verdict{faulty, "It needs a change", plain(fault.Text)}
	switch {
	case fault.Lazy:
		j.Headline = "A lazy program passes"
	case fault.Verdict != nil:
		j.Headline, j.Detail, j.failure = "Your answer fails", fault.Text, &fault
	}
}

// mistakeIn returns the place at which the answer in a language fails, or nil.
func (j *judgement) mistakeIn(language string) *Mistake {
	if j.failure == nil || j.failure.Language != language || j.failure.Verdict.Line == 0 {
		return nil
	}
	v := j.failure.Verdict
	text, _, _ := strings.Cut(v.Message, "\n")
	return &Mistake{v.Line, v.Column, text}
}

// Warning tells an author who hands the pack out which exercises are not known to be ready, or returns "".
func (d *Desk) Warning() string {
	const mostNamed = 5
	var doubts []string
	for _, s := range d.all() {
		switch j := d.judgementOf(s); j.Status {
		case checking:
			doubts = append(doubts, fmt.Sprintf("“%.40s” (not checked yet)", s.title()))
		case faulty, unfinished:
			doubts = append(doubts, fmt.Sprintf("“%.40s” (%s)", s.title(), strings.ToLower(j.Headline)))
		}
	}
	if len(doubts) == 0 {
		return ""
	}
	if len(doubts) > mostNamed {
		doubts = append(doubts[:mostNamed], "and more")
	}
	return "Look again at " + strings.Join(doubts, ", ") + "."
}
