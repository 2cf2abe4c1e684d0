package learn

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/games"
	"example.com/kindling/internal/learn/lang"
)

const (
	version      = 1
	mostBytes    = 8 << 20
	mostCases    = 1000
	defaultCalls = 20_000
	mostCalls    = 1_000_000
	mostTicks    = 100_000
)

var exerciseFields = strings.Fields("version id title idea text starter function game allow worlds seeds generate count cases goal over_par calls ticks")

// Read reads a file that holds one exercise, or a pack with some. Errors start with name.
func Read(name string, data []byte) ([]*Exercise, error) {
	pack, err := games.ReadPack(name, data)
	if err != nil {
		return nil, err
	}
	exercises, err := ParseAll(pack.Exercises)
	if len(pack.Exercises) == 0 {
		err = errors.New(`there is no exercise in it; one needs an "id", a "game" and "worlds"`)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return exercises, nil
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
	if err = cmp.Or(err, checkFields(fields, exerciseFields), e.checkNames(), e.checkNumbers()); err != nil {
		return nil, err
	}
	e.Title, e.Calls, e.game = cmp.Or(e.Title, e.ID), cmp.Or(e.Calls, defaultCalls), gamesByID()[e.GameID]
	if err := e.checkGame(); err != nil {
		return nil, err
	}
	e.bindCommands()
	return e, e.listCases()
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

func sortedKeys[V any](m map[string]V) []string {
	keys := make([]string, 0, len(m))
	for key := range m {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	return keys
}

func unknown(what, name string, known []string) error {
	if near := lang.Nearest(name, known); near != "" {
		return fmt.Errorf("unknown %s %.40q; did you mean %q?", what, name, near)
	}
	return fmt.Errorf("unknown %s %.40q; choose from %s", what, name, strings.Join(known, ", "))
}

func (e *Exercise) checkNames() error {
	switch {
	case e.ID == "" || len(e.ID) > 64 || strings.Trim(e.ID, "abcdefghijklmnopqrstuvwxyz0123456789-_") != "":
		return fmt.Errorf(`"id" is %.70q, but must be 1 to 64 small letters, digits and hyphens, like "first-maze"`, e.ID)
	case e.Function != "" && !lang.IsName(e.Function):
		return fmt.Errorf(`"function" is %.40q, but must be just a name, like "movePlayer"`, e.Function)
	case e.GameID != "" && gamesByID()[e.GameID] == nil:
		return unknown("game", e.GameID, sortedKeys(gamesByID()))
	case e.Generate != "" && generators[e.Generate].make == nil:
		return unknown("generator", e.Generate, sortedKeys(generators))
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
	if (e.Generate == "") != (e.Count == 0) {
		return errors.New(`"generate" and "count" go together, like "generate": "games", "count": 100`)
	}
	if total := e.size(); total == 0 {
		return errors.New(`there is nothing to check: give "worlds", "seeds", "generate" or "cases"`)
	} else if total > mostCases {
		return fmt.Errorf("there are %d worlds and cases, but the limit is %d", total, mostCases)
	}
	return cmp.Or(within("count", e.Count, mostCases), within("calls", e.Calls, mostCalls),
		within("ticks", e.Ticks, mostTicks), within("over_par", *cmp.Or(e.OverPar, new(0)), mostCalls))
}

func (e *Exercise) size() int { return len(e.Worlds) + len(e.Cases) + len(e.Seeds) + e.Count }

func (e *Exercise) checkGame() error {
	maker := generators[e.Generate]
	switch {
	case e.Function == "" && (len(e.Cases) > 0 || e.Ticks > 0 || maker.calls):
		return errors.New(`"function" is missing: name the function that the learner writes`)
	case e.game == nil && (e.size() > len(e.Cases) || len(e.Allow) > 0 || e.Ticks > 0):
		return errors.New(`"game" is missing: give "firegrid", "crystals" or "fireplane"`)
	case e.Ticks > 0 && len(e.Cases) > 0:
		return errors.New(`"ticks" and "cases" do not go together`)
	case e.game == nil:
		return nil
	case maker.game != "" && maker.game != e.GameID:
		return fmt.Errorf(`the generator %q is for the game %q, but "game" is %q`, e.Generate, maker.game, e.GameID)
	case e.Ticks > 0 && e.game.Tick == nil:
		return fmt.Errorf(`"ticks" needs a game with a clock, and %s has none`, e.game.Title)
	}
	known := CommandsOf(e.GameID).Names()
	for _, name := range e.Allow {
		if !slices.Contains(known, name) {
			return fmt.Errorf(`"allow": %w`, unknown("command", name, known))
		}
	}
	return nil
}
