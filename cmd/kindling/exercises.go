package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"example.com/kindling/course"
	"example.com/kindling/internal/learn"
)

func init() { register(exercisesCommand) }

// listedExercise is a line of "kindling exercises".
type listedExercise struct {
	ID        string   `json:"id"`
	Title     string   `json:"title"`
	Unit      string   `json:"unit"`
	Languages []string `json:"languages"`
}

func exercisesCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "exercises [PACK]",
		Short: "List the exercises of the course, or of a pack",
		Example: `  kindling exercises
  kindling exercises week3.json --json
  kindling convert course -o course.json    the course with its answers, to copy from`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				args = []string{course.Name}
			}
			exercises, err := readExercises(args)
			if err != nil {
				return err
			}
			if args[0] == course.Name {
				exercises = append(exercises, learn.Lab())
			}
			list := make([]listedExercise, len(exercises))
			for i, e := range exercises {
				list[i] = listedExercise{e.ID, e.Title, e.Unit, e.Offered()}
			}
			if asJSON {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(list)
			}
			return writeExercises(cmd.OutOrStdout(), list)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print a JSON array")
	return command
}

func writeExercises(out io.Writer, list []listedExercise) error {
	lines := []string{"ID\tTITLE\tUNIT\tLANGUAGES"}
	for _, e := range list {
		lines = append(lines, strings.Join([]string{e.ID, oneLine(e.Title), oneLine(e.Unit), strings.Join(e.Languages, ", ")}, "\t"))
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	_, err := fmt.Fprintln(table, strings.Join(lines, "\n"))
	return errors.Join(err, table.Flush())
}

// oneLine keeps a file's text from breaking a table, or from steering the terminal.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r <= ' ' }), " ")
}

// readExercises reads the exercises of PACK arguments.
func readExercises(paths []string) ([]*learn.Exercise, error) {
	p, err := readPacks(paths)
	if err != nil {
		return nil, err
	}
	exercises, err := learn.ExercisesOf(p)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", inputName(strings.Join(paths, ", ")), err)
	}
	return exercises, nil
}
