// Kindling plays, makes, solves and grades small games. Run "kindling --help".
package main

import (
	"errors"
	"fmt"
	"os"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

const version = "0.2.0"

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

// rootCommand is "play" with the other commands under it, so that plain "kindling" plays.
func rootCommand() *cobra.Command {
	root := playCommand()
	root.Use, root.Version = "kindling [GAME | LEVELS]", version
	root.Long = "Kindling: small games to learn programming with. With no command, it plays."
	root.Example = `  kindling                        play in the browser
  kindling export                 write the games as one index.html
  kindling new game mygame        start a game of your own
  kindling solve level.json       find the shortest route
  kindling grade move-player ./submissions`
	root.SilenceErrors, root.SilenceUsage, root.SuggestionsMinimumDistance = true, true, 2
	root.PersistentPreRunE = checkOutput
	root.SetFlagErrorFunc(withUsage)
	for _, command := range commands {
		root.AddCommand(command())
	}
	for _, command := range append(root.Commands(), root) {
		if check := command.Args; check != nil {
			command.Args = func(cmd *cobra.Command, args []string) error { return withUsage(cmd, check(cmd, args)) }
		}
	}
	return root
}

// withUsage adds the right way to call a command to an error about its arguments.
func withUsage(cmd *cobra.Command, err error) error {
	if err == nil {
		return nil
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok && errors.Is(err, strconv.ErrSyntax) {
		err = fmt.Errorf("--%s cannot be %q", invalid.GetFlag().Name, invalid.GetValue())
	}
	return fmt.Errorf("%w\nUsage: %s\nRun \"%s --help\" for examples", err, cmd.UseLine(), cmd.CommandPath())
}
