package main

import (
	"os/exec"
	"path/filepath"
	"testing"
)

func TestTheCourseAndTheManualsExercisesAreSound(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs every answer on many worlds")
	}
	examples, _ := filepath.Glob("../../docs/exercises/*.json")
	for _, packs := range [][]string{{"course"}, examples} {
		output, err := exec.Command("kindling", append([]string{"check"}, packs...)...).CombinedOutput()
		if err != nil {
			t.Errorf("%v\n%s", err, output)
		}
	}
}
