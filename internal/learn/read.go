package learn

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/games"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/pack"
)

const (
	version      = 2
	longestID    = 64
	idLetters    = "abcdefghijklmnopqrstuvwxyz0123456789-_"
	mostBytes    = 8 << 20
	mostCases    = 1000
	defaultCalls = 20_000
	mostCalls    = 1_000_000
	mostTicks    = 100_000
)

// The fields of an exercise, by the version that brought them.
const (
	firstFields  = "version id title idea text starter function game allow worlds seeds generate count cases goal over_par calls ticks"
	secondFields = "unit hints languages toolbox answer wrong settled rules length"
)

// Read reads a file that holds one exercise, or a pack with some. Errors start with name.
func Read(name string, data []byte) ([]*Exercise, error) {
	p, err := games.ReadPack(name, data)
	if err != nil {
		return nil, err
	}
	exercises, err := ExercisesOf(p)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return exercises, nil
}

// ExercisesOf reads the exercises of a pack that must have some.
func ExercisesOf(p pack.Pack) ([]*Exercise, error) {
	if len(p.Exercises) == 0 {
		return nil, errors.New(`there is no exercise in it; one needs an "id", a "game" and "worlds"`)
	}
	return ParseAll(p.Exercises)
}

// ParseAll reads the exercises of a pack.
func ParseAll(sources []json.RawMessage) ([]*Exercise, error) {
	exercises := make([]*Exercise, len(sources))
	places := map[string]int{}
	for i, source := range sources {
		e, err := Parse(source)
		if err == nil && places[e.ID] > 0 {
			err = fmt.Errorf("exercise %d already has the id %q", places[e.ID], e.ID)
		}
		if err != nil && len(sources) > 1 {
			err = fmt.Errorf("exercise %d: %w", i+1, err)
		}
		if err != nil {
			return nil, err
		}
		exercises[i], places[e.ID] = e, i+1
	}
	return exercises, nil
}

// Parse reads one exercise from strict JSON, such as its Source.
func Parse(source []byte) (*Exercise, error) {
	if len(source) > mostBytes {
		return nil, fmt.Errorf("the exercise is larger than the limit of %d MB", mostBytes>>20)
	}
	e := &Exercise{Source: source}
	var fields map[string]json.RawMessage
	if err := game.Decode(source, &fields); err != nil {
		return nil, err
	}
	err := game.Decode(source, e)
	if e.Version > version {
		return nil, fmt.Errorf("this exercise has version %d and needs a newer Kindling; this one reads version %d", e.Version, version)
	}
	err = cmp.Or(err, checkFields(fields, strings.Fields(firstFields+" "+secondFields)),
		e.checkNames(), e.checkNumbers(), e.checkPrograms(), e.Rules.check())
	if err != nil {
		return nil, err
	}
	if e.Version == 0 && checkFields(fields, strings.Fields(firstFields)) != nil {
		e.Version = 2
	}
	e.Version, e.Title, e.Calls = max(e.Version, 1), cmp.Or(e.Title, e.ID), cmp.Or(e.Calls, defaultCalls)
	e.game = games.Find(e.GameID)
	for _, step := range []func() error{e.findGenerator, e.checkGame, e.takeGoal, e.listCases, e.checkSize, e.checkSamples} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	e.bindCommands()
	return e, nil
}

// Outline reads what it can of an exercise that may be unfinished: its words, programs and commands, but no cases.
func Outline(source []byte) *Exercise {
	e := &Exercise{Source: source}
	_ = json.Unmarshal(source, e) // Parse says what is wrong.
	e.Version, e.game = cmp.Or(e.Version, version), games.Find(e.GameID)
	e.bindCommands()
	return e
}

// checkFields names the first field, in alphabetical order, that is not known.
func checkFields(fields map[string]json.RawMessage, known []string) error {
	for _, name := range sortedKeys(fields) {
		if !slices.Contains(known, name) {
			return unknown("field", name, known)
		}
	}
	return nil
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

func unknown(what, name string, known []string) error {
	if near := lang.Nearest(name, known); near != "" {
		return fmt.Errorf("unknown %s %.40q; did you mean %q?", what, name, near)
	}
	return fmt.Errorf("unknown %s %.40q; choose from %s", what, name, strings.Join(known, ", "))
}

func (e *Exercise) checkNames() error {
	switch {
	case e.ID == "" || len(e.ID) > longestID || strings.Trim(e.ID, idLetters) != "":
		return fmt.Errorf(`"id" is %.70q, but must be 1 to 64 small letters, digits and hyphens, like "first-maze"`, e.ID)
	case e.Function != "" && !lang.IsName(e.Function):
		return fmt.Errorf(`"function" is %.40q, but must be just a name, like "movePlayer"`, e.Function)
	case e.GameID != "" && games.Find(e.GameID) == nil:
		return unknown("game", e.GameID, gameIDs())
	}
	return nil
}

func (e *Exercise) checkNumbers() error {
	within := func(field string, n, most int) error {
		if n < 0 || n > most {
			return fmt.Errorf("%q is %d, but must be from 0 to %d", field, n, most)
		}
		return nil
	}
	if least := max(len(e.Worlds)+len(e.Cases)+len(e.Seeds), e.Count); least > mostCases {
		return tooMany(least)
	}
	return cmp.Or(within("count", e.Count, mostCases), within("calls", e.Calls, mostCalls),
		within("ticks", e.Ticks, mostTicks), within("over_par", *cmp.Or(e.OverPar, new(0)), mostCalls))
}

func tooMany(total int) error {
	return fmt.Errorf("there are %d worlds and cases, but the limit is %d", total, mostCases)
}

func (e *Exercise) checkGame() error {
	needsGame := len(e.Worlds)+len(e.Seeds)+len(e.Allow)+e.Ticks > 0 || e.Generate != ""
	switch {
	case e.Generate != "" && e.Count == 0:
		return errCount
	case e.Function == "" && (len(e.Cases) > 0 || e.Ticks > 0 || e.generator.Calls):
		return errors.New(`"function" is missing: name the function that the learner writes`)
	case e.game == nil && needsGame:
		return fmt.Errorf(`"game" is missing: choose from %s`, strings.Join(gameIDs(), ", "))
	case e.Ticks > 0 && len(e.Cases) > 0:
		return errors.New(`"ticks" and "cases" do not go together`)
	case e.game == nil:
		return nil
	case e.Ticks > 0 && e.game.Tick == nil:
		return fmt.Errorf(`"ticks" needs a game with a clock, and %s has none`, e.game.Title)
	}
	return checkChoices("allow", "command", e.Allow, CommandsOf(e.GameID).Names())
}

var errCount = errors.New(`"generate" and "count" go together, like "generate": "games", "count": 100; "count" also suits a world that has "vary"`)

// takeGoal reads the goal of the worlds that a game makes.
func (e *Exercise) takeGoal() (err error) {
	if len(e.Seeds) > 0 || e.Generate != "" {
		e.goal, err = e.readGoal(string(e.Goal))
	}
	return err
}

func (e *Exercise) checkSize() error {
	switch total := e.size(); {
	case e.Count > 0 && len(e.series) == 0:
		return errCount
	case total == 0:
		return errors.New(`there is nothing to check: give "worlds", "seeds", "generate" or "cases"`)
	case total > mostCases:
		return tooMany(total)
	case e.Settled != nil && len(e.Settled.Goals) != total:
		return errors.New(`"settled" does not fit the worlds: make the class's copy again from the teacher's`)
	}
	return nil
}

// checkSamples tries the goal on a world of each kind that is not listed, and sees that an answer is there to decide what is left to it.
func (e *Exercise) checkSamples() error {
	samples := e.samples()
	for _, c := range samples[len(e.listed):] {
		if err := e.checkGoal(c); err != nil {
			return err
		}
	}
	e.needsAnswer = slices.ContainsFunc(samples, isOpen)
	if e.needsAnswer && len(e.Answer) == 0 && e.Settled == nil {
		return ErrNoAnswer
	}
	return nil
}

// ErrNoAnswer is the error for an exercise whose goal nothing decides.
var ErrNoAnswer = errors.New(`"goal" is what the answer leaves behind, but "answer" is missing`)
