package main

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"example.com/kindling/games/crystals"
	"example.com/kindling/internal/game"
)

func init() { register(replayCommand) }

func replayCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "replay LEVEL MOVES",
		Short: "Play a string of moves on a Crystals level",
		Long: `Play moves (w, a, s and d) on a level and print where they end. A blocked move
is not counted. Either argument may be - for standard input.`,
		Example: `  kindling replay level.json ddws
  kindling replay level.json ddws --json`,
		Args: cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			l, err := readLevel(args[0])
			if err != nil {
				return err
			}
			moves, err := readMoves(args[1], args[0] != "-")
			if err != nil {
				return err
			}
			end, err := crystals.Replay(crystals.Begin(l), moves)
			if err != nil {
				return err
			}
			if asJSON {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(end.Progress)
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s after %s, at %s\n", end.Status, game.Count(end.Moves, "move"), end.Describe())
			return err
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print the result as JSON")
	return command
}

func readMoves(argument string, inputIsFree bool) (string, error) {
	if argument != "-" {
		return argument, nil
	}
	if !inputIsFree {
		return "", errors.New("the level and the moves cannot both come from standard input")
	}
	_, moves, err := readFile(argument)
	return string(moves), err
}
