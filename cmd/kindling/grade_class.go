package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/kindling/internal/grade/native"
	"example.com/kindling/internal/grade/report"
	"example.com/kindling/internal/grade/submission"
)

// findClass also makes job one for Go, if that is all there is and nothing else was asked for.
func (f *gradeFlags) findClass(job *native.Job, inputs []submission.Input) (*submission.Class, error) {
	class, err := f.find(*job, inputs)
	if err == nil && job.Command == nil && !job.IsLab() && f.match == nil && f.format != "gradescope" && (!class.HasPrograms() || isAllGo(inputs)) {
		inGo := *job
		inGo.Command = native.Command{"go", "run", "."}
		other, otherErr := f.find(inGo, inputs)
		if otherErr != nil || hasGo(other) {
			class.Close()
			*job = inGo
			return other, otherErr
		}
		other.Close()
	}
	if err == nil && len(class.Submissions) == 0 {
		class.Close()
		return nil, fmt.Errorf("there is no submission in %s; --exec grades other languages, and --match other names", inputs[0].Path)
	}
	return class, err
}

// hasGo does not count a file of another name, which is a program only because the teacher named it.
func hasGo(class *submission.Class) bool {
	return slices.ContainsFunc(class.Submissions, func(s submission.Submission) bool {
		return s.Problem == nil && strings.HasSuffix(strings.ToLower(s.Files[0].Name), ".go")
	})
}

func isAllGo(inputs []submission.Input) bool {
	return !slices.ContainsFunc(inputs, func(input submission.Input) bool { return !strings.HasSuffix(input.Name, ".go") })
}

func (f *gradeFlags) find(job native.Job, inputs []submission.Input) (*submission.Class, error) {
	kind := job.Kind()
	kind.Single = f.format == "gradescope"
	if f.match != nil {
		kind.Patterns = f.match
	}
	class, err := submission.Find(inputs, kind)
	if doubt, ok := errors.AsType[*submission.Ambiguity](err); ok {
		err = fmt.Errorf("%w.\nGive --depth %d if it is one pupil's, or --depth %d if it holds several pupils' work", err, doubt.Depth, doubt.Depth+1)
	}
	return class, err
}

// tell writes what the report will not show, and refuses a gradebook that would be empty.
func (f *gradeFlags) tell(notes io.Writer, class *submission.Class) error {
	for _, note := range class.Notes() {
		fmt.Fprintln(notes, report.Printable(note))
	}
	sites := []submission.Site{submission.Canvas, submission.Moodle}
	i := slices.IndexFunc(sites, func(site submission.Site) bool { return strings.EqualFold(string(site), f.format) })
	if i < 0 {
		return nil
	}
	unlisted := report.Unlisted(sites[i], class.Learners)
	if len(unlisted) == len(class.Learners) {
		return fmt.Errorf("%s's gradebook needs the pupils' ids, which only its own zip gives; use --format csv", sites[i])
	}
	if unlisted != nil {
		fmt.Fprintf(notes, "Not in the file, as %s gave no id for them: %q\n", sites[i], unlisted)
	}
	return nil
}
