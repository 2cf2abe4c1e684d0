package learn

import (
	"strings"
	"sync"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn/labcheck"
	"example.com/kindling/internal/learn/labexam"
	"example.com/kindling/internal/learn/lang"
)

// LabID names the Fire Plane lab.
const LabID = labexam.ID

// Lab returns the Fire Plane lab: an exercise for a program of the studio, whose cases are its steps.
var Lab = sync.OnceValue(func() *Exercise { return LabThrough(len(labcheck.Titles)) })

// LabThrough returns the lab without the steps after one.
func LabThrough(step int) *Exercise {
	e := &Exercise{
		Version: 2, ID: LabID, Title: labexam.Title, Unit: labexam.Title,
		Languages: labexam.Languages(), Starter: Programs{},
		steps: labcheck.Titles[:step], listed: make([]game.Case, step),
	}
	for _, language := range e.Languages {
		e.Starter[language] = labexam.Starter(language)
	}
	return e
}

// Course returns all that is marked in the built-in course: the exercises of Builtin, and then the lab.
func Course() []*Exercise { return append(Builtin(), Lab()) }

// IsLab reports whether e is the lab, which has no game and no Source.
func (e *Exercise) IsLab() bool { return e.steps != nil }

// Steps lists the titles of the lab's steps. Other exercises have none.
func (e *Exercise) Steps() []string { return e.steps }

// LabText returns the task and the hint of a step, from 1, as Markdown.
func LabText(step int, language *lang.Language) (task, hint string) {
	task, hint = labexam.Text(step)
	in := func(text string) string { return labexam.Respell(textIn(language.ID, Lines{text}), language) }
	return in(task), in(hint)
}

// notForLab says why a language will not do for the lab.
var notForLab = lang.Problem{Fatal: true, Text: "the lab must be written in " + labexam.LanguageTitles("or") + "."}

// replayExam is Replay for a step of the lab.
func (a *Attempt) replayExam(transcript string) (alive bool) {
	for request := range strings.Lines(transcript) {
		a.exam.Serve(strings.TrimSuffix(request, "\n"))
	}
	return transcript != "" && a.exam.Going()
}

// Abandon frees what an attempt holds if it will never have a verdict.
func (a *Attempt) Abandon() {
	if a.exam != nil {
		a.exam.Result()
	}
}

// stepVerdict is Verdict for a step of the lab.
func (a *Attempt) stepVerdict() Verdict {
	result := labexam.Result{Message: a.problem.String(), Problem: &a.problem}
	if a.exam != nil {
		result = a.exam.Result()
	}
	v := Verdict{Case: a.index, Status: Failed, Message: result.Message}
	if p := result.Problem; p != nil {
		v.Line, v.Column, v.Fatal = p.Line, p.Column, p.Fatal
	}
	switch {
	case v.Message == "":
		v.Status = Passed
	case result.Endless:
		v.Status = Timeout
	case v.Fatal:
		v.Status = Error
	}
	return v
}
