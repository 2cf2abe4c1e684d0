package native

import (
	"cmp"
	"context"
	"fmt"
	"sync"

	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/languages"
)

// Engines runs programs in any of the page's languages, and starts each engine when it is first needed.
type Engines struct {
	settings Settings
	lock     sync.Mutex
	started  map[string]engine
}

// NewEngines starts nothing yet. Close the result.
func NewEngines(settings Settings) *Engines {
	return &Engines{settings: settings, started: map[string]engine{}}
}

// Checker judges programs as those of a class are judged, until ctx is done.
func (e *Engines) Checker(ctx context.Context) learn.Checker {
	return func(suite *learn.Suite, id, source string) (learn.Report, error) {
		language, err := languages.Find(id)
		if err != nil {
			return learn.Report{}, err
		}
		return e.run(ctx, suite.Check(language, source), "")
	}
}

// run takes a check of one learner's program to its end.
func (e *Engines) run(ctx context.Context, check *learn.Check, learner string) (learn.Report, error) {
	running, err := e.start(ctx, check.Language)
	if err != nil {
		return learn.Report{}, err
	}
	if check.Runnable() {
		err = running.Run(ctx, check, learner)
	} else {
		err = check.Run(nil)
	}
	if !e.settings.Replays {
		check.DropReplays()
	}
	return check.Report, cmp.Or(context.Cause(ctx), err) // A program that was ended with the run has no verdict.
}

func (e *Engines) start(ctx context.Context, language *lang.Language) (engine, error) {
	e.lock.Lock()
	defer e.lock.Unlock()
	if running := e.started[language.Engine]; running != nil {
		return running, nil
	}
	create := engines[language.Engine]
	if create == nil {
		return nil, fmt.Errorf("only the page can run %s", language.Title)
	}
	running, err := create(ctx, e.settings)
	if err == nil {
		e.started[language.Engine] = running
	}
	return running, err
}

// Close ends the engines' processes and removes their files.
func (e *Engines) Close() {
	for _, running := range e.started {
		running.Close()
	}
}
