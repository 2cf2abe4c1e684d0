package audit_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/audit"
	"example.com/kindling/internal/testkit/learntest"
)

const (
	corridor = `"game": "garden", "worlds": [{"map": ["> . F"], "vary": [{"repeat": [1, 9], "columns": [1, 1]}]}]`
	piles    = `"game": "garden", "goal": {"seeds": []}, "worlds": [{"map": [">1 1"], "vary": [{"pile": [1, 4]}]}]`
	walker   = `"answer": "while (frontIsClear()) moveForward();"`
	crash    = `"rules": {"crash": true}`
)

func parse(t *testing.T, fields ...string) *learn.Exercise {
	t.Helper()
	e, err := learn.Parse([]byte(`{"id": "a", ` + strings.Join(fields, ", ") + "}"))
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestEachFaultIsFoundAndNamesItsWorld(t *testing.T) {
	for want, fields := range map[string][]string{
		"The answer in JavaScript fails in World 3.\n":                          {corridor, crash, `"answer": "for (let i = 0; i < 9 && frontIsClear(); i++) moveForward();"`},
		"The answer in JavaScript fails in World 1.\nLine 1: oops":              {corridor, `"goal": "answer", "answer": "oops()"`},
		"Wrong answer 1, in JavaScript, passes World 1 to World 20.":            {corridor, crash, walker, `"wrong": [{"program": "while (!atGoal()) moveForward();", "say": "No."}]`},
		"The starter in JavaScript already passes":                              {corridor, crash, walker, `"starter": "while (!atGoal()) moveForward();"`},
		"has a length of 2, but":                                                {corridor, crash, walker, `"length": 1`},
		"A blind charge, moveForward() again and again, passes World 1 to":      {corridor, walker},
		"A blind charge, move(\"d\") again and again, passes World 1.":          {`"game": "crystals", "worlds": [{"grid": [[0, 2, 7]], "start": [0, 0]}]`},
		"A program that does nothing passes":                                    {corridor, `"answer": "turnLeft(); turnRight();", "goal": {"facing": "answer", "player": [0, 0]}`},
		"A fixed route, the answer's in World 3, passes World 1 to World 20.":   {piles, `"answer": "while (seedsHere()) take(); moveForward(); while (seedsHere()) take();"`},
		"A function that always returns true passes Case 1 to Case 2. Add a ca": {`"function": "f", "cases": [{"args": [2], "want": true}, {"args": [4], "want": true}]`},
	} {
		result, err := audit.Exercise(parse(t, fields...), 1, learntest.Check)
		if err != nil || len(result.Faults) != 1 || !strings.Contains(result.Faults[0].Text, want) {
			t.Errorf("got %+v, %v\nwant %s", result.Faults, err, want)
		}
	}
}

func TestAnAnswerThatFitsOnlyTheWorldsThatLearnersSeeIsFound(t *testing.T) {
	e := parse(t, `"game": "firegrid", "function": "go", "generate": "trips", "count": 1`)
	source := fmt.Sprintf(`function go(x, y) { if (JSON.stringify([x, y]) !== %q) return;
		for (const [axis, way] of [[0, x > playerPosition()[0] ? "east" : "west"], [1, y > playerPosition()[1] ? "south" : "north"]]) {
			while (facing() !== way) turnLeft();
			while (playerPosition()[axis] !== [x, y][axis]) moveForward();
		} }`, e.Suite(0).Case(0).Args)
	e, _ = e.With(map[string]any{"answer": source})
	result, err := audit.Exercise(e, 5, learntest.Check)
	if err != nil || len(result.Faults) != 1 || !strings.Contains(result.Faults[0].Text, "World 1 of seed 5") || result.Faults[0].Board == "" {
		t.Errorf("%+v, %v", result, err)
	}
}

func TestASoundExerciseIsTriedOnManyUnseenWorlds(t *testing.T) {
	for _, goal := range []string{`"win"`, `"answer"`} {
		e := parse(t, corridor, crash, walker, `"goal": `+goal, `"wrong": [{"program": "moveForward();", "say": "Go on."}]`)
		result, err := audit.Exercise(e, 1, learntest.Check)
		if err != nil || len(result.Faults) > 0 || result.Worlds != 140 {
			t.Errorf("%+v, %v", result, err)
		}
	}
}

func TestTheMachinesFaultIsNotTheExercises(t *testing.T) {
	broken := func(*learn.Suite, string, string) (learn.Report, error) { return learn.Report{}, errors.New("no room") }
	if result, err := audit.Exercise(parse(t, corridor, walker), 1, broken); err == nil || len(result.Faults) > 0 {
		t.Errorf("%+v, %v", result, err)
	}
}
