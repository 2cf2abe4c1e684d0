// Package native runs a class's programs, each in a process of its own, and has
// them judged by the checks that learners see.
package native

import (
	"context"

	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/grade/submission"
)

// Job says what to grade by.
type Job struct {
	grade.Task
	Command Command // nil for JavaScript on the embedded engine
	Settings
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
