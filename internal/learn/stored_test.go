package learn_test

import (
	"fmt"
	"os"
	"testing"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn"
)

// Each sum is that of the generator's first release.
func TestReleasedGeneratorsGiveTheSameCasesForEver(t *testing.T) {
	for _, c := range []struct{ game, generator, sum string }{
		{"firegrid", "games", "1ls39dlwcp8rr"},
		{"fireplane", "games", "yvish4v16ifm"},
		{"firegrid", "corridors", "ymps3qlmg51x"},
		{"firegrid", "paths", "3llhxefq5yyzy"},
		{"firegrid", "trips", "1rfd61n8ng9ot"},
		{"firegrid", "errands", "2mx4umahrk3ny"},
		{"crystals", "caves", "x4eb0hg7c1lm"},
		{"crystals", "first-moves", "3n589veh9xynt"},
		{"crystals", "whole-moves", "2kvakqxko42m2"},
		{"crystals", "routes", "1jaramjxoayma"},
		{"garden", "signs", "e9e9gl7wgwow"},
		{"garden", "twin-beds", "2ld542gt8kgap"},
		{"garden", "rising-rows", "2ixs44fpvmnq1"},
		{"garden", "fields", "19nyj9ciuoc3i"},
		{"garden", "patterns", "2q0eu3l4p5a8k"},
		{"garden", "counted-rows", "s044sv5uwnot"},
	} {
		e := exercise(t, fmt.Sprintf(`"function": "f", "game": %q, "generate": %q, "count": 120`, c.game, c.generator))
		var all []byte
		for _, suite := range []*learn.Suite{e.Suite(0), e.Suite(4711)} {
			for i := range suite.Len() {
				made := suite.Case(i)
				all = fmt.Append(all, made.World.Text(), made.Args, made.Want, made.Par)
			}
		}
		if game.LevelID(all) != c.sum {
			t.Errorf("%s, in %s, has changed, and its sum is %s", c.generator, c.game, game.LevelID(all))
		}
	}
}

func TestStoredExercisesKeepTheirGoalsAndAdvice(t *testing.T) {
	for _, name := range []string{"exercise-0.2.json", "exercise-0.2-class.json"} {
		e := forClass(t, read(t, string(contents(t, "stored/"+name))), 0)
		if r := check(e, 0, reaper); r.Stars() != learn.MostStars {
			t.Errorf("%s: %s", name, said(r))
		}
		if r := check(e, 0, "while (frontIsClear()) { moveForward(); if (seedsHere() > 0) take(); }"); r.Worst().Advice != "Some piles are larger." {
			t.Errorf("%s: %s", name, said(r))
		}
	}
}

func TestReleasedExercisesStillPassTheirAnswers(t *testing.T) {
	exercises, err := learn.Read("exercises.json", contents(t, "stored/exercises.json"))
	if err != nil || len(exercises) != 12 {
		t.Fatal(len(exercises), err)
	}
	for _, e := range exercises {
		e.Count = min(e.Count, 10)
		if r := check(e, 0, string(contents(t, "answers/"+e.ID+"/model.js"))); r.Passed() != r.Total {
			t.Errorf("%s: %s", e.ID, said(r))
		}
	}
}

func contents(t *testing.T, name string) []byte {
	text, err := os.ReadFile("../../testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return text
}
