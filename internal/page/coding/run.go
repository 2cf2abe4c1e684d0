package coding

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang/javascript"
	"example.com/kindling/internal/learn/runner"
)

// work is what the worker is doing.
type work struct {
	exercise *learn.Exercise
	checking bool
	index    int
}

func (p *Panel) startWork(w work) {
	p.work, p.pending.Load = &w, &runner.Load{Exercise: w.exercise.Source, Code: p.code}
	p.send(w.index)
}

func (p *Panel) send(index int) {
	p.work.index, p.pending.Job = index, &runner.Job{Case: index, Trace: !p.work.checking}
}

// run starts the program on the chosen case, or in free play on the player's world.
func (p *Panel) run(playing bool) error {
	p.halt()
	suite := p.task.suite
	if suite == nil {
		if p.session.World().Outcome() != game.Playing {
			return errors.New("this game is over: restart it or start a new one, then run the program")
		}
		free, err := learn.Free(encode(p.session.World()))
		if err != nil {
			return err
		}
		suite = free.Suite(0)
	}
	c := suite.Case(p.shown)
	p.result, p.playback = nil, newPlayback(suite.Exercise, c, playing)
	p.startWork(work{exercise: suite.Exercise, index: p.shown})
	return nil
}

// step shows one more step, and first runs the program if need be.
func (p *Panel) step() error {
	if p.playback == nil {
		if err := p.run(false); err != nil {
			return err
		}
	}
	p.playback.stepOn()
	return nil
}

// showCase puts a case on the board. If Check has tried it, it is replayed.
func (p *Panel) showCase(index int) error {
	if p.task.suite == nil || index < 0 || index >= p.task.suite.Len() {
		return fmt.Errorf("there is no case %d", index+1)
	}
	p.halt()
	p.shown = index
	p.showStart()
	if p.report == nil {
		return nil
	}
	err := p.run(true)
	p.playback.spoiled = true
	return err
}

func (p *Panel) check() {
	if p.halt(); p.task.suite == nil {
		return
	}
	p.report, p.result = &learn.Report{Total: p.task.suite.Len()}, &Result{Kind: "note", Title: "Checking…"}
	p.setOutput("")
	p.startWork(work{exercise: p.task.exercise, checking: true})
}

// hear takes a message from the worker.
func (p *Panel) hear(text string) error {
	var news runner.News
	if err := json.Unmarshal([]byte(text), &news); err != nil || p.work == nil {
		return err
	}
	for _, step := range news.Steps {
		if p.playback != nil {
			p.playback.add(step)
		} else if step.Text != "" {
			p.setOutput(p.output + step.Text)
		}
	}
	if news.Verdict == nil {
		return nil
	}
	return p.conclude(*news.Verdict)
}

// conclude takes the verdict that ends a job.
func (p *Panel) conclude(v learn.Verdict) error {
	w := p.work
	if w == nil {
		return nil
	}
	v.Case = w.index
	if w.checking {
		if p.report.Verdicts = append(p.report.Verdicts, v); !p.report.Done() {
			p.send(w.index + 1)
			return nil
		}
	}
	p.work = nil
	switch {
	case w.checking:
		p.showReport()
	case p.walk != nil:
		return p.walked(v)
	default:
		p.result = p.playback.finish(v)
		p.describeRun(v)
	}
	if p.result.Kind != "passed" && v.Status != learn.Error {
		p.result.Tip = javascript.Slip(p.code, p.Commands())
	}
	return nil
}

// describeRun gives the result of a run its title, and says what to do next.
func (p *Panel) describeRun(v learn.Verdict) {
	r, suite := p.result, p.task.suite
	switch {
	case suite == nil && v.Status == learn.Passed:
		r.Kind, r.Title = "note", "The program has finished."
		if outcome := p.playback.last().Outcome(); outcome == game.Won {
			r.Kind, r.Title = "passed", "Your program won!"
		} else if outcome == game.Dead {
			r.Kind, r.Title = "failed", "That step was the end of you."
		}
	case suite == nil || v.Fatal:
	case v.Status != learn.Passed && suite.Len() > 1:
		r.Title = suite.Case(v.Case).Name + " failed."
	case v.Status != learn.Passed:
		r.Title = "Not yet."
	case suite.Len() > 1:
		r.Title, r.Offer = suite.Case(v.Case).Name+" passed.", &Offer{Label: fmt.Sprint("Check all ", suite.Len()), take: func() error { p.check(); return nil }}
	default:
		r.Title, r.Offer = "Passed!", p.next()
		p.notePassed()
	}
}

func (p *Panel) notePassed() {
	p.Store.Put(p.task.passedName(), true)
	p.describe()
}

func (p *Panel) showReport() {
	worst := p.report.Worst()
	p.result = &Result{Kind: "passed", Title: p.report.Summary(), Offer: p.next()}
	if worst == nil {
		p.notePassed()
		return
	}
	p.result.Kind, p.result.Text, p.result.Line, p.result.Offer = "failed", worst.Message, worst.Line, nil
	if !worst.Fatal || worst.Status == learn.Timeout {
		name := p.task.suite.Case(worst.Case).Name
		p.result.Offer = &Offer{Label: "Replay " + strings.ToLower(name), take: func() error { return p.showCase(worst.Case) }}
		p.shown = worst.Case
		p.showStart()
	}
}

func (p *Panel) marks() string {
	if p.task.suite == nil || p.task.suite.Len() == 1 {
		return ""
	}
	marks := []byte(strings.Repeat("u", p.task.suite.Len()))
	for i := 0; p.report != nil && i < len(p.report.Verdicts); i++ {
		if marks[i] = 'f'; p.report.Verdicts[i].Status == learn.Passed {
			marks[i] = 'p'
		}
	}
	return string(marks)
}
