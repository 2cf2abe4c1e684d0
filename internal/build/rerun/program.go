package rerun

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/url"
	"os"
	"os/exec"
	"regexp"
	"time"
)

// mostQuoted is how many bytes of a failed program's complaints the tab shows.
const mostQuoted = 4000

// announcement is how play.Run tells where it serves its tab.
var announcement = regexp.MustCompile(`^Playing at (http://127\.0\.0\.1:\d+/) .*\n`)

// start runs a program behind a site, and returns a function that ends it.
func start(ctx context.Context, executable, dir string, site *Site, stdout, stderr io.Writer) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	reports := &reports{site: site, terminal: stderr}
	command := exec.CommandContext(ctx, executable)
	command.Dir, command.Stdout, command.Stderr = dir, stdout, reports
	command.Env = append(os.Environ(), "KINDLING_ADDR=127.0.0.1:0", "KINDLING_NO_OPEN=1")
	command.WaitDelay = time.Second
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		err := command.Run()
		switch {
		case ctx.Err() != nil:
		case err != nil:
			site.showProblem("The program has failed", fmt.Sprintf("%s%v", reports.quoted, err))
		default:
			site.showProblem("The program has finished", "To show something here, it has to call play.Run or play.Show.")
		}
	}()
	return func() {
		cancel()
		<-ended
	}
}

// reports takes what a program writes to its standard error, and picks out its address.
type reports struct {
	site     *Site
	terminal io.Writer
	quoted   []byte // the start of the last panic, or else of all
}

func (r *reports) Write(text []byte) (int, error) {
	for line := range bytes.Lines(text) {
		if match := announcement.FindSubmatch(line); match != nil {
			address, _ := url.Parse(string(match[1])) // the pattern allows only good ones
			r.site.showProgram(address)
			continue
		}
		if bytes.HasPrefix(line, []byte("panic: ")) || bytes.HasPrefix(line, []byte("fatal error: ")) {
			r.quoted = nil
		}
		r.quoted = append(r.quoted, line[:min(len(line), mostQuoted-len(r.quoted))]...)
		_, _ = r.terminal.Write(line) // a closed terminal must not stop the game
	}
	return len(text), nil
}
