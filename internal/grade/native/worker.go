package native

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"

	"example.com/kindling/internal/grade/native/jsengine"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/protocol"
	"example.com/kindling/internal/learn/runner"
)

// workerArgument turns any program that links this package into a JavaScript worker.
const workerArgument = "--kindling-javascript-worker"

// workerOrder is a line of a worker's input: a program to load, or else more stages to run it on, in the order of their
// cases. A worker that had to wait for each would spend much of its time on falling asleep and waking up.
type workerOrder struct {
	Load   *lang.Load    `json:",omitempty"`
	Stages []learn.Stage `json:",omitempty"`
}

// workerNews is a line of its output, as in the page: more of the transcript, and perhaps the end of a load or a run.
type workerNews struct {
	Lines  string
	Done   bool
	Loaded lang.Loaded `json:",omitzero"`
	// Onward says that the next run has begun. It never has after a failure, which may be the end of the check.
	Onward bool `json:",omitempty"`
}

func init() {
	if len(os.Args) != 2 || os.Args[1] != workerArgument {
		return
	}
	// A goroutine of its own, as the one that runs init is tied to a thread.
	failure := make(chan error)
	go func() { failure <- work(os.Stdin, os.Stdout) }()
	fmt.Fprintln(os.Stderr, <-failure)
	os.Exit(2)
}

// work follows orders until there are no more.
func work(input io.Reader, output io.Writer) error {
	debug.SetGCPercent(400) // Each run's realm is garbage at once, and little else is alive.
	orders, news := json.NewDecoder(input), json.NewEncoder(output)
	var (
		program *jsengine.Program
		host    runner.Host
		stages  []learn.Stage // still to be run
		next    int           // the case of the first of them
		failed  bool
	)
	ask := func(request string) string {
		reply := host.Serve(request)
		failed = failed || strings.HasPrefix(request, protocol.Fail)
		if request == protocol.Alive {
			_ = news.Encode(workerNews{Lines: host.Take()}) // If the grader has gone, this ends the process.
		}
		return reply
	}
	ending := workerNews{Done: true} // The first says that the worker has started.
	for news.Encode(ending) == nil {
		var order workerOrder
		if !ending.Onward {
			if err := orders.Decode(&order); err != nil {
				return err
			}
		}
		ending = workerNews{Done: true}
		if order.Load != nil {
			program, ending.Loaded = jsengine.Load(*order.Load)
			stages, next = nil, 0
			continue
		}
		stages = append(stages, order.Stages...)
		if err := host.Begin(stages[0]); err != nil {
			return err
		}
		failed = false
		program.Run(lang.Begin{Seed: next}, ask)
		stages, next = stages[1:], next+1
		ending.Lines, ending.Onward = host.Take(), !failed && len(stages) > 0
	}
	return errors.New("the grader has gone")
}
