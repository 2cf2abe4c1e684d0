package native

import (
	"encoding/json"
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
	s := shift{orders: json.NewDecoder(input), news: json.NewEncoder(output)}
	last := workerNews{Done: true} // This one says that the worker has started.
	for {
		err := s.news.Encode(last)
		if err != nil {
			return err
		}
		if last.Onward {
			last, err = s.runNext()
		} else {
			last, err = s.obey()
		}
		if err != nil {
			return err
		}
	}
}

// shift is what a worker keeps between its orders.
type shift struct {
	orders *json.Decoder
	news   *json.Encoder

	program *jsengine.Program
	stages  []learn.Stage // still to be run
	next    int           // the case of the first of them
	host    runner.Host
}

// obey waits for an order. It loads the program in it, or else runs the next case.
func (s *shift) obey() (workerNews, error) {
	var order workerOrder
	if err := s.orders.Decode(&order); err != nil {
		return workerNews{}, err
	}
	if order.Load == nil {
		s.stages = append(s.stages, order.Stages...)
		return s.runNext()
	}
	program, loaded := jsengine.Load(*order.Load)
	s.program, s.stages, s.next = program, nil, 0
	return workerNews{Done: true, Loaded: loaded}, nil
}

func (s *shift) runNext() (workerNews, error) {
	if err := s.host.Begin(s.stages[0]); err != nil {
		return workerNews{}, err
	}
	failed := false
	s.program.Run(lang.Begin{Seed: s.next}, func(request string) string {
		reply := s.host.Serve(request)
		failed = failed || strings.HasPrefix(request, protocol.Fail)
		if request == protocol.Alive {
			_ = s.news.Encode(workerNews{Lines: s.host.Take()}) // If the grader has gone, this ends the process.
		}
		return reply
	})
	s.stages = s.stages[1:]
	s.next++
	return workerNews{Lines: s.host.Take(), Done: true, Onward: !failed && len(s.stages) > 0}, nil
}
