// Package rerun runs a learner's Go program, and builds and runs it again whenever it is saved.
// The tab talks to this package's Site, which outlives every run.
package rerun

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Run keeps the program in dir running on a site until ctx ends. What it prints goes to stdout and stderr.
func Run(ctx context.Context, dir string, site *Site, stdout, stderr io.Writer) error {
	scratch, err := os.MkdirTemp("", "kindling-run-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	saves, err := watch(ctx, dir)
	if err != nil {
		return fmt.Errorf("cannot watch %s for changes: %w", dir, err)
	}
	stop := func() {}
	defer func() { stop() }()
	for turn := 0; ; turn++ {
		// The last program plays on during the build, and Windows will not replace its file.
		executable := filepath.Join(scratch, fmt.Sprintf("program%d.exe", turn%2))
		complaints, err := build(ctx, dir, executable)
		if err != nil || ctx.Err() != nil {
			return err
		}
		site.hold()
		stop()
		if complaints == "" {
			stop = start(ctx, executable, dir, site, stdout, stderr)
		} else {
			fmt.Fprintln(stderr, complaints)
			site.showProblem("The program does not compile", complaints)
		}
		select {
		case <-saves:
		case <-ctx.Done():
			return nil
		}
	}
}

// build returns what is wrong with the program, or "". An error means that nothing can be built.
func build(ctx context.Context, dir, executable string) (complaints string, err error) {
	// Leaving out what only a debugger reads makes linking much quicker.
	command := exec.CommandContext(ctx, "go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", executable, ".")
	command.Dir = dir
	output, err := command.CombinedOutput()
	if errors.Is(err, exec.ErrNotFound) {
		return "", errors.New("running a Go program needs Go, and there is no go command on PATH")
	}
	if err == nil {
		return "", nil
	}
	var lines []string
	for line := range strings.Lines(string(output)) {
		if !strings.HasPrefix(line, "# ") { // the package's name
			lines = append(lines, strings.TrimPrefix(line, "."+string(filepath.Separator)))
		}
	}
	if len(lines) == 0 {
		return err.Error(), nil
	}
	return strings.TrimSpace(strings.Join(lines, "")), nil
}
