package coding

import (
	"encoding/json"

	"example.com/kindling/internal/learn"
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
		p.report.Verdicts = append(p.report.Verdicts, v)
		if !p.report.Done() {
			p.send(w.index + 1)
			return nil
		}
	}
	p.work = nil
	switch {
	case w.checking:
		return p.showReport()
	case p.walk != nil:
		return p.walked(v)
	}
	p.showVerdict(v)
	return nil
}
