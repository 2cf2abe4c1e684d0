package coding

import (
	"errors"
	"fmt"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang"
)

// task is an exercise, or free play in a game.
type task struct {
	entry
	exercise *learn.Exercise // nil for free play
	suite    *learn.Suite
	game     string
}

// choiceRecord names the exercise that was open last.
const choiceRecord = "setting/exercise"

func (p *Panel) lastChosen() (name string) {
	p.Store.Get(choiceRecord, &name)
	return name
}

func (p *Panel) freeTask() task {
	id := p.session.Game().ID
	return task{entry: entry{key: "free/" + id}, game: id}
}

// open starts with free play, or with the exercise that is to be rehearsed.
func (p *Panel) open() error {
	if p.Rehearsing() {
		return p.choose(p.lastChosen())
	}
	return p.choose("")
}

// choose opens an exercise by its key or else its id, or free play for "".
func (p *Panel) choose(name string) error {
	if name == "" {
		p.begin(p.freeTask())
		return nil
	}
	found, err := p.find(name)
	if err != nil {
		return err
	}
	if found.isLab() {
		return errors.New("the lab is done in the studio")
	}
	e, err := found.read()
	if err != nil {
		return fmt.Errorf("%s cannot be opened: %w", found.Title, err)
	}
	p.Store.Put(choiceRecord, found.key)
	p.arrival = entry{}
	p.begin(task{found, e, e.Suite(0), e.GameID})
	return nil
}

func (p *Panel) begin(t task) {
	p.halt()
	p.task, p.shown = t, 0
	p.language = p.likeliestLanguage()
	p.openProgram()
	if p.result == nil {
		p.result = p.languageNote()
	}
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

func (p *Panel) commands() game.Table {
	if p.task.exercise == nil {
		return learn.CommandsOf(p.task.game)
	}
	return p.task.exercise.Allowed()
}
