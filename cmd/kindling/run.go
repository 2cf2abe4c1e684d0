package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/spf13/cobra"

	"example.com/kindling/internal/build/rerun"
	"example.com/kindling/internal/page/loopback"
)

func init() { register(runCommand) }

func runCommand() *cobra.Command {
	var address string
	var noOpen bool
	command := &cobra.Command{
		Use:   "run [DIR]",
		Short: "Run a Go program of your own, again at each save",
		Long: `Show the Go program in DIR in a browser tab. Each time you save it, it is built
and run again in the same tab, which also shows a compile error.`,
		Example: `  kindling run mygame`,
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			dir, err := programFolder(append(args, ".")[0])
			if err != nil {
				return err
			}
			listener, err := loopback.ListenForTab(address)
			if err != nil {
				return err
			}
			url := fmt.Sprintf("http://%s/", listener.Addr())
			fmt.Fprintln(cmd.OutOrStdout(), url)
			fmt.Fprintln(cmd.ErrOrStderr(), "Each save runs the program again. Press Ctrl-C to stop.")
			site := rerun.NewSite()
			go func() { _ = loopback.ServeTab(listener, site, !noOpen, cmd.ErrOrStderr()) }() // it serves until the command ends
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
			defer stop()
			return rerun.Run(ctx, dir, site, cmd.OutOrStdout(), cmd.ErrOrStderr())
		},
	}
	command.Flags().StringVar(&address, "addr", os.Getenv("KINDLING_ADDR"), "the loopback `HOST:PORT` to serve on (default: port 7428, or the next free one)")
	command.Flags().BoolVar(&noOpen, "no-open", os.Getenv("KINDLING_NO_OPEN") != "", "only print the address")
	return command
}

// programFolder takes a program's folder, or one of its Go files.
func programFolder(name string) (string, error) {
	info, err := os.Stat(name)
	if errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf(`there is no folder %s ("kindling new game DIR" makes one)`, name)
	} else if err != nil {
		return "", err
	}
	if !info.IsDir() && filepath.Ext(name) == ".go" {
		return filepath.Dir(name), nil
	}
	if sources, _ := fs.Glob(os.DirFS(name), "*.go"); len(sources) == 0 {
		return "", fmt.Errorf(`%s is not a folder with Go files ("kindling new game DIR" makes one)`, name)
	}
	return name, nil
}
