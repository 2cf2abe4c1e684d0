package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"example.com/kindling/internal/build/page"
	"example.com/kindling/internal/build/scaffold"
	"example.com/kindling/internal/grade/native"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/languages"
)

func init() { register(exportCommand) }

func exportCommand() *cobra.Command {
	var output string
	var offered []string
	command := &cobra.Command{
		Use:   "export [LEVELS... | GO-PACKAGE]",
		Short: "Write one index.html that works with no network",
		Long: `Write one self-contained page. With no argument it holds the games.
With files of levels, those are its campaign. With the folder of a Go program
that calls play.Run, it holds that program alone.`,
		Example: `  kindling export
  kindling export pack.json -o class.html
  kindling export --languages javascript,blocks
  kindling export ./mygame`,
		Args: cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, args []string) error {
			html, err := pageToExport(cmd, args, offered)
			if err != nil {
				return err
			}
			if err := writeFile(output, html); err != nil || output == "-" {
				return err
			}
			fmt.Fprintf(cmd.ErrOrStderr(), "Wrote %s (%.2f MB). Open it in any browser.\n", output, float64(len(html))/1e6)
			if _, err := os.Stat(scaffold.LibraryDir); err == nil && len(args) == 0 {
				fmt.Fprintln(cmd.ErrOrStderr(), `It holds Kindling's own games. For the program in this folder, add a dot: "kindling export ."`)
			}
			return nil
		},
	}
	command.Flags().StringVarP(&output, "output", "o", "index.html", "the file to write")
	command.Flags().StringSliceVar(&offered, "languages", nil,
		"the only languages in the page, of "+strings.Join(languages.IDs(), ",")+" (default: all that its exercises use)")
	return command
}

// pageToExport returns the page of a Go program if args names its folder or one of its files.
func pageToExport(cmd *cobra.Command, args, offered []string) ([]byte, error) {
	if len(args) == 1 {
		if info, err := os.Stat(args[0]); err == nil && info.IsDir() {
			if sources, _ := fs.Glob(os.DirFS(args[0]), "*.go"); len(sources) == 0 {
				return nil, fmt.Errorf("%s has no Go files; to export the levels in a folder, name their files", args[0])
			}
			return page.Program(args[0], cmd.ErrOrStderr())
		} else if err == nil && filepath.Ext(args[0]) == ".go" {
			return page.Program(filepath.Dir(args[0]), cmd.ErrOrStderr())
		}
	}
	for i, name := range offered {
		language, err := languages.Find(strings.ToLower(strings.TrimSpace(name)))
		if err != nil {
			return nil, fmt.Errorf("--languages: %w", err)
		}
		offered[i] = language.ID
	}
	return pageWithLevels(cmd, args, offered...)
}

// pageWithLevels returns the page, with the levels that args names, if any.
func pageWithLevels(cmd *cobra.Command, args []string, offered ...string) ([]byte, error) {
	if len(args) == 0 {
		html, err := page.HTML(cmd.ErrOrStderr())
		return page.WithLanguages(html, offered...), err
	}
	pack, err := readPacks(args)
	if err != nil {
		return nil, err
	}
	engines := native.NewEngines(native.Defaults())
	defer engines.Close()
	pack.Exercises, err = learn.AllForClass(pack.Exercises, engines.Checker(cmd.Context()))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", strings.Join(args, ", "), aboutAnswers(err))
	}
	html, err := page.HTML(cmd.ErrOrStderr())
	if err != nil {
		return nil, err
	}
	html, err = page.WithPack(html, pack, offered...)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", strings.Join(args, ", "), err)
	}
	return html, nil
}
