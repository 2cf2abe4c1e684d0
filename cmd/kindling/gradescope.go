package main

import (
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/kindling/internal/grade/native/gradescope"
	"example.com/kindling/internal/pack"
)

func init() { register(gradescopeCommand) }

func gradescopeCommand() *cobra.Command {
	var f jobFlags
	var output, program string
	command := &cobra.Command{
		Use:   "gradescope EXERCISE|PACK",
		Short: "Write an autograder to upload to Gradescope",
		Long: `Write the zip that a Gradescope programming assignment asks for. It holds the
exercises, any files that the options name, and Kindling itself, and grades as
"kindling grade" does with the same options.`,
		Example: `  kindling gradescope move-player --seed 4711 --points 20
  kindling gradescope week3.json --seed 4711
  kindling gradescope fireplane-lab --through 6 --program linux/kindling`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			job, set, err := f.job(cmd, args[0])
			if err != nil {
				return err
			}
			binary, err := linuxBuild(program)
			if err != nil {
				return err
			}
			job.Secrets = append(job.Secrets, output)
			autograder := gradescope.Autograder{Job: gradescope.Job{Part: args[0], Options: givenOptions(cmd)}, Grading: job, Program: binary}
			if set.file != "" {
				// The identity may have come from the file's name, which the zip does not keep.
				autograder.Pack, autograder.Part = pack.Pack{ID: set.Pack.ID, Title: set.Pack.Title, Exercises: set.pack.Exercises}.JSON(), set.part
			}
			archive, err := autograder.Zip()
			if err != nil {
				return err
			}
			if err := writeFile(output, archive); err != nil || output == "-" {
				return err
			}
			fmt.Fprintf(cmd.ErrOrStderr(), "Wrote %s. Upload it under Configure Autograder, and set the assignment's points to %v.\n", output, f.points)
			return nil
		},
	}
	f.register(command)
	command.Flags().StringVarP(&output, "output", "o", "autograder.zip", "the file to write")
	command.Flags().StringVar(&program, "program", "", "the `file` of Kindling for Linux on amd64 (default: this one)")
	return command
}

func linuxBuild(path string) (binary []byte, err error) {
	if path == "" {
		path, err = os.Executable()
		if err != nil {
			return nil, err
		}
	}
	binary, err = os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if err := gradescope.CheckProgram(binary); err != nil {
		return nil, fmt.Errorf("%s: %w; unpack the linux-amd64 release, and name its kindling with --program", path, err)
	}
	return binary, nil
}

// givenOptions writes the jobFlags that were set, for "kindling grade", but for those that name files.
func givenOptions(cmd *cobra.Command) (options []string) {
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		values := []string{flag.Value.String()}
		if list, ok := flag.Value.(pflag.SliceValue); ok {
			values = list.GetSlice()
		}
		for _, value := range values {
			if !slices.Contains([]string{"output", "program", "exec", "allow-read"}, flag.Name) {
				options = append(options, "--"+flag.Name+"="+value)
			}
		}
	})
	return options
}
