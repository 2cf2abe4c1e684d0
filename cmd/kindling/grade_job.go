package main

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"example.com/kindling/internal/grade/native"
	"example.com/kindling/internal/learn"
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
	flags.Uint64Var(&f.seed, "seed", 0, "any number but 0 picks worlds that pupils have not seen")
	flags.StringVar(&f.exec, "exec", "", "the `command` that runs a program, with {} for its file")
	flags.StringArrayVar(&f.match, "match", nil, "in folders and zips, grade the files named like this `pattern`")
	flags.IntVar(&f.through, "through", len(lab.Titles), "the last `step` of the lab to grade")
	flags.DurationVar(&f.settings.Time, "time", native.Defaults().Time, "processor time for one world or step")
	f.memory = sizeOf(native.Defaults().Memory, humanize.IBytes)
	flags.Var(&f.memory, "memory", "memory for one program")
	flags.StringArrayVar(&f.settings.Read, "allow-read", nil, "a `path` that programs may read, such as your own library")
	flags.Float64Var(&f.points, "points", 100, "what a full mark is worth on Gradescope, Canvas or Moodle")
}

// job checks the options, and finds what name stands for.
func (f *jobFlags) job(cmd *cobra.Command, name string) (job native.Job, set assignment, err error) {
	job = native.Job{Settings: f.settings}
	job.Memory = f.memory.bytes
	if err := f.checkRanges(); err != nil {
		return job, set, err
	}
	set, err = readAssignment(name)
	switch given := cmd.Flags().Changed; {
	case err != nil:
	case set.IsLab() && (given("exec") || given("seed")):
		err = errors.New("the lab has fixed checks and its own languages, so --exec and --seed do not go with it")
	case set.IsLab():
		set.Exercises[0] = learn.LabThrough(f.through)
	case given("through"):
		err = errors.New("--through is for " + learn.LabID)
	case given("exec"):
		job.Command, err = native.ParseCommand(f.exec)
	}
	job.Task = set.Task
	job.Seed = f.seed
	if set.file != "" {
		job.Secrets = append(job.Secrets, set.file) // It may hold the answers.
	}
	if err == nil && f.seed != 0 && !slices.ContainsFunc(job.Exercises, (*learn.Exercise).Varies) {
		fmt.Fprintf(cmd.ErrOrStderr(), "--seed changes nothing here: all the worlds of %s are listed.\n", strings.Join(job.IDs(), ", "))
	}
	return job, set, err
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
