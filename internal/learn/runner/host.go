// Package runner keeps a learner's program apart from its verdict. The program runs
// in a worker, beside a Host that has the world and writes down each request. A Job
// replays that transcript through the rules, where the program cannot reach.
package runner

import (
	"strings"

	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/protocol"
)

// mostPrinted is how many bytes of prints a transcript keeps: more than a verdict shows. The rest are only counted.
const mostPrinted = 256 << 10

// Host answers a program's requests inside its worker.
type Host struct {
	attempt    *learn.Attempt
	transcript strings.Builder
	printed    int
}

// Begin sets the stage for a run.
func (h *Host) Begin(stage learn.Stage) (err error) {
	h.transcript.Reset()
	h.printed = 0
	h.attempt, err = stage.Attempt()
	return err
}

// Serve answers a request, and adds it to the transcript.
func (h *Host) Serve(request string) string {
	name, _, _ := strings.Cut(request, " ")
	if name == protocol.Print && h.printed > mostPrinted {
		request = protocol.Print
	} else if name == protocol.Print {
		h.printed += len(request)
	}
	h.transcript.WriteString(request)
	h.transcript.WriteByte('\n')
	if name == protocol.Step {
		return "ok null" // It changes nothing here, and is long to read.
	}
	return h.attempt.Serve(request)
}

// Take returns the lines of the transcript that have not been taken yet.
func (h *Host) Take() string {
	defer h.transcript.Reset()
	return h.transcript.String()
}
