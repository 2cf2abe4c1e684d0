package main

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/kindling/games"
	"example.com/kindling/internal/build/page"
	"example.com/kindling/internal/page/loopback"
)

func init() { register(playCommand) }

func playCommand() *cobra.Command {
	var address string
	var noOpen bool
	command := &cobra.Command{
		Use:   "play [GAME | LEVELS]",
		Short: "Play in the browser",
		Long: `Serve the page on this computer, print its address, and open the browser.
GAME is one of ` + strings.Join(gameIDs(), ", ") + `. LEVELS is a file of levels to play as the campaign.`,
		Example: `  kindling play
  kindling play crystals
  kindling play pack.json --addr 127.0.0.1:8080 --no-open`,
		Args: cobra.MaximumNArgs(1),
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return gameIDs(), cobra.ShellCompDirectiveDefault
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			listener, err := loopback.Listen(address)
			if errors.Is(err, loopback.ErrTaken) {
				return fmt.Errorf("%w. If Kindling is running already, open http://%s/; otherwise choose another port with --addr 127.0.0.1:PORT", err, address)
			} else if err != nil {
				return err
			}
			html, fragment, err := pageToPlay(cmd, args)
			if err != nil {
				return err
			}
			url := fmt.Sprintf("http://%s/%s", listener.Addr(), fragment)
			fmt.Fprintln(cmd.OutOrStdout(), url)
			fmt.Fprintln(cmd.ErrOrStderr(), "Kindling is running. Press Ctrl-C to stop.")
			if !noOpen {
				go loopback.Open(url, cmd.ErrOrStderr())
			}
			return loopback.Serve(listener, page.Handler(html))
		},
	}
	command.Flags().StringVar(&address, "addr", page.DefaultAddress, "the loopback `HOST:PORT` to serve on; saves are kept for each address")
	command.Flags().BoolVar(&noOpen, "no-open", false, "only print the address")
	return command
}

func pageToPlay(cmd *cobra.Command, args []string) (html []byte, fragment string, err error) {
	if len(args) == 1 && slices.Contains(gameIDs(), args[0]) {
		args, fragment = nil, "#game="+args[0]
	}
	html, err = pageWithLevels(cmd, args)
	if errors.Is(err, fs.ErrNotExist) && len(args) == 1 {
		err = fmt.Errorf("%q is not a command, a game (%s) or a file", args[0], strings.Join(gameIDs(), ", "))
		if near := cmd.Root().SuggestionsFor(args[0]); len(near) > 0 {
			err = fmt.Errorf(`%w. Did you mean %s?`, err, strings.Join(near, " or "))
		}
	}
	return html, fragment, err
}

func gameIDs() []string {
	var ids []string
	for _, g := range games.All() {
		ids = append(ids, g.ID)
	}
	return ids
}
