// Package runner is the Go side of the worker that runs a learner's program.
// web/workers/learner.js is the other side. They exchange only numbers and text,
// so nothing that a program redefines can come between them.
package runner

import (
	"encoding/json"
	"errors"

	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/lang/javascript"
)

// Load is the program that the worker's next jobs run.
type Load struct {
	Exercise json.RawMessage `json:"exercise"`
	Code     string          `json:"code"`
}

// Job is one trial for the worker.
type Job struct {
	Case  int  `json:"case"`
	Trace bool `json:"trace"` // report each step
}

// Step is something that the program did, and the line that did it.
type Step = learn.Step

// News is a message from the worker to the page. A verdict ends the job.
type News struct {
	Steps   []Step         `json:"steps,omitempty"`
	Verdict *learn.Verdict `json:"verdict,omitempty"`
}

// The requests, as web/workers/learner.js numbers them. From 0 up they are the commands.
const (
	begin = -1 - iota
	prelude
	printLine
	nextCall
	returned
	thrown
	syntaxError
	takeSteps
	finish
	load
	expire
)

// The page hears of the first steps one by one, in case the program then hangs, and of the rest in batches.
const (
	promptSteps = 100
	batchSize   = 100
)

// Runner holds the job in hand.
type Runner struct {
	suite   *learn.Suite
	script  *javascript.Script
	problem *lang.Problem

	trial *learn.Attempt
	line  int
	steps []Step
	taken int
}

// Exchange serves one request, made at a line of the program. The reply to a
// command or to printLine is JSON, "!" and an error to throw, or "?" to stop the program.
func (r *Runner) Exchange(request, line int, text string) string {
	r.line = line
	switch request {
	case load:
		return r.load(text)
	case begin:
		r.begin(text)
	case prelude:
		return javascript.Prelude
	case printLine:
		return reply(nil, r.trial.Print(text))
	case nextCall:
		return r.trial.NextCall()
	case returned:
		r.trial.Return(text)
	case expire:
		r.trial.FailWith(lang.Failure{Kind: lang.TooLong})
	case thrown:
		t := javascript.Thrown{Name: "a value"}
		_ = json.Unmarshal([]byte(text), &t) // A program that spoils this only spoils its own message.
		r.trial.Fail(r.script.Explain(t))
	case syntaxError:
		var at struct {
			Message string
			Column  int
		}
		_ = json.Unmarshal([]byte(text), &at) // The worker wrote it.
		r.trial.Fail(r.script.ExplainSyntax(at.Message, r.script.Offset(line, at.Column)))
	case takeSteps:
		if len(r.steps) >= batchSize || len(r.steps) > 0 && r.taken < promptSteps {
			return r.news(nil)
		}
	case finish:
		verdict := r.trial.Verdict()
		verdict.Moves, verdict.Output = nil, "" // The page replays a failure by running it again.
		return r.news(&verdict)
	default:
		var args []any
		if text != "" && json.Unmarshal([]byte(text), &args) != nil {
			args = []any{nil}
		}
		return reply(r.trial.Call(request, args))
	}
	return ""
}

func reply(value any, err error) string {
	if errors.Is(err, learn.ErrStop) {
		return "?"
	} else if err != nil {
		return "!" + err.Error()
	}
	return encode(value)
}

func encode(value any) string {
	switch value {
	case true:
		return "true"
	case false:
		return "false"
	}
	text, _ := json.Marshal(value) // Commands and news are plain data.
	return string(text)
}

// plan tells the worker how to run the program. It has no Code if the program cannot run.
type plan struct {
	Code     string   `json:"code"`
	Guarded  string   `json:"guarded"`
	Async    bool     `json:"async"`
	Commands []string `json:"commands"`
}

func (r *Runner) load(text string) string {
	var l Load
	_ = json.Unmarshal([]byte(text), &l) // The page's Go wrote it,
	e, _ := learn.Parse(l.Exercise)      // and has parsed this.
	r.suite = e.Suite(0)
	p := plan{Commands: []string{}}
	if r.script, r.problem = javascript.Prepare(l.Code, e.Function, e.Names()); r.problem == nil {
		const name = "\n//# sourceURL=" + javascript.FileName
		p.Code, p.Guarded, p.Async = r.script.Code+name, r.script.Guarded()+name, r.script.Async
	}
	for _, command := range e.Commands() {
		p.Commands = append(p.Commands, command.Name)
	}
	return encode(p)
}

func (r *Runner) begin(text string) {
	var job Job
	_ = json.Unmarshal([]byte(text), &job) // The page's Go wrote it.
	r.trial, r.steps, r.taken = r.suite.CheckUnread().Attempt(job.Case), nil, 0
	if job.Trace {
		r.trial.Watch = func(step learn.Step) {
			step.Line = r.line
			r.steps = append(r.steps, step)
		}
	}
	if r.problem != nil {
		r.trial.Fail(*r.problem)
	}
}

func (r *Runner) news(verdict *learn.Verdict) string {
	text := encode(News{r.steps, verdict})
	r.taken, r.steps = r.taken+len(r.steps), r.steps[:0]
	return text
}
