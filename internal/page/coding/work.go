package coding

import (
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/runner"
)

// work is what the worker is doing: a check of a suite, or a traced run of one case.
type work struct {
	suite    *learn.Suite
	checking bool
	index    int
	job      int
}

func (p *Panel) startWork(w work) {
	job := &runner.Job{Check: w.suite.Check(p.language, p.code), Case: w.index}
	job.Done = func(err error) { p.conclude(job.Check, err) }
	if w.checking {
		p.report = &job.Check.Report
	} else {
		job.Watch = p.watch
	}
	w.job = p.jobs.Add(job)
	p.work = &w
}

// dropWork abandons the job, if there is one.
func (p *Panel) dropWork() {
	p.jobs.Drop(p.job())
	p.work = nil
}

func (p *Panel) job() int {
	if p.work == nil {
		return 0
	}
	return p.work.job
}

func (p *Panel) watch(step learn.Step) {
	if p.playback != nil {
		p.playback.add(step)
	} else if step.Text != "" {
		p.setOutput(p.output + step.Text)
	}
}

// conclude takes the end of the job.
func (p *Panel) conclude(check *learn.Check, err error) {
	if err == nil {
		err = p.showOutcome(check)
	}
	if err != nil {
		p.halt()
		p.result = &Result{Kind: note, Title: "The program cannot be run.", Text: err.Error()}
	}
}

func (p *Panel) showOutcome(check *learn.Check) error {
	checking := p.work.checking
	p.work = nil
	switch {
	case checking:
		return p.showReport()
	case p.walk != nil:
		return p.walked(check.Verdicts[0])
	}
	p.showVerdict(check.Report)
	return nil
}
