package native

import (
	"fmt"
	"os"
	"slices"

	"example.com/kindling/internal/grade/native/sandbox"
)

// workshop is where programs run that are not JavaScript: a scratch folder for each, and confinement.
type workshop struct {
	Settings
	root string
}

func newWorkshop(settings Settings) (*workshop, error) {
	if err := sandbox.Check(); err != nil && !settings.InContainer {
		return nil, fmt.Errorf("learners' programs would run with all your rights: %w.\n"+
			"Grade inside a container or virtual machine that holds nothing of value, and say so with --in-container", err)
	}
	root, err := os.MkdirTemp("", "kindling-grade-")
	if err != nil {
		return nil, fmt.Errorf("cannot make a scratch folder: %w", err)
	}
	settings.Secrets = append(slices.Clone(settings.Secrets), root)
	return &workshop{settings, root}, nil
}

// readable lists what every program may read, given where its language is.
func (w *workshop) readable(language ...string) []string {
	return sandbox.Except(slices.Concat(sandbox.System(), language, w.Read), w.Secrets)
}

// scratch makes a folder for one submission. Give it to sandbox.Remove afterwards.
func (w *workshop) scratch() (string, error) { return os.MkdirTemp(w.root, "") }

func (w *workshop) Close() { sandbox.Remove(w.root) }
