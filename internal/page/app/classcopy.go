package app

import (
	"errors"
	"fmt"

	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/languages"
	"example.com/kindling/internal/learn/runner"
	"example.com/kindling/internal/pack"
)

// A class copy has no answers, but what they do. Only a worker may run them, so a call that needs
// one replies with a job. The page runs that and calls again, until nothing is left to run.

// classCopy is what has been run and made for one of a teacher's exercises.
type classCopy struct {
	made    *learn.Exercise
	reports map[[2]string]learn.Report // by language and program
}

// jobNeeded is the job that must be run before a call can do its work.
type jobNeeded int

func (j jobNeeded) Error() string { return fmt.Sprint("job ", int(j), " has yet to be run") }

// jobOf takes a jobNeeded out of an error. It returns 0 for any other.
func jobOf(err error) (job int, other error) {
	if needed, ok := errors.AsType[jobNeeded](err); ok {
		return int(needed), nil
	}
	return 0, err
}

// forClass returns a pack as learners may have it.
func (a *App) forClass(p pack.Pack) (pack.Pack, error) {
	exercises, err := learn.ParseAll(p.Exercises)
	if err != nil {
		return p, err
	}
	p.Exercises = nil
	for _, e := range exercises {
		if e.HasAnswers() {
			e, err = a.copyForClass(e)
		}
		if err != nil {
			return p, err
		}
		p.Exercises = append(p.Exercises, e.Source)
	}
	return p, nil
}

func (a *App) copyForClass(e *learn.Exercise) (*learn.Exercise, error) { return a.copyForSeed(e, 0) }

func (a *App) copyForSeed(e *learn.Exercise, seed uint64) (made *learn.Exercise, err error) {
	key := fmt.Sprint(seed, string(e.Source))
	if a.copies[key] == nil {
		a.copies[key] = &classCopy{reports: map[[2]string]learn.Report{}}
	}
	c := a.copies[key]
	if c.made != nil {
		return c.made, nil
	}
	c.made, err = e.ForClass(seed, func(suite *learn.Suite, languageID, source string) (learn.Report, error) {
		program := [2]string{languageID, source}
		if report, ok := c.reports[program]; ok {
			return report, nil
		}
		language, err := languages.Find(languageID)
		if err != nil {
			return learn.Report{}, err
		}
		check := suite.Check(language, source)
		return learn.Report{}, jobNeeded(a.jobs.Add(&runner.Job{Check: check, Done: func(err error) {
			if err == nil {
				c.reports[program] = check.Report
			}
		}}))
	})
	return c.made, err
}
