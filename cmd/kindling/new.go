package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"example.com/kindling/internal/build/scaffold"
)

func init() { register(newCommand) }

func newCommand() *cobra.Command {
	var names, summaries []string
	for _, kind := range scaffold.Kinds {
		summaries = append(summaries, fmt.Sprintf("  %-15s%s", kind.Name, kind.Summary))
		names = append(names, kind.Name)
	}
	return &cobra.Command{
		Use:   "new " + strings.Join(names, "|") + " DIR",
		Short: "Start a Go program of your own",
		Long: `Make a folder with a Go program in it, ready for "go run ." with no network.
No file is ever overwritten. The starters are:

` + strings.Join(summaries, "\n"),
		Example: `  kindling new game mygame
  kindling new fireplane-lab lab`,
		Args:      cobra.ExactArgs(2),
		ValidArgs: names,
		RunE: func(cmd *cobra.Command, args []string) error {
			kind, err := scaffold.Find(args[0])
			if err != nil {
				return err
			}
			dir := args[1]
			if err := scaffold.Write(kind.Name, dir); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Made %s: %s.\nOpen %s, and run it with\n\n%s  go run .\n",
				dir, kind.Summary, filepath.Join(dir, kind.First), changeTo(dir))
			return nil
		},
	}
}

// changeTo returns the line that takes a shell to dir, if it is not there already.
func changeTo(dir string) string {
	if filepath.Clean(dir) == "." {
		return ""
	}
	if strings.ContainsAny(dir, " \t&;|<>()'\"`$*?!#[]{}") {
		dir = "'" + strings.ReplaceAll(dir, "'", `'\''`) + "'"
	}
	return "  cd " + dir + "\n"
}
