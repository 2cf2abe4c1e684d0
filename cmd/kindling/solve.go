package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"example.com/kindling/game"
	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/games/crystals/solver"
	"example.com/kindling/internal/grade/report"
)

const (
	leastMemory   = 64e6 // enough for the program itself and a first route on an ordinary map of the largest size
	programMemory = 28e6 // the program's own code and data, which the garbage collector does not count
)

func init() { register(solveCommand) }

func solveCommand() *cobra.Command {
	var (
		opts   solver.Options
		memory = sizeOf(solver.DefaultMemory, humanize.Bytes)
		asJSON bool
	)
	command := &cobra.Command{
		Use:   "solve LEVELS...",
		Short: "Find the shortest route through Crystals levels, and prove it",
		Long: `Print a line for each level, with one of four verdicts:

  optimal      the route wins, and no shorter one does
  feasible     the route wins, and none is shorter than the lower bound
  unsolvable   no route wins, for the reason given
  unknown      the work stopped before a route or a proof was found

Ctrl-C prints the best so far. The exit status is 1 if any level is left without a route.`,
		Example: `  kindling solve level.json
  kindling solve pack.txt --json --time 1m --jobs 1`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			if err := applyLimits(&opts, memory); err != nil {
				return err
			}
			levels, err := readNamedLevels(paths)
			if err != nil {
				return err
			}
			return solveLevels(cmd, levels, opts, asJSON)
		},
	}
	flags := command.Flags()
	flags.BoolVar(&asJSON, "json", false, "print each line as JSON")
	flags.DurationVar(&opts.Time, "time", solver.DefaultTime, "the most time to spend on each level, such as 500ms or 2m")
	flags.IntVar(&opts.Jobs, "jobs", runtime.GOMAXPROCS(0), "the most threads to use")
	flags.Var(&memory, "memory", "the most memory to use")
	return command
}

// applyLimits checks the limits, and holds the garbage collector to them too.
func applyLimits(opts *solver.Options, memory size) error {
	switch {
	case memory.bytes < leastMemory:
		return fmt.Errorf("--memory is a size of at least %s, such as 2GB, not %q", humanize.Bytes(leastMemory), memory.text)
	case opts.Time <= 0:
		return fmt.Errorf("--time must be more than 0, such as 10s, not %v", opts.Time)
	case opts.Jobs < 1:
		return fmt.Errorf("--jobs must be at least 1, not %d", opts.Jobs)
	}
	opts.Memory = memory.bytes
	runtime.GOMAXPROCS(min(opts.Jobs, runtime.GOMAXPROCS(0)))
	debug.SetMemoryLimit(min(opts.Memory/4*3, opts.Memory-programMemory))
	return nil
}

// readNamedLevels reads all files before any is solved, and names a nameless level after its file.
func readNamedLevels(paths []string) (levels []level.Level, err error) {
	for _, path := range paths {
		pack, err := readPack(path)
		if err != nil {
			return nil, err
		}
		name := inputName(path)
		if len(pack.Levels) == 0 {
			return nil, errors.New(name + ": there is no Crystals level to solve")
		}
		for i, l := range level.In(pack) {
			if l.Name == "" && len(pack.Levels) > 1 {
				l.Name = fmt.Sprintf("%s, level %d", name, i+1)
			}
			l.Name = cmp.Or(l.Name, name)
			levels = append(levels, l)
		}
	}
	return levels, nil
}

func solveLevels(cmd *cobra.Command, levels []level.Level, opts solver.Options, asJSON bool) (verdict error) {
	interrupt, release := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer release()
	context.AfterFunc(interrupt, release) // a second Ctrl-C ends the program at once
	opts.Stop = func() bool { return interrupt.Err() != nil }
	for _, l := range levels {
		began := time.Now()
		opts.Progress = progressLines(cmd.ErrOrStderr(), l.Name, began)
		result := solver.Result{Status: solver.Unknown, Reason: "stopped before this level"}
		if !opts.Stop() {
			result = solver.Solve(crystals.Begin(l), opts)
		}
		if result.Moves == "" {
			verdict = errVerdict
		}
		var err error
		if asJSON {
			err = json.NewEncoder(cmd.OutOrStdout()).Encode(newSolveLine(l.Name, result, time.Since(began)))
		} else {
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s: %s\n", report.Printable(l.Name), describeResult(result))
		}
		if err != nil {
			return err
		}
	}
	return verdict
}

// progressLines reports after a second, and then less and less often.
func progressLines(out io.Writer, name string, began time.Time) func(solver.Result) {
	due := time.Second
	return func(r solver.Result) {
		spent := time.Since(began)
		if spent < due {
			return
		}
		due += min(due, 10*time.Second)
		best := "no route yet"
		if r.Moves != "" {
			best = fmt.Sprintf("best so far %d moves, lower bound %d", len(r.Moves), r.LowerBound)
		}
		fmt.Fprintf(out, "%s: after %v, %s\n", report.Printable(name), spent.Truncate(time.Second), best)
	}
}

func describeResult(r solver.Result) string {
	length := game.Count(len(r.Moves), "move")
	switch r.Status {
	case solver.Optimal:
		return fmt.Sprintf("optimal, %s: %s", length, r.Moves)
	case solver.Feasible:
		return fmt.Sprintf("feasible, %s, lower bound %d (%s): %s", length, r.LowerBound, r.Reason, r.Moves)
	}
	return fmt.Sprintf("%s: %s", r.Status, r.Reason)
}

// solveLine is a line of --json. What does not apply to the verdict is null.
type solveLine struct {
	Name       string        `json:"name"`
	Status     solver.Status `json:"status"`
	Moves      *string       `json:"moves"`
	Length     *int          `json:"length"`
	LowerBound *int          `json:"lower_bound"`
	Reason     *string       `json:"reason"`
	Seconds    float64       `json:"seconds"`
}

func newSolveLine(name string, r solver.Result, spent time.Duration) solveLine {
	line := solveLine{Name: name, Status: r.Status, Seconds: float64(spent.Microseconds()+1) / 1e6}
	if r.Moves != "" {
		line.Moves, line.Length = &r.Moves, new(len(r.Moves))
	}
	if r.Status != solver.Unsolvable {
		line.LowerBound = &r.LowerBound
	}
	if r.Reason != "" {
		line.Reason = &r.Reason
	}
	return line
}
