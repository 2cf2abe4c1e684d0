package native

import (
	"encoding/json"
	"fmt"
	"os"
	"runtime/debug"
	"time"

	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/grade/native/jsengine"
	"example.com/kindling/internal/learn"
)

// workerArgument turns any program that links this package into a JavaScript worker.
const workerArgument = "--kindling-javascript-worker"

// workerSetup is a worker's first input, which it answers with true. Then it
// reads one program after another, and writes each verdict as soon as it has it.
type workerSetup struct {
	Exercise json.RawMessage
	Seed     uint64
	Memory   int64
	Replays  bool
}

func init() {
	if len(os.Args) != 2 || os.Args[1] != workerArgument {
		return
	}
	// A goroutine of its own, as the one that runs init is tied to a thread.
	failure := make(chan error)
	go func() { failure <- work(json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)) }()
	fmt.Fprintln(os.Stderr, <-failure)
	os.Exit(2)
}

func work(input *json.Decoder, output *json.Encoder) error {
	var setup workerSetup
	if err := input.Decode(&setup); err != nil {
		return err
	}
	debug.SetGCPercent(400) // Each trial's runtime is garbage at once, and little else is alive.
	debug.SetMemoryLimit(setup.Memory * 3 / 4)
	exercise, err := learn.Parse(setup.Exercise)
	if err != nil {
		return err
	}
	suite := exercise.Suite(setup.Seed)
	for i := range suite.Len() {
		suite.Case(i) // Finding par must not use a learner's time.
	}
	if err := output.Encode(true); err != nil {
		return err
	}
	finished := make(chan struct{}, 1)
	for source := range incoming(input, finished) {
		program, report := jsengine.Compile(exercise, string(source)), learn.Report{Total: suite.Len()}
		for !report.Done() {
			trial := suite.CheckUnread().Attempt(len(report.Verdicts))
			program.Run(trial)
			verdict := trial.Verdict()
			if !setup.Replays {
				verdict.Moves, verdict.Returned = nil, ""
			}
			verdict.Message = grade.Brief(verdict.Message)
			if err := output.Encode(verdict); err != nil {
				return err
			}
			report.Verdicts = append(report.Verdicts, learn.Verdict{Status: verdict.Status, Fatal: verdict.Fatal})
		}
		select {
		case finished <- struct{}{}:
		default:
		}
	}
	return nil
}

// incoming ends the process when the grader has gone, even in the middle of an endless loop.
// It lets a program finish before it reads on, for up to a second: a blocked read holds
// up the worker's only processor for longer than most programs take.
func incoming(input *json.Decoder, finished <-chan struct{}) <-chan []byte {
	sources := make(chan []byte)
	go func() {
		for {
			var source []byte
			if input.Decode(&source) != nil {
				os.Exit(0)
			}
			sources <- source
			select {
			case <-finished:
			case <-time.After(time.Second):
			}
		}
	}()
	return sources
}
