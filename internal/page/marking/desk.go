// Package marking marks a class in the page, with the code that the command uses. A worker reads
// the teacher's files (Read), other workers run the programs, and the Desk reaches every mark.
package marking

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/runner"
)

// Copier is Exercise.ForClass, run in the page.
type Copier func(e *learn.Exercise, seed uint64) (*learn.Exercise, error)

// Desk is a class that is being marked.
type Desk struct {
	jobs   *runner.Jobs
	copier Copier

	sources []*Source
	source  *Source
	unit    string // "" for all of the source
	// The hand-ins suggest what the teacher has not chosen, until there are marks.
	sourceChosen, unitChosen bool

	seed   uint64
	task   grade.Task
	taskID string                  // changes with the pack, the unit and the seed
	suites map[string]*learn.Suite // of the exercises that are settled
	// tried keeps the results for the task by a learner's programs, so that late work leaves the rest alone.
	tried map[string][][]grade.Row

	inputs   []Input
	findings *Findings // nil until the inputs have been read
	learners []*learner

	points     float64 // of a full mark, in a gradebook
	downloaded bool    // the marks, as they are now
}

// NewDesk starts with no class. Call Offer before anything else.
func NewDesk(jobs *runner.Jobs, copier Copier) *Desk {
	return &Desk{jobs: jobs, copier: copier, points: 100}
}

// newSeed is short enough to write down.
func newSeed() uint64 { return 100_000 + rand.Uint64N(900_000) }

// SetSeed takes the seed as it was typed.
func (d *Desk) SetSeed(typed string) error {
	seed, err := strconv.ParseUint(strings.TrimSpace(typed), 10, 64)
	if err != nil {
		return fmt.Errorf("the seed must be a whole number such as 4711, not %.24q", typed)
	}
	if seed == d.seed {
		return nil
	}
	d.seed = seed
	return d.setTask(d.source, d.unit)
}

// setTask drops all that was found for another task.
func (d *Desk) setTask(source *Source, unit string) error {
	task, err := source.task(unit)
	if err != nil {
		return fmt.Errorf("cannot mark by %s: %w", source.title(), err)
	}
	task.Seed = d.seed
	d.source, d.unit, d.task = source, unit, task
	d.taskID = game.LevelID(fmt.Append(source.pack.JSON(), d.seed, "/", unit))
	d.suites, d.tried = map[string]*learn.Suite{}, map[string][][]grade.Row{}
	d.readAgain()
	return nil
}

func (d *Desk) readAgain() { d.findings, d.learners, d.downloaded = nil, nil, false }

// Clear forgets the class.
func (d *Desk) Clear() {
	d.inputs, d.sourceChosen, d.unitChosen = nil, d.source.Origin == File, false
	clear(d.tried)
	d.readAgain()
}

var errNotThere = errors.New("that is no longer part of the class")
