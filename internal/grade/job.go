package grade

import (
	"context"

	"example.com/kindling/internal/grade/submission"
	"example.com/kindling/internal/learn"
)

// Job says what to grade by.
type Job struct {
	Exercise *learn.Exercise // nil for the lab
	Seed     uint64
	Command  Command // nil for JavaScript on the embedded engine
	Through  int     // the lab's last step
	Settings
}

// ID names the exercise or the lab.
func (j Job) ID() string {
	if j.Exercise == nil {
		return LabID
	}
	return j.Exercise.ID
}

// Files says what counts as a submission.
func (j Job) Files() submission.Kind {
	switch {
	case j.Exercise == nil:
		return goFiles
	case j.Command != nil:
		return j.Command.files()
	}
	return javaScriptFiles
}

// NeedsGo reports whether the submissions are compiled with the Go on PATH.
func (j Job) NeedsGo() bool { return j.Exercise == nil || j.Command.isGo() }

// Grader gets ready to grade, or says what is missing.
func (j Job) Grader(ctx context.Context) (Grader, error) {
	switch {
	case j.Exercise == nil:
		return newLab(ctx, j.Through, j.Settings)
	case j.Command != nil:
		return newPrograms(ctx, j.Exercise, j.Seed, j.Command, j.Settings)
	}
	return newJavaScript(j.Exercise, j.Seed, j.Settings)
}
