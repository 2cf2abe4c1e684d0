// Package labexam is the Fire Plane lab for programs of the studio: its handout, and an
// [Exam], which puts the questions of package labcheck to a program through its engine.
package labexam

import (
	"cmp"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/protocol"
	"example.com/kindling/internal/learn/studio"
)

// noOrder is the reply to next when all the questions have been asked.
const noOrder = "ok null"

// Exam checks one step, in one run of a program. What it asks depends on the program's
// answers alone, so a worker's requests can be put to a second Exam, for the verdict.
type Exam struct {
	guest   *studio.Guest
	dialect *dialect

	spending
	failure lang.Failure // the first that the engine reported
	over    bool
	result  Result
}

// Result is how a step went.
type Result struct {
	Message string // "" if the step is done
	// Problem is set if the program went wrong. It is Fatal if no other step is worth checking.
	Problem *lang.Problem
	Endless bool // it had to be stopped
}

// Begin starts the exam of a step, from 1, for a program in one of Languages.
func Begin(language *lang.Language, program *lang.Program, step int) *Exam {
	e := &Exam{guest: studio.NewGuest(language, program), dialect: dialectOf(language)}
	e.guest.Vet = e.vet
	e.guest.Do(func() {
		e.check(step)
		e.over = true
	})
	return e
}

func (e *Exam) check(step int) {
	if problem := studio.Try(e.guest.Start); problem != nil {
		e.blame(*problem).Fatal = true
		e.result.Message = e.result.Problem.String()
		return
	}
	if err := e.game().CheckIn(&e.dialect.Wording, step); err != nil {
		e.result.Message = err.Error()
	}
}

// blame notes what went wrong in the program.
func (e *Exam) blame(problem lang.Problem) *lang.Problem {
	kind := e.failure.Kind
	if kind == lang.TooLong || kind == lang.Stopped && e.overLimit() {
		kind = lang.TooLong
		problem = lang.Problem{Line: problem.Line, Text: "the program never finished, or is too slow."}
	}
	problem.Fatal = kind == lang.TooLarge || kind == lang.Stuck || kind == lang.Crashed // The engine may be gone.
	e.result.Problem, e.result.Endless = &problem, kind == lang.TooLong || kind == lang.Stuck
	return &problem
}

// Serve answers one request of the engine.
func (e *Exam) Serve(request string) (reply string) {
	name, rest, _ := strings.Cut(request, " ")
	e.note(request)
	switch {
	case e.over:
		return noOrder
	case name == protocol.Alive:
		e.signsOfLife++
	case name == protocol.Fail:
		var failures [1]lang.Failure
		_ = game.Decode([]byte(rest), &failures) // The guest complains of one that cannot be read.
		e.failure.Kind = cmp.Or(e.failure.Kind, failures[0].Kind)
		return e.guest.Serve(request)
	}
	switch {
	case !e.overLimit(), name == protocol.Next:
		return e.guest.Serve(request)
	case name == protocol.Return:
		return e.Serve(lang.Failure{Kind: lang.Stopped}.Request())
	}
	return protocol.Stop
}

// Going reports whether the exam has questions left, and the program is within its limits.
func (e *Exam) Going() bool { return !e.over && !e.overLimit() }

// Result ends the exam. If the engine has left it unfinished, that fails the step.
func (e *Exam) Result() Result {
	for !e.over {
		e.Serve(lang.Failure{Kind: lang.Crashed, Message: "it left its work"}.Request())
		e.Serve(protocol.Next)
	}
	return e.result
}
