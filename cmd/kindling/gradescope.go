package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/kindling/internal/grade/native/gradescope"
)

func init() { register(gradescopeCommand) }

func gradescopeCommand() *cobra.Command {
	var f jobFlags
	var output, program string
	command := &cobra.Command{
		Use:   "gradescope EXERCISE",
		Short: "Write an autograder to upload to Gradescope",
		Long: `Write the zip that a Gradescope programming assignment asks for. It holds the
exercise and Kindling itself, and grades as "kindling grade" does with the same options.`,
		Example: `  kindling gradescope move-player --seed 4711 --points 20
  kindling gradescope fireplane-lab --through 6 --program linux/kindling`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			job, err := f.job(cmd, args[0])
			if err != nil {
				return err
			}
			binary, err := linuxBuild(program)
			if err != nil {
				return err
			}
			archive, err := gradescope.Zip(job, givenOptions(cmd), binary)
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
		if path, err = os.Executable(); err != nil {
			return nil, err
		}
	}
	if binary, err = os.ReadFile(path); err != nil {
		return nil, err
	}
	if err := gradescope.CheckProgram(binary); err != nil {
		return nil, fmt.Errorf("%s: %w; unpack the linux-amd64 release, and name its kindling with --program", path, err)
	}
	return binary, nil
}

// givenOptions writes the jobFlags that were set, for "kindling grade".
func givenOptions(cmd *cobra.Command) (options []string) {
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		values := []string{flag.Value.String()}
		if list, ok := flag.Value.(pflag.SliceValue); ok {
			values = list.GetSlice()
		}
		for _, value := range values {
			if flag.Name != "output" && flag.Name != "program" {
				options = append(options, "--"+flag.Name+"="+value)
			}
		}
	})
	return options
}
