package coding

import (
	"encoding/json"
	"slices"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang"
)

// task is an exercise, or free play in a game.
type task struct {
	exercise *learn.Exercise // nil for free play
	suite    *learn.Suite
	game     string
	key      string // names its records: its id, "@", and a hash of its pack's identity unless it is built in
	pack     string // that identity
	group    string
}

const choiceRecord = "setting/exercise"

func (p *Panel) freeTask() task {
	id := p.session.Game().ID
	return task{game: id, key: "free/" + id}
}

// open goes back to the exercise that was open last.
func (p *Panel) open() {
	var key string
	p.Store.Get(choiceRecord, &key)
	if p.choose(key) != nil {
		p.begin(p.freeTask())
	}
}

// choose opens an exercise by its key or else its id, or free play for "".
func (p *Panel) choose(name string) error {
	t, tasks := p.freeTask(), p.tasks()
	if name != "" {
		i := slices.IndexFunc(tasks, func(t task) bool { return t.key == name })
		if i < 0 {
			exercises := p.Exercises()
			e, err := learn.Find(exercises, name)
			if err != nil {
				return err
			}
			i = slices.Index(exercises, e)
		}
		t = tasks[i]
		t.suite = t.exercise.Suite(0)
	}
	p.Store.Put(choiceRecord, name)
	p.begin(t)
	return nil
}

func (p *Panel) begin(t task) {
	p.halt()
	p.task, p.shown = t, 0
	p.language = p.likeliestLanguage()
	p.openProgram()
}

// showStart puts the start of the chosen case on the board, or in free play the player's own game.
func (p *Panel) showStart() {
	if p.task.exercise == nil || p.task.suite.Case(p.shown).World == nil {
		p.session.EndPreview()
	} else {
		p.preview(p.task.suite.Case(p.shown).World, false)
	}
}

func (p *Panel) preview(w game.World, slide bool) {
	title := "Your program"
	if t := p.task; p.walk != nil {
		title = "By your rules"
	} else if t.exercise != nil {
		title = p.spell(t.suite.Heading(p.shown))
	}
	_ = p.session.Preview(p.task.game, w, title, slide) // The task's game exists.
}

// starter returns the program that the open task begins with.
func (p *Panel) starter() string {
	if p.task.exercise == nil {
		return p.session.Game().Teaching.Starters[p.language.ID]
	}
	return p.task.exercise.Starter.In(p.language.ID)
}

func (t task) offers(l *lang.Language) bool { return t.exercise == nil || t.exercise.Offers(l.ID) }

func (t task) is(other task) bool { return t.key == other.key }

func (t task) builtIn() bool { return strings.HasSuffix(t.key, "@") }

func (t task) passedName() string { return "passed/" + t.key }

func (p *Panel) commands() game.Table {
	if p.task.exercise == nil {
		return learn.CommandsOf(p.task.game)
	}
	return p.task.exercise.Allowed()
}

// next offers the exercise after this one.
func (p *Panel) next() *Offer {
	tasks := p.tasks()
	i := slices.IndexFunc(tasks, p.task.is) + 1
	if i == len(tasks) || tasks[i].group != p.task.group {
		return nil
	}
	return &Offer{Label: "Next: " + tasks[i].exercise.Title, take: func() error { return p.choose(tasks[i].key) }}
}

func encode(value any) []byte {
	text, _ := json.Marshal(value) // Worlds and packs always encode.
	return text
}

// Exercises lists those that the page has: the course's, and those of packs and links.
func (p *Panel) Exercises() (exercises []*learn.Exercise) {
	for _, t := range p.tasks() {
		exercises = append(exercises, t.exercise)
	}
	return exercises
}
