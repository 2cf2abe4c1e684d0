package main

import (
	"cmp"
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
	"example.com/kindling/internal/grade/report/webpage"
	"example.com/kindling/internal/grade/submission"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/languages"
)

func init() { register(gradeCommand) }

var reportFormats = []string{"text", "json", "csv", "html", "canvas", "moodle", "feedback", "gradescope"}

var formatsByEnding = map[string]string{".json": "json", ".csv": "csv", ".html": "html", ".htm": "html", ".zip": "feedback"}

type gradeFlags struct {
	jobFlags
	format, output string
	jobs, depth    int
}

func gradeCommand() *cobra.Command {
	var f gradeFlags
	command := &cobra.Command{
		Use:   "grade EXERCISE|PACK PATH...",
		Short: "Grade a class's programs, by the checks that pupils see",
		Long: `Grade each submission in some files, folders or zips.

EXERCISE is the id of a built-in exercise, a file with your own, a Karel world, or
fireplane-lab. PACK is a file with several exercises, or "course", and gives a row
for each learner and exercise. PACK#PART picks an exercise by its id, or a unit by
its title or number. Hand-in files and programs in the page's languages need no
option; --exec runs others. Ctrl-C keeps the rows that are finished.
The exit status is 0 if all passed, and 1 if any did not.`,
		Example: `  kindling grade move-player submissions.zip
  kindling grade put-out-fires class/ --seed 4711 -o marks.csv
  kindling grade pack.json#maze class/ -o report.html
  kindling grade week3.json submissions.zip --format canvas -o import.csv
  kindling grade course#2 class/ -o feedback.zip
  kindling grade put-out-fires class/ --exec 'ruby {}'
  kindling grade fireplane-lab labs.zip --through 6`,
		Args: cobra.MinimumNArgs(2),
		RunE: f.run,
	}
	f.register(command)
	flags := command.Flags()
	flags.StringVar(&f.format, "format", "", strings.Join(reportFormats, ", ")+" (default: by the ending of --output, or text)")
	flags.StringVarP(&f.output, "output", "o", "-", "the file to write")
	flags.IntVar(&f.depth, "depth", 0, "each file or folder this many `levels` below a PATH is one pupil's (default: go by the names)")
	flags.IntVar(&f.jobs, "jobs", runtime.GOMAXPROCS(0), "how many submissions to grade at once")
	flags.BoolVar(&f.settings.InContainer, "in-container", false, "this is a container with nothing to lose: run programs even if they cannot be confined")
	return command
}

// check also chooses the format, if none was given.
func (f *gradeFlags) check() error {
	if f.format == "" {
		f.format = cmp.Or(formatsByEnding[strings.ToLower(path.Ext(f.output))], "text")
	}
	switch {
	case !slices.Contains(reportFormats, f.format):
		return fmt.Errorf("there is no format %q: choose from %s", f.format, strings.Join(reportFormats, ", "))
	case f.format == "feedback" && f.output == "-":
		return errors.New("the feedback sheets come in a zip; name it, like -o feedback.zip")
	case f.jobs < 1 || f.jobs > 1024:
		return fmt.Errorf("--jobs is %d, but must be from 1 to 1024", f.jobs)
	case f.depth < 0:
		return fmt.Errorf("--depth is %d, but must be 0 or more", f.depth)
	}
	return nil
}

func (f *gradeFlags) run(cmd *cobra.Command, args []string) error {
	job, _, err := f.job(cmd, args[0])
	if err := errors.Join(err, f.check()); err != nil {
		return err
	}
	paths := native.Expand(args[1:])
	job.Secrets, job.Replays = append(job.Secrets, paths...), f.format == "html"
	inputs, err := native.Inputs(paths)
	if err != nil {
		return err
	}
	for i := range inputs {
		if cmd.Flags().Changed("depth") {
			inputs[i].Depth = &f.depth
		}
	}
	class, err := f.findClass(&job, inputs)
	if err != nil {
		return err
	}
	defer class.Close()
	if err := checkNotWork(f.output, inputs, class); err != nil {
		return err
	}
	if err := f.tell(cmd.ErrOrStderr(), class); err != nil {
		return err
	}
	return f.mark(cmd, job, class)
}

// mark grades a class and writes the report. After a fault of the machine it writes none.
func (f *gradeFlags) mark(cmd *cobra.Command, job native.Job, class *submission.Class) error {
	var html []byte
	if job.Replays && !job.IsLab() {
		whole, err := page.HTML(cmd.ErrOrStderr())
		if err != nil {
			return err
		}
		html = page.WithLanguages(whole, languages.Default().ID)
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // A closed pipe is then an error, and we still clean up.
	job, err := job.Settled(ctx)
	if err != nil {
		return err
	}
	grader, err := job.Grader(ctx, class.Submissions)
	if err != nil {
		return err
	}
	defer grader.Close()
	out, err := createReport(f.output)
	if err != nil {
		return err
	}
	defer out.discard()
	tally, err := f.gradeAll(ctx, grader, class.Submissions, f.writer(out, job.Task, class, html))
	if ctx.Err() != nil && tally.Graded < tally.Expected {
		name, err := out.keepPart()
		return cmp.Or(err, fmt.Errorf("stopped after %d of %d submissions, which are in %s", tally.Graded, tally.Expected, name))
	}
	if err != nil {
		return err
	}
	if err := out.keep(); err != nil {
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

func (f *gradeFlags) writer(out io.Writer, task grade.Task, class *submission.Class, html []byte) report.Writer {
	switch f.format {
	case "json":
		return report.JSON(out)
	case "csv":
		return report.CSV(out, task)
	case "html":
		return webpage.New(out, task, html)
	case "canvas":
		return report.Canvas(out, task, f.points)
	case "moodle":
		return report.Moodle(out, task, f.points)
	case "feedback":
		return report.Feedback(out, task)
	case "gradescope":
		return report.Gradescope(out, task, f.points)
	}
	return report.Text(out, task, class.Submissions)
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
	if err != nil && ctx.Err() == nil {
		return tally, err
	}
	return tally, writer.End(tally)
}
