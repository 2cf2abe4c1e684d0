package learn_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/kindling/internal/learn"
)

const row = `{"width": 4, "height": 1, "player": [0, 0], "facing": "east", "object": [1, 0], "fires": [[3, 0]]}`

func read(t *testing.T, text string) *learn.Exercise {
	t.Helper()
	exercises, err := learn.Read("task.json", []byte(strings.ReplaceAll(text, "ROW", row)))
	if err != nil {
		t.Fatal(err)
	}
	return exercises[0]
}

func TestBadExercisesNameThePlaceAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		`{"id": "a", "game": "firegrid", "worlds": [ROW]`:                                                               "line 1, column",
		`{"grid": [[0, 7]], "start": [0, 0]}`:                                                                           "there is no exercise in it",
		`{"version": 3, "id": "a", "seeds": [1], "text": 3}`:                                                            "needs a newer Kindling",
		`{"game": "firegrid", "seeds": [1]}`:                                                                            `"id" is "", but must be`,
		`{"id": "My Task", "game": "firegrid", "seeds": [1]}`:                                                           `"id" is "My Task"`,
		`{"id": "a", "game": "fire grid", "seeds": [1]}`:                                                                `did you mean "firegrid"?`,
		`{"id": "a", "seeds": [1]}`:                                                                                     `"game" is missing`,
		`{"id": "a", "game": "firegrid", "seeds": [-1]}`:                                                                `"seeds" must be a whole number`,
		`{"id": "a", "game": "firegrid", "seeds": [1], "gaol": "win"}`:                                                  `unknown field "gaol"`,
		`{"id": "a", "game": "firegrid", "seeds": [1], "text": [1]}`:                                                    `must each be a string or a list of strings`,
		`{"id": "a", "game": "firegrid", "seeds": [1], "allow": ["turnleft"]}`:                                          `"allow": unknown command "turnleft"; did you mean "turnLeft"?`,
		`{"id": "a", "game": "firegrid", "seeds": [1], "goal": "finish"}`:                                               `"goal" must be "win", or`,
		`{"id": "a", "game": "firegrid", "seeds": [1], "goal": {"playr": [0, 0]}}`:                                      `did you mean "player"?`,
		`{"id": "a", "game": "firegrid", "seeds": [1], "goal": {"player": [10, 0]}}`:                                    `not an open cell`,
		`{"id": "a", "game": "firegrid", "seeds": [1], "goal": {"facing": "up"}}`:                                       `a direction is "north"`,
		`{"id": "a", "game": "firegrid", "seeds": [1], "goal": {"won": "yes"}}`:                                         `"won" is "yes", but a state has values like false`,
		`{"id": "a", "game": "firegrid", "seeds": [1], "function": "f(x)"}`:                                             `must be just a name`,
		`{"id": "a", "game": "firegrid", "seeds": [1], "function": "f", "ticks": 9}`:                                    `needs a game with a clock`,
		`{"id": "a", "game": "firegrid", "starter": ""}`:                                                                `there is nothing to check`,
		`{"id": "a", "game": "firegrid", "generate": "games"}`:                                                          `"generate" and "count" go together`,
		`{"id": "a", "game": "firegrid", "generate": "games", "count": 1001}`:                                           `the limit is 1000`,
		`{"id": "a", "game": "firegrid", "generate": "caves", "count": 1}`:                                              `is for the game "crystals"`,
		`{"id": "a", "game": "firegrid", "generate": "errands", "count": 1}`:                                            `"function" is missing`,
		`{"id": "a", "game": "firegrid", "worlds": [ROW, {"player": [20, 0]}]}`:                                         `world 2: the player at 20,0 is outside`,
		`{"id": "a", "game": "firegrid", "worlds": [{"player": [0, 0]}]}`:                                               `world 1: it cannot be won, because there is no fire`,
		`{"id": "a", "game": "firegrid", "goal": {}, "worlds": [{"player": [0,0], "wals": []}]}`:                        `world 1: unknown field "wals"; did you mean "walls"?`,
		`{"id": "a", "function": "f", "cases": [{"args": [1]}]}`:                                                        `case 1: "want" is missing`,
		`{"id": "a", "function": "f", "cases": [{"arg": [1], "want": 1}]}`:                                              `case 1: unknown field "arg"; did you mean "args"?`,
		`{"exercises": [{"id": "a", "game": "firegrid", "seeds": [1]}, {"id": "a", "game": "firegrid", "seeds": [2]}]}`: `exercise 2: exercise 1 already has the id "a"`,
	} {
		_, err := learn.Read("task.json", []byte(strings.ReplaceAll(text, "ROW", row)))
		if err == nil || !strings.HasPrefix(err.Error(), "task.json: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestTeachersExercises(t *testing.T) {
	for _, c := range []struct{ exercise, code, want string }{
		{"\ufeff// typed by hand\r\n{\"id\": \"a\", \"game\": \"firegrid\", \"worlds\": [ROW,],}", "moveObjectTo(3, 0)", "Passed 1 of 1. Actions: 4, which is par."},
		{`{"id": "a", "game": "firegrid", "worlds": [ROW], "over_par": 1}`, "turnLeft(); turnRight(); moveObjectTo(3, 0)", "reached in 6 actions, but the limit is 5"},
		{`{"id": "a", "game": "firegrid", "worlds": [ROW], "calls": 2}`, "pick(); pick(); pick()", "stopped after 2 calls"},
		{`{"id": "a", "game": "firegrid", "worlds": [ROW]}`, "moveObjectTo(3, 0); while (true) moveForward()", "Passed 1 of 1."},
		{`{"id": "a", "game": "firegrid", "worlds": [ROW], "goal": {"object": null}}`, "turnLeft()", "should be carrying the object"},
		{`{"id": "a", "game": "firegrid", "worlds": [ROW], "goal": {"facing": "west"}}`, "turnLeft()", `facing is "north", but should be "west"`},
		{`{"id": "a", "game": "firegrid", "function": "go", "worlds": [{"player": [0, 5], "args": [2], "goal": {"player": [0, 3]}}]}`, "function go(n) { while (n--) moveForward() }", "Passed 1 of 1."},
		{`{"id": "a", "game": "fireplane", "seeds": [1], "goal": {"plane": {"direction": "left"}}}`, `press("left"); tick(3)`, "Passed 1 of 1."},
		{`{"id": "a", "function": "f", "cases": [{"args": [0.1, 0.2], "want": 0.3}]}`, "f = (a, b) => a + b", "Passed 1 of 1."},
		{`{"id": "a", "function": "f", "cases": [{"want": null, "hint": "Think."}]}`, "f = () => NaN", "returned NaN, but should return null.\nThink."},
		{`{"id": "a", "function": "f", "cases": [{"want": {"a": [1, 2, 3]}}]}`, "f = () => ({b: 0, a: [1, 2, 4]})", "a[2] is 4, but should be 3"},
	} {
		report := check(read(t, c.exercise), 0, c.code)
		got := report.Summary()
		if worst := report.Worst(); worst != nil {
			got += " " + worst.Message
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%s\n got %s\nwant %s", c.exercise, got, c.want)
		}
	}
}

func TestTheManualsExamplesLoad(t *testing.T) {
	manual, err := os.ReadFile("../../docs/exercises.md")
	examples := regexp.MustCompile("(?s)```json\r?\n(.*?)```").FindAllSubmatch(manual, -1)
	if err != nil || len(examples) == 0 {
		t.Fatal("no examples: ", err)
	}
	for _, example := range examples {
		read(t, string(example[1]))
	}
}

func TestAnyMixOfFieldsIsRefusedOrCanBeChecked(t *testing.T) {
	fields := []string{
		`"game": "firegrid"`, `"game": "crystals"`, `"game": "fireplane"`, `"function": "f"`, `"ticks": 5`, `"seeds": [3]`,
		`"worlds": [` + row + `]`, `"worlds": [{"grid": [[0, 7]], "start": [0, 0]}]`, `"worlds": [null]`, `"cases": [{"want": 1}]`, `"cases": [null]`,
		`"generate": "games", "count": 2`, `"generate": "whole-moves", "count": 2`, `"generate": "trips", "count": 2`,
		`"goal": null`, `"goal": {"player": [0, 0]}`, `"allow": []`, `"allow": ["gameState"]`, `"text": null`, `"over_par": 0`,
	}
	rapid.Check(t, func(t *rapid.T) {
		chosen := rapid.SliceOfN(rapid.SampledFrom(fields), 2, 6).Draw(t, "fields")
		e, err := learn.Parse([]byte(`{"id": "a", ` + strings.Join(chosen, ", ") + "}"))
		if err != nil {
			return
		}
		report := check(e, 0, "function f() { gameState(); }")
		for _, v := range report.Verdicts {
			e.Suite(0).Replay(v)
			if v.Status != learn.Passed && v.Message == "" {
				t.Fatalf("no message in %+v", v)
			}
		}
	})
}
