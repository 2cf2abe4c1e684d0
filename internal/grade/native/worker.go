package native

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"example.com/kindling/internal/grade/native/jsengine"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/protocol"
	"example.com/kindling/internal/learn/runner"
)

// workerArgument turns any program that links this package into a JavaScript worker.
const workerArgument = "--kindling-javascript-worker"

// workerOrder is a line of a worker's input: a program to load, or else a stage to run it on.
type workerOrder struct {
	Load  *lang.Load  `json:",omitempty"`
	Stage learn.Stage `json:",omitzero"`
	Begin lang.Begin  `json:",omitzero"`
}

// workerNews is a line of its output, as in the page: more of the transcript, and perhaps the end of the order.
type workerNews struct {
	Lines  string
	Done   bool
	Loaded lang.Loaded `json:",omitzero"`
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
	var program *jsengine.Program
	var host runner.Host
	ask := func(request string) string {
		reply := host.Serve(request)
		if request == protocol.Alive {
			_ = news.Encode(workerNews{Lines: host.Take()}) // If the grader has gone, this ends the process.
		}
		return reply
	}
	ending := workerNews{Done: true} // The first says that the worker has started.
	for news.Encode(ending) == nil {
		var order workerOrder
		if err := orders.Decode(&order); err != nil {
			return err
		}
		ending = workerNews{Done: true}
		if order.Load != nil {
			program, ending.Loaded = jsengine.Load(*order.Load)
			continue
		}
		if err := host.Begin(order.Stage); err != nil {
			return err
		}
		program.Run(order.Begin, ask)
		ending.Lines = host.Take()
	}
	return errors.New("the grader has gone")
}
