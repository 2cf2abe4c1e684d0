package learn

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"

	"example.com/kindling/game"
	"example.com/kindling/world"
)

// Case is one test of a program. Its world knows its goal.
type Case struct {
	game.Case
	Name string // "World 3" or "Case 3"
}

// Suite is the cases of an exercise for one seed. It makes each case once, when
// it is first needed, and any number of goroutines may share it.
type Suite struct {
	Exercise *Exercise
	Seed     uint64
	cases    []func() Case
}

// Suite returns e's cases. Seed 0 gives those that learners see; any other changes the generated
// and the varied ones. A class copy whose goals are Settled has only the cases of that seed.
func (e *Exercise) Suite(seed uint64) *Suite {
	if e.Settled != nil {
		seed = e.Settled.Seed
	}
	s := &Suite{Exercise: e, Seed: seed, cases: make([]func() Case, e.size())}
	for i := range s.cases {
		s.cases[i] = sync.OnceValue(func() Case { return e.finishCase(e.makeCase(seed, i), i) })
	}
	return s
}

// Len counts the cases.
func (s *Suite) Len() int { return len(s.cases) }

// Case returns case i, counted from 0.
func (s *Suite) Case(i int) Case { return s.cases[i]() }

// Varies reports whether another seed gives other cases.
func (e *Exercise) Varies() bool { return len(e.series) > 0 && e.Settled == nil }

func (e *Exercise) size() int { return len(e.listed) + len(e.Seeds) + len(e.series)*e.Count }

func (e *Exercise) makeCase(seed uint64, i int) game.Case {
	if i < len(e.listed) {
		return e.listed[i]
	}
	i -= len(e.listed)
	if i < len(e.Seeds) {
		return e.withGoal(game.Case{World: e.game.New(e.Seeds[i])})
	}
	i -= len(e.Seeds)
	if seed != 0 {
		// Far from the seeds that learners see, and from those of the next seed.
		mixed := world.NewRand(seed)
		seed = mixed.Uint64()>>12 | 1<<32
	}
	return e.series[i/e.Count](i%e.Count, seed+uint64(i)+1)
}

// finishCase gives case i what the answer decided, its par and its name.
func (e *Exercise) finishCase(c game.Case, i int) Case {
	if e.IsLab() {
		return Case{c, fmt.Sprint("Step ", i+1)}
	}
	if e.Settled != nil && isOpen(c) {
		c = e.aim(settledCase(c, e.Settled.Goals[i]))
	}
	if c.Want != "" {
		return Case{c, fmt.Sprint("Case ", i+1)}
	}
	if par := e.game.Teaching.Par; c.Par == 0 && par != nil && !isOpen(c) {
		c.Par = par(c.World, c.Goal)
	}
	return Case{c, fmt.Sprint("World ", i+1)}
}

// isOpen reports whether the answer has yet to decide some of a case's goal.
func isOpen(c game.Case) bool {
	return c.Want == wantByAnswer || c.Want == "" && len(openFields(c.Goal)) > 0
}

func settledCase(c game.Case, left json.RawMessage) game.Case {
	var fields game.Goal
	if c.Want == wantByAnswer {
		c.Want = game.JSON(left)
	} else if json.Unmarshal(left, &fields) == nil && fields != nil {
		c.Goal = overlay(stated(c.Goal), fields)
	}
	return c
}

// samples returns the listed cases, and one from each other source.
func (e *Exercise) samples() []game.Case {
	cases := slices.Clone(e.listed)
	if len(e.Seeds) > 0 {
		cases = append(cases, e.makeCase(0, len(e.listed)))
	}
	for i := range e.series {
		cases = append(cases, e.makeCase(0, len(e.listed)+len(e.Seeds)+i*e.Count))
	}
	return cases
}

// CallText writes the call that a case makes, as a learner could type it.
func (e *Exercise) CallText(c Case) string {
	return e.Function + "(" + showArguments(c.Args) + ")"
}

// Heading names case i in a few words, such as "World 3 · goTo(8, 5)".
func (s *Suite) Heading(i int) string {
	e, c := s.Exercise, s.Case(i)
	name := c.Name
	if s.Len() == 1 {
		name = e.Title
	}
	if c.Args == "[]" {
		return name
	}
	if last := strings.LastIndexByte(c.Args, ','); len(c.Args) > 24 && len(c.Args)-last < 12 {
		return fmt.Sprintf("%s · %s(…, %s)", name, e.Function, c.Args[last+1:len(c.Args)-1])
	}
	return fmt.Sprintf("%s · %.40s", name, e.CallText(c))
}
