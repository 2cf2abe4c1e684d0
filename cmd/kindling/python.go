package main

import (
	"github.com/spf13/cobra"

	"example.com/kindling/internal/grade/native/python"
)

func init() { register(pythonCommand) }

func pythonCommand() *cobra.Command {
	var output string
	command := &cobra.Command{
		Use:   "python EXERCISE",
		Short: "Print kindling.py, the commands of an exercise for Python",
		Long: `Print the module that Python programs import. The grader supplies its own copy,
so this one is for learners to read and for their editors to complete from.`,
		Example: "  kindling python put-out-fires -o kindling.py",
		Args:    cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			exercise, err := findExercise(args[0])
			if err != nil {
				return err
			}
			return writeFile(output, python.Module(exercise))
		},
	}
	command.Flags().StringVarP(&output, "output", "o", "-", "the file to write")
	return command
}
