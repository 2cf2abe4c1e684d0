package runner

import (
	"encoding/json"
	"errors"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang"
)

// Job is a program for a worker to run: on every case of a check, or traced on one.
type Job struct {
	Check *learn.Check
	// Watch, if set, makes it a traced run of Case alone, whose verdict is then the only one in the check.
	Watch func(learn.Step)
	Case  int
	// Done, if set, is called at the end, unless the job was dropped. Its error is the
	// machine's, never the program's: the check is then incomplete.
	Done func(error)

	attempt *learn.Attempt // the one that the worker is acting out
}

// Jobs are those that the page has in hand, by number. web/run/runner.js takes each through
// Plan and Loaded, and then Next and Hear for each case. A number that is not in hand has nothing left to do.
type Jobs struct {
	byID map[int]*Job
	last int
}

// Add returns the number by which the page can run a job. It is never 0.
func (j *Jobs) Add(job *Job) int {
	if j.byID == nil {
		j.byID = map[int]*Job{}
	}
	j.last++
	j.byID[j.last] = job
	return j.last
}

// Drop abandons a job.
func (j *Jobs) Drop(id int) {
	if job := j.byID[id]; job != nil && job.attempt != nil {
		job.attempt.Abandon()
	}
	delete(j.byID, id)
}

// Plan says how to get a worker ready for a job.
type Plan struct {
	Engine   string `json:"engine"`
	Load     string `json:"load"`     // a lang.Load, as JSON
	Patience int    `json:"patience"` // in milliseconds
}

// Plan returns nil if there is nothing to run.
func (j *Jobs) Plan(id int) *Plan {
	job := j.byID[id]
	if job == nil || !job.Check.Runnable() {
		return nil
	}
	load := job.Check.Load()
	if traced := job.Check.Program.Traced; job.Watch != nil && traced != nil {
		load.Code = traced()
	}
	return &Plan{job.Check.Language.Engine, game.JSON(load), int(lang.Patience.Milliseconds())}
}

// Loaded takes the worker's lang.Loaded, as JSON.
func (j *Jobs) Loaded(id int, answer string) {
	var loaded lang.Loaded
	err := json.Unmarshal([]byte(answer), &loaded)
	if job := j.byID[id]; job != nil && err == nil {
		job.Check.Loaded(loaded)
	}
}

// Order tells a worker to run its program once.
type Order struct {
	Stage string     `json:"stage"` // a learn.Stage, as JSON
	Begin lang.Begin `json:"begin"`
}

// Next judges the case that has just been run, if any, and returns the order for the next. It returns nil at the end.
func (j *Jobs) Next(id int) *Order {
	job := j.byID[id]
	if job == nil {
		return nil
	}
	for job.advance() {
		if job.Check.Runnable() {
			i := job.attempt.Index()
			return &Order{game.JSON(job.Check.Stage(i)), lang.Begin{Seed: i, Trace: job.Watch != nil}}
		}
	}
	j.finish(id, nil)
	return nil
}

// advance judges the attempt in hand and begins another. It reports whether there was one to begin.
func (job *Job) advance() bool {
	check, judged := job.Check, job.attempt != nil
	if judged {
		check.Judge(job.attempt)
	}
	switch {
	case check.Done(), judged && job.Watch != nil:
		return false
	case job.Watch != nil:
		job.attempt = check.Attempt(job.Case)
		job.attempt.Watch = job.Watch
	default:
		job.attempt = check.Attempt(len(check.Verdicts))
	}
	return true
}

// Hear replays the next lines of the worker's transcript. It reports whether they hold a true sign of life.
func (j *Jobs) Hear(id int, lines string) bool {
	job := j.byID[id]
	return job != nil && job.attempt != nil && job.attempt.Replay(lines)
}

// Cut notes that the page had to end the worker, because the program was Stuck or TooLarge.
func (j *Jobs) Cut(id int, why lang.Kind) {
	switch job := j.byID[id]; {
	case job == nil:
	case job.attempt == nil:
		job.Check.Loaded(lang.Loaded{Failure: &lang.Failure{Kind: why}})
	default:
		job.attempt.FailWith(lang.Failure{Kind: why})
	}
}

// Fail ends a job that the page cannot run, through no fault of the program.
func (j *Jobs) Fail(id int, why string) { j.finish(id, errors.New(why)) }

func (j *Jobs) finish(id int, err error) {
	job := j.byID[id]
	j.Drop(id)
	if job != nil && job.Done != nil {
		job.Done(err)
	}
}
