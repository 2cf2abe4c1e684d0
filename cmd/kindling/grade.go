package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"example.com/kindling/internal/build/page"
	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/grade/native"
	"example.com/kindling/internal/grade/report"
	"example.com/kindling/internal/grade/submission"
	"example.com/kindling/internal/learn"
)

func init() { register(gradeCommand) }

var reportFormats = []string{"text", "json", "csv", "html", "gradescope"}

type gradeFlags struct {
	jobFlags
	format, output string
	jobs           int
}

func gradeCommand() *cobra.Command {
	var f gradeFlags
	command := &cobra.Command{
		Use:   "grade EXERCISE PATH...",
		Short: "Grade a class's programs, by the checks that learners see",
		Long: `Grade each submission in some files, folders or zips.

EXERCISE is the id of a built-in exercise, a file with your own (FILE#ID picks
one from a pack), or fireplane-lab. Programs are JavaScript unless --exec says
how to run them. Ctrl-C keeps the rows that are finished.
The exit status is 0 if all passed, and 1 if any did not.`,
		Example: `  kindling grade move-player submissions.zip
  kindling grade put-out-fires class/ --seed 4711 -o marks.csv
  kindling grade pack.json#maze class/ -o report.html
  kindling grade put-out-fires class/ --exec 'python3 {}'
  kindling grade fireplane-lab labs.zip --through 6`,
		Args: cobra.MinimumNArgs(2),
		RunE: f.run,
	}
	f.register(command)
	flags := command.Flags()
	flags.StringVar(&f.format, "format", "", strings.Join(reportFormats, ", ")+" (default: by the ending of --output, or text)")
	flags.StringVarP(&f.output, "output", "o", "-", "the file to write")
	flags.IntVar(&f.jobs, "jobs", runtime.GOMAXPROCS(0), "how many submissions to grade at once")
	flags.BoolVar(&f.settings.InContainer, "in-container", false, "this is a container with nothing to lose: run programs even if they cannot be confined")
	return command
}

func (f *gradeFlags) check() error {
	if ending := strings.ToLower(strings.TrimPrefix(path.Ext(f.output), ".")); f.format == "" && slices.Contains(reportFormats, ending) {
		f.format = ending
	} else if f.format == "" && ending == "htm" {
		f.format = "html"
	} else if f.format == "" {
		f.format = "text"
	}
	if !slices.Contains(reportFormats, f.format) {
		return fmt.Errorf("there is no format %q: choose from %s", f.format, strings.Join(reportFormats, ", "))
	} else if f.jobs < 1 || f.jobs > 1024 {
		return fmt.Errorf("--jobs is %d, but must be from 1 to 1024", f.jobs)
	}
	return nil
}

func (f *gradeFlags) run(cmd *cobra.Command, args []string) error {
	job, err := f.job(cmd, args[0])
	if err = errors.Join(err, f.check()); err != nil {
		return err
	}
	job.Secrets, job.Replays = append(job.Secrets, args[1:]...), f.format == "html"
	class, err := f.findClass(&job, args[1:], cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	defer class.Close()
	var html []byte
	if job.Replays && job.Exercise != nil {
		if html, err = page.HTML(cmd.ErrOrStderr()); err != nil {
			return err
		}
	}

	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // A closed pipe is then an error, and we still clean up.
	grader, err := job.Grader(ctx)
	if err != nil {
		return err
	}
	defer grader.Close()
	out, err := createFile(f.output)
	if err != nil {
		return err
	}
	tally, err := f.gradeAll(ctx, grader, class.Submissions, f.writer(out, job, class, html))
	if err = errors.Join(err, out.Close()); ctx.Err() != nil {
		return fmt.Errorf("stopped after %d of %d submissions, which are in the report", tally.Graded, tally.Expected)
	} else if err != nil {
		return err
	}
	if f.output != "-" {
		fmt.Fprintf(cmd.ErrOrStderr(), "Wrote %s. %v\n", f.output, tally)
	}
	if tally.Statuses[learn.Passed] < tally.Expected {
		return errVerdict
	}
	return nil
}

// findClass also makes job one for Go, if that is all there is and nothing else was asked for.
func (f *gradeFlags) findClass(job *native.Job, paths []string, notes io.Writer) (*submission.Class, error) {
	kind := job.Files()
	if f.match != nil {
		kind.Patterns = f.match
	}
	if f.format == "gradescope" {
		kind.Single = job.ID()
	}
	class, err := submission.Find(paths, kind)
	if err != nil {
		return nil, err
	}
	if job.Exercise != nil && job.Command == nil && kind.Single == "" && !class.Has(kind) && !slices.Contains(paths, "-") {
		inGo := *job
		inGo.Command = native.Command{"go", "run", "."}
		if other, err := submission.Find(paths, inGo.Files()); err == nil && other.Has(inGo.Files()) {
			class.Close()
			*job, class, kind = inGo, other, inGo.Files()
		} else if err == nil {
			other.Close()
		}
	}
	if n := len(class.Skipped); n > 0 {
		fmt.Fprintf(notes, "Not graded, as not named like %s: %q", strings.Join(kind.Patterns, " or "), class.Skipped[:min(n, 20)])
		if n > 20 {
			fmt.Fprintf(notes, " and %d more", n-20)
		}
		fmt.Fprintln(notes)
	}
	if len(class.Submissions) == 0 {
		class.Close()
		return nil, fmt.Errorf("there is no submission in %s; --exec grades other languages, and --match other names", paths[0])
	}
	return class, nil
}

func (f *gradeFlags) writer(out io.Writer, job native.Job, class *submission.Class, html []byte) report.Writer {
	switch f.format {
	case "json":
		return report.JSON(out)
	case "csv":
		return report.CSV(out, job.Task)
	case "html":
		return report.HTML(out, job.Task, html)
	case "gradescope":
		return report.Gradescope(out, job.Task, f.points)
	}
	return report.Text(out, class.Submissions)
}

// gradeAll writes the whole report, under a progress bar if someone is watching.
func (f *gradeFlags) gradeAll(ctx context.Context, grader native.Grader, submissions []submission.Submission, writer report.Writer) (report.Tally, error) {
	// A row of JSON ends in the middle of a line, which the bar would wipe out.
	sameScreen := f.output == "-" && term.IsTerminal(int(os.Stdout.Fd()))
	visible := term.IsTerminal(int(os.Stderr.Fd())) && (!sameScreen || f.format == "text")
	bar := progressbar.NewOptions(len(submissions),
		progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetVisibility(visible), progressbar.OptionSetDescription("Grading"),
		progressbar.OptionShowCount(), progressbar.OptionClearOnFinish(),
		progressbar.OptionSetRenderBlankState(true))
	var screen sync.Mutex
	advance := func() {
		screen.Lock()
		defer screen.Unlock()
		_ = bar.Add(1)
	}
	tally := report.Tally{Expected: len(submissions)}
	err := native.Run(ctx, grader, submissions, f.jobs, advance, func(row grade.Row) error {
		screen.Lock()
		defer screen.Unlock()
		if sameScreen && visible {
			_ = bar.Clear()
			defer func() { _ = bar.RenderBlank() }()
		}
		tally.Add(row)
		return writer.Row(row)
	})
	if visible {
		_ = bar.Clear()
	}
	if failed := writer.End(tally); err == nil {
		err = failed
	}
	return tally, err
}
