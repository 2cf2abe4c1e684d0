package main

import (
	"bytes"
	"fmt"
	"os"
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
A CSV file holds one level, which --level can take from a pack.
Before a typed file is written over, it is copied to FILE.orig, with its comments.`,
		Example: `  kindling convert maze.csv
  kindling convert pack.json --to text -o pack.txt
  kindling convert typed.txt maze.csv exercise.json -o pack.json`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			p, err := readPacks(args)
			if err != nil {
				return err
			}
			if choice != "" {
				l, err := choice.from(p)
				if err != nil {
					return err
				}
				p = level.Pack(l)
			}
			output.isInput = slices.ContainsFunc(args, func(arg string) bool { return namesFile(arg, output.path) })
			return output.write(p)
		},
	}
	output.register(command)
	choice.register(command)
	return command
}

// keepOriginal copies a file that is about to be replaced, if it has anything
// that canonical form leaves out, such as comments and unknown keys.
func keepOriginal(path string) error {
	_, original, err := readFile(path)
	if err != nil || isCanonical(original) {
		return err
	}
	name := path + ".orig"
	for n := 2; exists(name); n++ {
		name = fmt.Sprintf("%s.%d.orig", path, n)
	}
	if err := writeFile(name, original); err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "The file as you typed it is kept in %s.\n", name)
	return nil
}

func isCanonical(file []byte) bool {
	p, err := games.ReadPack("", file)
	if err != nil {
		return false
	}
	sheet, _ := p.CSV() // Most packs have none.
	return bytes.Equal(file, p.JSON()) || bytes.Equal(file, p.Text()) || bytes.Equal(file, sheet)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// packOutput is where a command writes a pack, and in which format.
type packOutput struct {
	format, path string
	isInput      bool // the file at path was also read
}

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
	if o.isInput {
		if err := keepOriginal(o.path); err != nil {
			return err
		}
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
