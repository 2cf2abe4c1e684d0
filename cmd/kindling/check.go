package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"example.com/kindling/game"
	"example.com/kindling/internal/grade/native"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/audit"
)

func init() { register(checkCommand) }

func checkCommand() *cobra.Command {
	var seed uint64
	var asJSON bool
	command := &cobra.Command{
		Use:   "check PACK...",
		Short: "Try each exercise's own answers, and lazy programs, on unseen worlds",
		Long: `Try exercises before a class does. Each answer must pass, in each language, also on
many worlds that nobody has seen. Each known wrong answer must fail, and so must the starter
and lazy programs: nothing, a blind charge, and a fixed route where the worlds differ.
PACK is a file, or "course". The exit status is 1 if an exercise has a fault.`,
		Example: `  kindling check week3.json
  kindling check course --seed 4711`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if seed == 0 {
				return errors.New("--seed cannot be 0, which gives the worlds that pupils see")
			}
			exercises, err := readExercises(args)
			if err != nil {
				return err
			}
			results, err := auditAll(cmd, exercises, seed)
			if err != nil {
				return err
			}
			return writeAudits(cmd, results, asJSON)
		},
	}
	command.Flags().Uint64Var(&seed, "seed", 1, "picks the unseen worlds")
	command.Flags().BoolVar(&asJSON, "json", false, "print a JSON array")
	return command
}

func auditAll(cmd *cobra.Command, exercises []*learn.Exercise, seed uint64) ([]audit.Result, error) {
	settings := native.Defaults()
	settings.Replays = true // An answer's moves are tried as fixed routes.
	engines := native.NewEngines(settings)
	defer engines.Close()

	group, ctx := errgroup.WithContext(cmd.Context())
	group.SetLimit(runtime.GOMAXPROCS(0))
	results := make([]audit.Result, len(exercises))
	for i, e := range exercises {
		group.Go(func() (err error) {
			results[i], err = audit.Exercise(e, seed, engines.Checker(ctx))
			return err
		})
	}
	return results, aboutAnswers(group.Wait())
}

func writeAudits(cmd *cobra.Command, results []audit.Result, asJSON bool) (err error) {
	var text strings.Builder
	faulty := 0
	for _, result := range results {
		text.WriteString(result.String())
		if len(result.Faults) > 0 {
			faulty++
		}
	}
	if asJSON {
		err = json.NewEncoder(cmd.OutOrStdout()).Encode(results)
	} else {
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "%sChecked %s: %d with faults.\n", text.String(), game.Count(len(results), "exercise"), faulty)
	}
	if err == nil && faulty > 0 {
		return errVerdict
	}
	return err
}
