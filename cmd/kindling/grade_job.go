package main

import (
	"errors"
	"fmt"
	"os"
	"path"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/grade/native"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/lab"
)

// jobFlags are the options that decide a grade. "kindling gradescope" hands them on.
type jobFlags struct {
	settings native.Settings
	seed     uint64
	exec     string
	match    []string
	through  int
	memory   size
	points   float64
}

func (f *jobFlags) register(command *cobra.Command) {
	flags := command.Flags()
	flags.Uint64Var(&f.seed, "seed", 0, "any number but 0 picks worlds that learners have not seen")
	flags.StringVar(&f.exec, "exec", "", "the `command` that runs a program, with {} for its file")
	flags.StringArrayVar(&f.match, "match", nil, "in folders and zips, grade the files named like this `pattern`")
	flags.IntVar(&f.through, "through", len(lab.Titles), "the last `step` of the lab to grade")
	flags.DurationVar(&f.settings.Time, "time", 2*time.Second, "processor time for one world or step")
	f.memory = sizeOf(256<<20, humanize.IBytes)
	flags.Var(&f.memory, "memory", "memory for one program")
	flags.StringArrayVar(&f.settings.Read, "allow-read", nil, "a `path` that programs may read, such as your own library")
	flags.Float64Var(&f.points, "points", 100, "what a full mark is worth on Gradescope")
}

// job checks the options, and finds the exercise that name stands for.
func (f *jobFlags) job(cmd *cobra.Command, name string) (job native.Job, err error) {
	job = native.Job{Task: grade.Task{Seed: f.seed, Through: f.through}, Settings: f.settings}
	job.Memory = f.memory.bytes
	if err := f.checkRanges(); err != nil {
		return job, err
	}
	given := cmd.Flags().Changed
	if name == grade.LabID {
		if given("exec") || given("seed") {
			return job, errors.New("the lab is in Go and has fixed checks, so --exec and --seed do not go with it")
		}
		return job, nil
	} else if given("through") {
		return job, errors.New("--through is for " + grade.LabID)
	}
	if given("exec") {
		if job.Command, err = native.ParseCommand(f.exec); err != nil {
			return job, err
		}
	}
	if job.Exercise, err = findExercise(name); err == nil && f.seed != 0 && job.Exercise.Count == 0 {
		fmt.Fprintf(cmd.ErrOrStderr(), "--seed changes nothing here: %s lists all its worlds.\n", job.ID())
	}
	return job, err
}

func (f *jobFlags) checkRanges() error {
	switch {
	case f.through < 1 || f.through > len(lab.Titles):
		return fmt.Errorf("--through is %d, but the steps go from 1 to %d", f.through, len(lab.Titles))
	case f.settings.Time <= 0 || f.settings.Time > time.Hour:
		return fmt.Errorf("--time is %v, but must be above 0 and at most 1h", f.settings.Time)
	case f.memory.bytes < 128e6:
		return fmt.Errorf("--memory is %s, but must be at least 128 MB", f.memory.text)
	case !(f.points > 0 && f.points <= 1e6):
		return fmt.Errorf("--points is %v, but must be above 0 and at most a million", f.points)
	}
	for _, pattern := range f.match {
		if _, err := path.Match(pattern, ""); err != nil || strings.Contains(pattern, "/") {
			return fmt.Errorf("--match is %q, but must be a pattern for a file's name, like '*.rb'", pattern)
		}
	}
	return nil
}

// findExercise reads an EXERCISE argument: a built-in id, FILE, or FILE#ID.
func findExercise(name string) (*learn.Exercise, error) {
	builtin, unknown := learn.Find(learn.Builtin(), name)
	if unknown == nil {
		return builtin, nil
	}
	file, id := name, ""
	if _, err := os.Stat(name); err != nil && name != "-" {
		if at := strings.LastIndexByte(name, '#'); at >= 0 {
			file, id = name[:at], name[at+1:]
		} else if lang.Nearest(name, []string{grade.LabID}) != "" {
			return nil, fmt.Errorf("unknown exercise %q; did you mean %q?", name, grade.LabID)
		} else if !strings.ContainsAny(name, `./\`) {
			return nil, unknown
		}
	}
	file, data, err := readFile(file)
	if err != nil {
		return nil, err
	}
	exercises, err := learn.Read(file, data)
	switch {
	case err != nil:
		return nil, err
	case id != "":
		return learn.Find(exercises, id)
	case len(exercises) > 1:
		ids := make([]string, len(exercises))
		for i, e := range exercises {
			ids[i] = e.ID
		}
		return nil, fmt.Errorf("%s has several exercises; name one like %[1]s#%s, from %s", file, ids[0], strings.Join(ids, ", "))
	}
	return exercises[0], nil
}
