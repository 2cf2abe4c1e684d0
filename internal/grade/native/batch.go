package native

import (
	"context"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/grade/native/sandbox"
	"example.com/kindling/internal/grade/submission"
)

// Grader grades submissions of one job, any number at once.
type Grader interface {
	// Grade fails only if ctx is done or the machine is at fault. A submission's own faults go in its row.
	Grade(ctx context.Context, s submission.Submission) (grade.Row, error)
	// Close ends the grader's processes and removes its files.
	Close()
}

// Settings say what a program may use.
type Settings struct {
	Time   time.Duration // of the processor, for one world or step
	Memory int64         // bytes

	InContainer bool     // run programs even where they cannot be confined
	Read        []string // what they may read, beyond the system and their language
	Secrets     []string // what they must not, wherever it lies
	Replays     bool     // keep the moves of failures
}

// Defaults returns the settings that hold unless the teacher gives others.
func Defaults() Settings { return Settings{Time: 2 * time.Second, Memory: 256 << 20} }

// sleepFactor is how much longer than it may run a program may wait.
const sleepFactor = 5

func (s Settings) limits() sandbox.Limits {
	return sandbox.Limits{Time: s.Time, Sleep: sleepFactor * s.Time, Memory: s.Memory}
}

// lead is how far grading may get ahead of a slow submission, whose row the finished ones wait for in memory.
const lead = 512

// Run grades submissions, so many at a time, and passes their rows to emit in
// order. If it is cut short, it still passes every row that was finished.
// Grading goroutines call done after each.
func Run(ctx context.Context, g Grader, submissions []submission.Submission, jobs int, done func(), emit func(grade.Row) error) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	results := make(chan chan grade.Row, lead+jobs)
	go func() {
		defer close(results)
		var group errgroup.Group
		group.SetLimit(jobs)
		for i := 0; i < len(submissions) && ctx.Err() == nil; i++ {
			result := make(chan grade.Row, 1)
			results <- result
			group.Go(func() error {
				defer close(result)
				if ctx.Err() != nil { // It was stopped while this one waited for its turn.
					return nil
				}
				row, err := g.Grade(ctx, submissions[i])
				if err != nil {
					cancel(err)
					return nil
				}
				done()
				result <- row
				return nil
			})
		}
	}()
	var failed error
	for result := range results {
		row, finished := <-result
		if finished && failed == nil {
			failed = emit(row)
		}
		if failed != nil {
			cancel(failed)
		}
	}
	return context.Cause(ctx)
}
