package main

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"example.com/kindling/game"
	"example.com/kindling/games/crystals"
	"example.com/kindling/internal/draw/film"
	"example.com/kindling/internal/pack/scan"
	"example.com/kindling/world"
)

func init() { register(replayCommand) }

func replayCommand() *cobra.Command {
	var asJSON bool
	var gifPath string
	var choice levelChoice
	command := &cobra.Command{
		Use:   "replay LEVEL MOVES",
		Short: "Play a string of moves on a Crystals level",
		Long: `Play moves (w, a, s and d) on a level and print where they end. A blocked move
is not counted. Either argument may be - for standard input.`,
		Example: `  kindling replay level.json ddws
  kindling replay level.json ddws --json
  kindling replay level.json ddws --gif route.gif`,
		Args: cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			l, err := choice.read(args[0])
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
			if gifPath != "" {
				if err := writeGIF(gifPath, crystals.Begin(l), moves); err != nil || gifPath == "-" {
					return err
				}
			}
			if asJSON {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(end.Progress)
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s after %s, at %v, with %s left\n",
				end.Status, game.Count(end.Moves, "move"), end.Player, game.Count(end.CrystalsLeft, "crystal"))
			return err
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print the result as JSON")
	command.Flags().StringVar(&gifPath, "gif", "", "also write the moves as an animated GIF to this file")
	choice.register(command)
	return command
}

func writeGIF(path string, w crystals.World, moves string) error {
	directions, err := crystals.ParseMoves(moves)
	if err != nil {
		return err
	}
	keys := make([]world.Key, len(directions))
	for i, d := range directions {
		keys[i] = game.Arrow(d)
	}
	data, err := film.GIF(w, keys)
	if err != nil {
		return err
	}
	return writeFile(path, data)
}

func readMoves(argument string, inputIsFree bool) (string, error) {
	if argument != "-" {
		return argument, nil
	}
	if !inputIsFree {
		return "", errors.New("the level and the moves cannot both come from standard input")
	}
	_, moves, err := readFile(argument)
	return string(scan.UTF8(moves)), err
}
