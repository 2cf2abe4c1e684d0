package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/kindling/games"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/internal/pack"
)

func init() { register(convertCommand) }

func convertCommand() *cobra.Command {
	var output packOutput
	var choice levelChoice
	command := &cobra.Command{
		Use:   "convert LEVELS...",
		Short: "Write levels as JSON, text or CSV",
		Long: `Read a level or a pack in any format, and write it in canonical form. Several files
are joined into one pack. Names, notes, worlds and exercises are kept.
A CSV file holds one level, which --level can take from a pack.`,
		Example: `  kindling convert maze.csv
  kindling convert pack.json --to text -o pack.txt
  kindling convert typed.txt maze.csv exercise.json -o pack.json`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			pack, err := readPacks(args)
			if err != nil {
				return err
			}
			if choice != "" {
				l, err := choice.from(pack)
				if err != nil {
					return err
				}
				pack = level.Pack(l)
			}
			return output.write(pack)
		},
	}
	output.register(command)
	choice.register(command)
	return command
}

// packOutput is where a command writes a pack, and in which format.
type packOutput struct{ format, path string }

func (o *packOutput) register(command *cobra.Command) {
	command.Flags().StringVar(&o.format, "to", "", "json, text or csv (default: as the output's name ends, or else json)")
	command.Flags().StringVarP(&o.path, "output", "o", "-", "the file to write")
}

func (o *packOutput) write(p pack.Pack) error {
	data, err := encodePack(p, o.format, o.path)
	if err != nil {
		return err
	}
	// The output may take the place of the only copy, so it must be known to open.
	err = pack.CheckFileSize(int64(len(data)))
	if err == nil && o.path != "-" {
		_, err = games.ReadPack("", data)
	}
	if err != nil {
		return fmt.Errorf("nothing is written, because the result could not be read again: %w", err)
	}
	return writeFile(o.path, data)
}

func encodePack(p pack.Pack, format, output string) ([]byte, error) {
	format, ending := strings.ToLower(format), strings.ToLower(filepath.Ext(output))
	switch {
	case format == "text" || format == "txt" || format == "" && ending == ".txt":
		return p.Text(), nil
	case format == "csv" || format == "" && ending == ".csv":
		return p.CSV()
	case format == "" && slices.Contains([]string{".tsv", ".html", ".png", ".svg"}, ending):
		return nil, fmt.Errorf("cannot write %s: levels go in .json, .txt or .csv; render makes a picture, and export a page", output)
	case format == "json" || format == "":
		return p.JSON(), nil
	}
	return nil, fmt.Errorf("--to is json, text or csv, not %q", format)
}
