package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/kindling/games/crystals"
)

func init() { register(moveCommand) }

func moveCommand() *cobra.Command {
	var choice levelChoice
	command := &cobra.Command{
		Use:   "move LEVEL MOVE",
		Short: "Print where the first move of a Crystals level leads",
		Long: `Print where one move (w, a, s or d) from the start leads, as [x,y].
Like movePlayer in the page, it assumes no keys and a crystal still missing,
so doors and exits block.`,
		Example: `  kindling move level.json w
  echo '{"grid":[[0,2,7]],"start":[0,0]}' | kindling move - d`,
		Args: cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			l, err := choice.read(args[0])
			if err != nil {
				return err
			}
			direction, err := crystals.ParseMove(args[1])
			if err != nil {
				return err
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "[%v]\n", crystals.FirstMove(l, direction))
			return err
		},
	}
	choice.register(command)
	return command
}
