package main

import (
	"fmt"
	"math/rand/v2"
	"runtime"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"example.com/kindling/games/crystals/generator"
	"example.com/kindling/internal/pack"
)

func init() { register(generateCommand) }

// mostGenerated keeps a generated pack well within what the reader takes.
const mostGenerated = 10_000

func generateCommand() *cobra.Command {
	var seed uint64
	var count int
	var difficulty string
	var output packOutput
	command := &cobra.Command{
		Use:   "generate",
		Short: "Make a pack of new Crystals levels",
		Long: `Make levels in which the choice of doors matters. Each is proved solvable, and its
note gives its par and difficulty. The levels have the seeds N, N+1 and so on,
and a seed gives the same level on every machine.`,
		Example: `  kindling generate --count 10 -o pack.json
  kindling generate --seed 7 --difficulty hard --to text`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := generator.Difficulty(difficulty).Check(); err != nil {
				return err
			}
			if count < 1 || count > mostGenerated {
				return fmt.Errorf("--count is %d, but must be from 1 to %d", count, mostGenerated)
			}
			if !cmd.Flags().Changed("seed") {
				seed = rand.Uint64N(1_000_000)
			}
			return output.write(generatePack(seed, count, generator.Difficulty(difficulty)))
		},
	}
	command.Flags().Uint64Var(&seed, "seed", 0, "the seed of the first level (default: a random one, named in the pack's title)")
	command.Flags().IntVar(&count, "count", 1, "how many levels")
	command.Flags().StringVar(&difficulty, "difficulty", string(generator.Medium), "easy, medium or hard")
	output.register(command)
	return command
}

func generatePack(seed uint64, count int, difficulty generator.Difficulty) pack.Pack {
	p := pack.Pack{Title: fmt.Sprintf("Seed %d, %s", seed, difficulty), Levels: make([]pack.Level, count)}
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i := range count {
		workers.Go(func() error {
			p.Levels[i], _ = generator.Generate(seed+uint64(i), difficulty)
			return nil
		})
	}
	_ = workers.Wait() // no worker fails
	return p
}
