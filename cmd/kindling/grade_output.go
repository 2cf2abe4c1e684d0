package main

import (
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/kindling/internal/grade/native/sandbox"
	"example.com/kindling/internal/grade/submission"
)

// reportFile is a report in the making. Nothing that is there already changes until it is kept.
type reportFile struct {
	io.WriteCloser
	target string
	draft  string // the file that is being written; "" for a stream, which cannot be taken back
}

func createReport(name string) (*reportFile, error) {
	info, err := os.Stat(name)
	if name == "-" || err == nil && (isStandardOutput(info) || !info.Mode().IsRegular()) {
		stream, err := createFile(name)
		return &reportFile{WriteCloser: stream, target: name}, err
	}
	target, mode := name, os.FileMode(0o644)
	if err == nil {
		target, mode = sandbox.Resolve(name), info.Mode().Perm()
	}
	draft, err := os.CreateTemp(filepath.Dir(target), ".kindling-report-")
	if err != nil {
		return nil, cannotWrite(name, err)
	}
	_ = draft.Chmod(mode) // Some file systems have no modes.
	return &reportFile{draft, target, draft.Name()}, nil
}

// discard does nothing once the report has been kept.
func (r *reportFile) discard() {
	_ = r.Close()
	if r.draft != "" {
		_ = os.Remove(r.draft)
	}
}

// keep puts a whole report in its place. If that is taken, as by a sheet that Excel has open, it goes beside it.
func (r *reportFile) keep() error {
	if err := r.Close(); err != nil || r.draft == "" {
		return cannotWrite(r.target, err)
	}
	failure := os.Rename(r.draft, r.target)
	if failure == nil {
		return nil
	}
	other := freeName(r.target, "new")
	if err := os.Rename(r.draft, other); err != nil {
		return cannotWrite(r.target, err)
	}
	return fmt.Errorf("cannot replace %s, which may be open in another program; the whole report is in %s", r.target, other)
}

// keepPart keeps the report of a stopped run, but never in place of an earlier one, and returns its name.
func (r *reportFile) keepPart() (string, error) {
	if r.draft == "" {
		return "the report", r.Close()
	}
	if _, err := os.Lstat(r.target); err == nil {
		r.target = freeName(r.target, "partial")
	}
	return r.target, r.keep()
}

// freeName returns marks-WORD.csv for marks.csv, with a number if that is taken.
func freeName(name, word string) string {
	ending := filepath.Ext(name)
	start := strings.TrimSuffix(name, ending) + "-" + word
	free := start + ending
	for n := 2; ; n++ {
		if _, err := os.Lstat(free); err != nil {
			return free
		}
		free = fmt.Sprint(start, "-", n, ending)
	}
}

// checkNotWork refuses to write over a file in one of the folders, unless the class has found it to be no learner's.
func checkNotWork(output string, inputs []submission.Input, class *submission.Class) error {
	if _, err := os.Stat(output); err != nil || output == "-" {
		return nil
	}
	for _, input := range inputs {
		within, err := filepath.Rel(sandbox.Resolve(input.Path), sandbox.Resolve(output))
		if input.FS == nil || err != nil || !filepath.IsLocal(within) {
			continue
		}
		listed := submission.Ignored{Path: filepath.ToSlash(within), Why: submission.TeachersFile}
		if len(inputs) > 1 {
			listed.Path = path.Join(input.Name, listed.Path)
		}
		if !slices.Contains(class.Ignored, listed) {
			return fmt.Errorf("cannot write %s: it is among the submissions, and would be lost; choose another name", output)
		}
	}
	return nil
}
