package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.com/kindling/games/crystals/level"
)

func init() { register(convertCommand) }

func convertCommand() *cobra.Command {
	var format, output string
	command := &cobra.Command{
		Use:   "convert LEVELS...",
		Short: "Write levels as JSON, text or CSV",
		Long: `Read a level or a pack in any format, and write it in canonical form. Several files
are joined into one pack. Names, notes, Fire Grid worlds and exercises are kept.
A CSV file holds one level.`,
		Example: `  kindling convert maze.csv
  kindling convert pack.json --to text -o pack.txt
  kindling convert typed.txt maze.csv exercise.json -o pack.json`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			pack, err := readPacks(args)
			if err != nil {
				return err
			}
			data, err := encodePack(pack, format, output)
			if err != nil {
				return err
			}
			return writeFile(output, data)
		},
	}
	command.Flags().StringVar(&format, "to", "", "json, text or csv (default: as the output's name ends, or else json)")
	command.Flags().StringVarP(&output, "output", "o", "-", "the file to write")
	return command
}

func encodePack(pack level.Pack, format, output string) ([]byte, error) {
	format, output = strings.ToLower(format), strings.ToLower(output)
	switch {
	case format == "text" || format == "" && strings.HasSuffix(output, ".txt"):
		return pack.Text(), nil
	case format == "csv" || format == "" && strings.HasSuffix(output, ".csv"):
		return pack.CSV()
	case format == "json" || format == "":
		return pack.JSON(), nil
	}
	return nil, fmt.Errorf("--to is json, text or csv, not %q", format)
}
