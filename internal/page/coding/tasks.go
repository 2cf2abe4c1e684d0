package coding

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/page/session"
)

// task is an exercise, or free play in a game.
type task struct {
	exercise *learn.Exercise // nil for free play
	suite    *learn.Suite
	game     string
	key      string // names its records: its id, "@", and a hash of its pack's title unless it is built in
	group    string
}

const choiceRecord = "setting/exercise"

// Task describes what the learner is working on.
type Task struct {
	Key       string             `json:"key"` // "" for free play
	Title     string             `json:"title"`
	Text      []string           `json:"text"`
	Functions []session.Function `json:"functions"`
	Choices   []Choice           `json:"choices"`
	Earlier   []Choice           `json:"earlier"` // versions of the program that can be brought back
	Cases     string             `json:"cases"`   // what its cases are called
	File      string             `json:"file"`
	Address   string             `json:"address"` // its name in the fragment
	CanRecord bool               `json:"canRecord"`
	CanWalk   bool               `json:"canWalk"`
	CanRemove bool               `json:"canRemove"`
}

// Choice is an entry of a list.
type Choice struct {
	Key    string `json:"key"`
	Label  string `json:"label"`
	Group  string `json:"group,omitempty"`
	Passed bool   `json:"passed,omitempty"`
}

func (p *Panel) freeTask() task {
	id := p.session.Game().ID
	return task{game: id, key: "free/" + id}
}

// open goes back to the exercise that was open last.
func (p *Panel) open() {
	var key string
	if p.Store.Get(choiceRecord, &key); p.choose(key) != nil {
		p.begin(p.freeTask())
	}
}

// choose opens an exercise by its key or else its id, or free play for "".
func (p *Panel) choose(name string) error {
	t, tasks := p.freeTask(), p.tasks()
	if name != "" {
		i := slices.IndexFunc(tasks, func(t task) bool { return t.key == name })
		if i < 0 {
			exercises := make([]*learn.Exercise, len(tasks))
			for i, t := range tasks {
				exercises[i] = t.exercise
			}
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
	p.task, p.shown, p.report, p.result, p.code = t, 0, nil, nil, t.starter()
	p.Store.Get(t.codeName(), &p.code)
	p.pending.Code = new(p.code)
	p.setOutput("")
	p.describe()
	p.showStart()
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
		title = t.suite.Heading(p.shown)
	}
	_ = p.session.Preview(p.task.game, w, title, slide) // The task's game exists.
}

var freeStarters = map[string]string{
	"firegrid":  "// Walk to the edge, then turn.\nwhile (frontIsClear()) {\n  moveForward();\n}\nturnLeft();\nconsole.log(playerPosition());\n",
	"crystals":  "// w is up, a left, s down and d right.\nfor (const letter of \"dd\") {\n  move(letter);\n}\nconsole.log(playerPosition());\n",
	"fireplane": "// Drop water four times a second.\nfor (let i = 0; i < 20; i++) {\n  press(\"down\");\n  tick(7);\n}\n",
}

func (t task) starter() string {
	if t.exercise == nil {
		return freeStarters[t.game]
	}
	return t.exercise.Starter.In("javascript")
}

func (t task) is(other task) bool { return t.key == other.key }

func (t task) builtIn() bool { return strings.HasSuffix(t.key, "@") }

func (t task) codeName() string { return "code/" + t.key }

func (t task) passedName() string { return "passed/" + t.key }

// Commands lists the names of the commands that the program may call.
func (p *Panel) Commands() []string { return p.commands().Names() }

func (p *Panel) commands() game.Table {
	if p.task.exercise == nil {
		return learn.CommandsOf(p.task.game)
	}
	return p.task.exercise.Allowed()
}

// describe has the next View carry the Task.
func (p *Panel) describe() {
	d := &Task{
		Title: "Free play", File: p.task.game + ".js", CanRecord: true, Earlier: p.earlier(), Functions: session.Functions(p.commands()),
		Text: []string{"Drive the game on the board with JavaScript, or press Record and play by hand. The exercises teach it step by step."},
	}
	if e := p.task.exercise; e != nil {
		d.Key, d.Title, d.Text, d.File = p.task.key, e.Title, append([]string{}, e.Text...), e.ID+".js"
		d.CanRecord, d.CanWalk, d.Address = e.Function == "", e.Walk() != nil, p.address()
		_, place := p.keptPlace()
		d.CanRemove = place >= 0
		d.Cases, _, _ = strings.Cut(p.task.suite.Case(0).Name, " ")
	}
	for _, t := range p.tasks() {
		choice := Choice{Key: t.key, Label: t.exercise.Title, Group: cmp.Or(t.group, "Other exercises")}
		if t.exercise.Idea != "" {
			choice.Label += " · " + t.exercise.Idea
		}
		p.Store.Get(t.passedName(), &choice.Passed)
		d.Choices = append(d.Choices, choice)
	}
	p.pending.Task = d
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
