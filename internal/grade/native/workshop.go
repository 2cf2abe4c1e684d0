package native

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"

	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/grade/native/sandbox"
	"example.com/kindling/internal/grade/submission"
	"example.com/kindling/internal/learn"
)

// workshop is where programs run that are not JavaScript: a scratch folder for each, and confinement.
type workshop struct {
	Settings
	root string
	room int // the bytes that grading a submission takes there, beyond its own files
}

const (
	roomForScript = 1 << 20
	roomForGo     = 32 << 20
)

// UnconfinedError is the refusal to run programs on a machine that cannot confine them.
type UnconfinedError struct{ Why error }

// Error says why, and what can be done.
func (e *UnconfinedError) Error() string {
	return fmt.Sprintf("pupils' programs would run with all your rights: %v.\n"+
		"The page marks Python safely on any system: open index.html, and choose Teach and then Marking.\n"+
		"Or grade inside a container or virtual machine that holds nothing of value, and say so with --in-container", e.Why)
}

func newWorkshop(settings Settings) (*workshop, error) {
	if err := sandbox.Check(); err != nil && !settings.InContainer {
		return nil, &UnconfinedError{err}
	}
	root, err := os.MkdirTemp("", "kindling-grade-")
	if err != nil {
		return nil, fmt.Errorf("cannot make a scratch folder: %w", err)
	}
	_ = os.Chmod(root, 0o711) // A program that runs as another user has to reach its own folder.
	settings.Secrets = append(slices.Clone(settings.Secrets), root)
	return &workshop{settings, root, roomForScript}, nil
}

// readable lists what every program may read, given where its language is.
func (w *workshop) readable(language ...string) []string {
	return sandbox.Except(slices.Concat(sandbox.System(), language, w.Read), w.Secrets)
}

// scratch makes a folder for one submission. Give it to sandbox.Remove afterwards.
func (w *workshop) scratch() (string, error) {
	dir, err := os.MkdirTemp(w.root, "")
	if err != nil {
		err = fmt.Errorf("cannot make a scratch folder: %w", err)
	}
	return dir, err
}

// inScratch grades in a folder of the submission's own. A full disk shows up as all
// sorts of errors, so one counts against the learner only if there is room afterwards.
func (w *workshop) inScratch(s submission.Submission, run func(dir string) (grade.Row, error)) (grade.Row, error) {
	dir, err := w.scratch()
	if err != nil {
		return grade.Row{}, err
	}
	row, err := run(dir)
	sandbox.Remove(dir)
	if err == nil && row.Status == learn.Error {
		err = w.checkRoom(s)
	}
	return row, err
}

func (w *workshop) checkRoom(s submission.Submission) error {
	size := int64(w.room)
	if s.CheckSize() == nil {
		size += s.Size()
	}
	probe, err := os.CreateTemp(w.root, "")
	if err == nil {
		block := make([]byte, 256<<10)
		for ; err == nil && size > 0; size -= int64(len(block)) {
			_, err = probe.Write(block)
		}
		err = cmp.Or(err, probe.Close(), os.Remove(probe.Name()))
	}
	if err != nil {
		return fmt.Errorf("the temporary folder %s has no room to grade in: %w", os.TempDir(), cmp.Or(errors.Unwrap(err), err))
	}
	return nil
}

func (w *workshop) Close() { sandbox.Remove(w.root) }
