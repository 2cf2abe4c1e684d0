package native_test

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/grade/native"
	"example.com/kindling/internal/grade/submission"
)

type graderFunc func(context.Context, int) error

func (f graderFunc) Grade(ctx context.Context, s submission.Submission) (grade.Row, error) {
	n, _ := strconv.Atoi(s.Name)
	return grade.Row{Passed: n}, f(ctx, n)
}

func (graderFunc) Close() {}

func TestAStoppedRunKeepsEveryFinishedRowInOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		submissions := make([]submission.Submission, rapid.IntRange(2, 60).Draw(t, "size"))
		for i := range submissions {
			submissions[i].Name = strconv.Itoa(i)
		}
		stuck := rapid.IntRange(0, len(submissions)-2).Draw(t, "stuck")
		last := rapid.IntRange(stuck+1, len(submissions)-1).Draw(t, "last")
		ctx, interrupt := context.WithCancel(context.Background())
		defer interrupt()

		var lock sync.Mutex
		var finished, emitted []int
		grader := graderFunc(func(ctx context.Context, n int) error {
			switch n {
			case stuck:
				<-ctx.Done()
				return ctx.Err()
			case last:
				interrupt()
			}
			lock.Lock()
			defer lock.Unlock()
			finished = append(finished, n)
			return nil
		})
		err := native.Run(ctx, grader, submissions, rapid.IntRange(2, 8).Draw(t, "jobs"), func() {}, func(row grade.Row) error {
			emitted = append(emitted, row.Passed)
			return nil
		})
		slices.Sort(finished)
		if !errors.Is(err, context.Canceled) || !slices.Equal(emitted, finished) {
			t.Fatalf("finished %v, but emitted %v, with %v", finished, emitted, err)
		}
	})
}
