package native

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"example.com/kindling/internal/grade/native/sandbox"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang"
)

// javaScript runs programs on the embedded engine. Its workers are copies of this
// program, and each serves until a submission breaks a limit or leaves it large.
type javaScript struct {
	command sandbox.Command
	spares  spares[*worker]
}

// anyone owns every worker, as a program can leave nothing in one.
const anyone = ""

type worker struct {
	*sandbox.Process
	orders *json.Encoder
	news   *json.Decoder
	staged int  // how many cases it has been given for its program
	onward bool // as in its last news
}

// A worker is given this many cases at a time, or fewer if their worlds have so many bytes.
const (
	mostStages     = 50
	mostStageBytes = 256 << 10
)

func startJavaScript(_ context.Context, settings Settings) (engine, error) {
	self, err := os.Executable()
	return &javaScript{command: sandbox.Command{
		Args:   []string{self, workerArgument},
		Env:    append(sandbox.Environment(""), "GOMAXPROCS=1", fmt.Sprint("GOMEMLIMIT=", settings.Memory*3/4)),
		Read:   sandbox.Except(append(sandbox.System(), self), settings.Secrets),
		Limits: sandbox.Limits{Time: max(settings.Time, lang.Patience), Memory: settings.Memory},
		// The engine has no files, so a program cannot act as the worker's user.
		Trusted: true,
	}}, err
}

func (j *javaScript) Run(ctx context.Context, check *learn.Check, _ string) error {
	w, err := j.load(ctx, check)
	if err != nil {
		return err
	}
	defer j.release(w)
	return check.Run(func(attempt *learn.Attempt) error {
		_, err := w.follow(workerOrder{Stages: w.stagesFrom(check, attempt.Index())}, attempt.Replay)
		if err != nil {
			attempt.FailWith(w.loss())
		}
		return context.Cause(ctx)
	})
}

// load returns a worker that has a check's program.
func (j *javaScript) load(ctx context.Context, check *learn.Check) (*worker, error) {
	w, err := j.worker(ctx)
	if err != nil {
		return nil, err
	}
	w.staged = 0
	loaded, err := w.follow(workerOrder{Load: new(check.Load())}, func(string) bool { return false })
	if err != nil {
		loaded.Failure = new(w.loss())
	}
	check.Loaded(loaded)
	return w, nil
}

// stagesFrom returns the stages that the worker needs to go on with case i, which are none if it has that one.
func (w *worker) stagesFrom(check *learn.Check, i int) (stages []learn.Stage) {
	if i < w.staged {
		return nil
	}
	end, size := min(check.Total, i+mostStages), 0
	for w.staged < end && size < mostStageBytes {
		stage := check.Stage(w.staged)
		stages = append(stages, stage)
		size += len(stage.World) + len(stage.Args)
		w.staged++
	}
	return stages
}

// follow gives the worker an order, unless it has gone onward. It hands the transcript to hear, which says whether that shows a sign of life.
func (w *worker) follow(order workerOrder, hear func(lines string) bool) (_ lang.Loaded, err error) {
	w.Lap()
	var news workerNews
	if !w.onward {
		err = w.orders.Encode(order)
	}
	for err == nil && !news.Done {
		news = workerNews{}
		err = w.news.Decode(&news)
		alive := hear(news.Lines)
		if alive {
			w.Lap()
		}
	}
	w.onward = news.Onward
	return news.Loaded, err
}

// loss explains why a worker ended in the middle of an order.
func (w *worker) loss() lang.Failure {
	err := w.Wait()
	crash := w.Stderr()
	switch {
	case errors.Is(err, sandbox.ErrMemory), errors.Is(err, sandbox.ErrOutput), strings.Contains(crash, "out of memory"), strings.Contains(crash, "makeslice"):
		return lang.Failure{Kind: lang.TooLarge}
	case errors.Is(err, sandbox.ErrTime):
		return lang.Failure{Kind: lang.Stuck}
	}
	reason, _, _ := strings.Cut(crash+fmt.Sprint(err), "\n")
	return lang.Failure{Kind: lang.Crashed, Message: reason}
}

func (j *javaScript) worker(ctx context.Context) (*worker, error) {
	w, found := j.spares.take(anyone)
	if found {
		return w, nil
	}
	process, err := sandbox.Start(ctx, j.command)
	if err != nil {
		return nil, fmt.Errorf("cannot start the JavaScript engine: %w", err)
	}
	w = &worker{Process: process, orders: json.NewEncoder(process.Stdin), news: json.NewDecoder(process.Stdout)}
	err = w.news.Decode(new(workerNews))
	if err != nil {
		err = w.Wait()
		return nil, fmt.Errorf("cannot start the JavaScript engine: %w %s", err, w.Stderr())
	}
	return w, nil
}

func (j *javaScript) release(w *worker) {
	if w.onward { // It is busy with a case that the check did not need.
		w.Stop()
	} else {
		j.spares.keep(anyone, w)
	}
}

func (j *javaScript) Close() { j.spares.close() }
