package coding

import (
	"strings"

	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/languages"
)

const freeText = "Drive the game on the board with a program, or press Record and play by hand. Learn, at the top, teaches it step by step."

// Task describes what the learner is working on.
type Task struct {
	Key       string   `json:"key"` // "" for free play
	Title     string   `json:"title"`
	Text      string   `json:"text"`
	Markdown  bool     `json:"markdown"` // or else the text and the hints are paragraphs, with code between backticks
	Rules     []string `json:"rules,omitempty"`
	Hints     []string `json:"hints"` // those that have been opened
	HintsLeft int      `json:"hintsLeft"`
	Place     *Place   `json:"place,omitempty"`
	Cases     string   `json:"cases"` // what its cases are called

	Language  string   `json:"language"`
	Languages []Choice `json:"languages"`
	Endings   []string `json:"endings"` // of the files that it can open
	File      string   `json:"file"`
	Address   Address  `json:"address,omitempty"` // the fields of an exercise's fragment

	HasBoard    bool `json:"hasBoard"` // or else the exercise is about values alone
	CanRecord   bool `json:"canRecord"`
	CanWalk     bool `json:"canWalk"`
	CanTidy     bool `json:"canTidy"`
	CanRemove   bool `json:"canRemove"`
	HasVersions bool `json:"hasVersions"`
}

// Choice is an entry of a list.
type Choice struct {
	Key   string `json:"key"`
	Label string `json:"label"`
}

// Function is a command that the program may call, as its language writes it.
type Function struct {
	Name   string   `json:"name"`
	Params []string `json:"params"`
	Call   string   `json:"call"`
	Help   string   `json:"help"`
	Sensor bool     `json:"sensor"`
}

// describe has the next View carry the Task.
func (p *Panel) describe() {
	d := &Task{
		Title: "Free play", Text: freeText, Hints: []string{},
		Language: p.language.ID, File: p.task.game + p.language.Endings[0],
		HasBoard: true, CanRecord: true, CanTidy: p.language.Tidy != nil, HasVersions: len(p.Store.Versions(p.codeName())) > 0,
	}
	for _, language := range p.offered() {
		d.Languages = append(d.Languages, Choice{Key: language.ID, Label: language.Title})
		d.Endings = append(d.Endings, language.Endings...)
	}
	if p.task.exercise != nil {
		p.describeExercise(d)
	}
	p.pending.Task = d
}

func (p *Panel) describeExercise(d *Task) {
	e := p.task.exercise
	d.Key, d.Title, d.File = p.task.key, e.Title, e.ID+p.language.Endings[0]
	d.Text, d.Markdown = e.TextIn(p.language.ID), e.Markdown()
	d.HasBoard = p.task.suite.Case(0).World != nil || e.Walk() != nil
	d.Place = p.place()
	d.Rules = e.Rules.Sentences(p.language)
	hints := e.HintsIn(p.language.ID)
	opened := min(p.hintsOpened(), len(hints))
	d.Hints, d.HintsLeft = append(d.Hints, hints[:opened]...), len(hints)-opened
	d.Cases, _, _ = strings.Cut(p.task.suite.Case(0).Name, " ")
	d.Address = Address{"exercise": p.shortName()}
	if p.language != languages.Default() {
		d.Address["language"] = p.language.ID
	}
	if p.Rehearsing() { // which a reload ends
		d.Address = Address{"panel": "exercises", "exercise": e.ID}
	}
	_, place := p.keptPlace()
	d.CanRecord, d.CanWalk, d.CanRemove = e.Function == "", e.Walk() != nil, place >= 0
}

// FunctionsOf lists the commands that a program for a task may call.
func FunctionsOf(language *lang.Language, task lang.Task) []Function {
	functions := []Function{}
	for _, command := range task.Allowed {
		f := Function{Name: language.Name(command.Name), Params: []string{}, Help: language.Reword(command.Help, task), Sensor: command.Sensor}
		for _, param := range command.Params {
			f.Params = append(f.Params, param.Name)
		}
		f.Call = f.Name + "(" + strings.Join(f.Params, ", ") + ")"
		functions = append(functions, f)
	}
	return functions
}

func (p *Panel) hintsOpened() (count int) {
	p.Store.Get("hints/"+p.task.key, &count)
	return max(count, 0)
}

// openHint shows one more of the exercise's hints.
func (p *Panel) openHint() {
	p.Store.Put("hints/"+p.task.key, p.hintsOpened()+1)
	p.describe()
}
