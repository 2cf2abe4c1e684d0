package main

import (
	"testing"

	"example.com/kindling/world/worldtest"
)

// A test plays the game with no screen, from a script of events. Run these with "go test".

func TestSpaceHops(t *testing.T) {
	w := game.Replay("key space, tick 5")
	if w.BirdY >= game.Start.BirdY {
		t.Errorf("the bird is at %v, and should be above where it started", w.BirdY)
	}
}

func TestABirdThatStopsHoppingCrashes(t *testing.T) {
	// CheckProgram is Replay, and also catches a function that changes the world it was given.
	w := worldtest.CheckProgram(t, game, "key space, tick 500")
	if !crashed(w) {
		t.Errorf("the game goes on, in %+v", w)
	}
}

func TestPassingAWallScores(t *testing.T) {
	w := game.Replay("key space, tick 22, key space, tick 22, key space, tick 22, key space, tick 10")
	if w.Score != 1 {
		t.Errorf("the score is %d, and should be 1", w.Score)
	}
}
