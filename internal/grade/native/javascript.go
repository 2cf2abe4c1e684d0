package native

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path"
	"strings"
	"sync"

	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/grade/native/sandbox"
	"example.com/kindling/internal/grade/submission"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang/javascript"
)

// javaScriptFiles is what JavaScript grades. Windows editors add the .txt.
var javaScriptFiles = submission.Kind{Patterns: []string{"*.js", "*.mjs", "*.cjs", "*.js.txt"}}

// javaScript grades on the embedded engine. Its workers are copies of this
// program, and each serves until a submission breaks a limit or leaves it large.
type javaScript struct {
	Settings
	setup   workerSetup
	total   int
	command sandbox.Command

	lock sync.Mutex
	idle []*worker
}

// ordinaryMemory is more than a worker takes for programs that keep little.
const ordinaryMemory = 80 << 20

type worker struct {
	*sandbox.Process
	verdicts *json.Decoder
}

func newJavaScript(e *learn.Exercise, seed uint64, settings Settings) (Grader, error) {
	self, err := os.Executable()
	limits := sandbox.Limits{Time: settings.Time, Memory: settings.Memory, WarmUp: true}
	return &javaScript{
		Settings: settings,
		setup:    workerSetup{e.Source, seed, settings.Memory, settings.Replays},
		total:    e.Suite(seed).Len(),
		command: sandbox.Command{
			Args: []string{self, workerArgument}, Env: append(sandbox.Environment(""), "GOMAXPROCS=1"),
			Read: sandbox.Except(append(sandbox.System(), self), settings.Secrets), Limits: limits,
		},
	}, err
}

func (j *javaScript) Grade(ctx context.Context, s submission.Submission) (grade.Row, error) {
	if s.Problem != nil {
		return grade.Refused(j.total, s.Problem), nil
	}
	source, err := s.Files[0].Text(2*javascript.MostBytes + 2) // in UTF-16; the checker has the last word
	if err != nil {
		return grade.Refused(j.total, err), nil
	}
	if err := otherThanJavaScript(s.Files[0].Name, source); err != nil {
		return grade.Refused(j.total, err), nil
	}
	// As in the page, an accent in an old encoding spoils only itself, and not the characters after it.
	source = bytes.ToValidUTF8(source, []byte("\uFFFD"))
	w, err := j.worker(ctx)
	if err != nil {
		return grade.Row{}, err
	}
	report := learn.Report{Total: j.total}
	before := w.Cost().Time
	w.Lap()
	err = json.NewEncoder(w.Stdin).Encode(source)
	for err == nil && !report.Done() {
		if row, over := j.overBudget(sandbox.Cost{Time: w.Cost().Time - before}, j.total); over {
			w.Stop()
			return row, nil
		}
		var verdict learn.Verdict
		if err = w.verdicts.Decode(&verdict); err == nil {
			report.Verdicts = append(report.Verdicts, verdict)
			w.Lap()
		}
	}
	if err == nil {
		j.release(w)
		return grade.RowOf(report), nil
	}
	report.Verdicts = append(report.Verdicts, j.loss(w, len(report.Verdicts)))
	return grade.RowOf(report), context.Cause(ctx)
}

// otherThanJavaScript names what a file plainly is instead, which helps more than its first syntax error.
func otherThanJavaScript(name string, source []byte) error {
	switch {
	case bytes.HasPrefix(source, []byte(`{\rtf`)):
		return errors.New("the file is rich text, from a word processor. It must be saved as plain text")
	case bytes.HasPrefix(source, []byte("PK\x03\x04")), bytes.HasPrefix(source, []byte("%PDF")):
		return errors.New("the file is a document or an archive. It must be saved as plain text")
	case strings.EqualFold(path.Ext(name), ".py"):
		return errors.New("the file is Python; grade it with --exec 'python3 {}'")
	}
	return nil
}

// loss explains why a worker ended during a case.
func (j *javaScript) loss(w *worker, index int) learn.Verdict {
	err := w.Wait()
	if crash := w.Stderr(); strings.Contains(crash, "out of memory") || strings.Contains(crash, "makeslice") {
		err = sandbox.ErrMemory
	}
	verdict, ok := overLimit(err, index, j.command.Limits)
	if errors.Is(err, sandbox.ErrTime) && w.Memory() > ordinaryMemory {
		// The engine is slow enough for the time to run out first while an array grows for ever.
		verdict.Status, verdict.Message = learn.Error, "The program was running out of memory when its time was up. Look for something that grows for ever."
	} else if !ok {
		reason, _, _ := strings.Cut(w.Stderr()+fmt.Sprint(err), "\n")
		verdict.Status, verdict.Message = learn.Error, fmt.Sprintf("The program made the JavaScript engine crash (%.200s).", reason)
	}
	return verdict
}

func (j *javaScript) worker(ctx context.Context) (*worker, error) {
	j.lock.Lock()
	if last := len(j.idle) - 1; last >= 0 {
		defer j.lock.Unlock()
		w := j.idle[last]
		j.idle = j.idle[:last]
		return w, nil
	}
	j.lock.Unlock()

	process, err := sandbox.Start(ctx, j.command)
	if err != nil {
		return nil, fmt.Errorf("cannot start the JavaScript engine: %w", err)
	}
	w := &worker{process, json.NewDecoder(process.Stdout)}
	var ready bool
	if json.NewEncoder(w.Stdin).Encode(j.setup) != nil || w.verdicts.Decode(&ready) != nil {
		if err = w.Wait(); ctx.Err() != nil {
			return nil, err
		}
		return nil, fmt.Errorf("cannot start the JavaScript engine: %w %s", err, w.Stderr())
	}
	return w, nil
}

// release keeps a worker for the next submission, unless that would be charged for this one's memory.
func (j *javaScript) release(w *worker) {
	if w.Memory() > ordinaryMemory || w.Ended() {
		w.Stop()
		return
	}
	j.lock.Lock()
	defer j.lock.Unlock()
	j.idle = append(j.idle, w)
}

func (j *javaScript) Close() {
	for _, w := range j.idle {
		w.Stop()
	}
}
