// Kindling plays, makes, solves and grades small games. Run "kindling --help".
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"
)

// errVerdict ends the program with status 1 and no message: the output has
// already said that there is no route, or that a grade failed.
var errVerdict = errors.New("negative verdict")

// commands holds the subcommands. Each one's file adds it with register.
var commands []func() *cobra.Command

func register(command func() *cobra.Command) { commands = append(commands, command) }

func main() {
	err := rootCommand().Execute()
	if errors.Is(err, errVerdict) {
		os.Exit(1)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "kindling:", err)
		os.Exit(2)
	}
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{Use: "kindling", SilenceErrors: true, SilenceUsage: true}
	for _, command := range commands {
		root.AddCommand(command())
	}
	return root
}
