package main

import (
	"os/exec"
	"path/filepath"
	"testing"
)

func TestTheClassicTasksPassTheirCheck(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs answers on a thousand worlds")
	}
	paths, _ := filepath.Glob("../../docs/exercises/*.json")
	if len(paths) != 7 {
		t.Fatalf("found %d examples", len(paths))
	}
	if output, err := exec.Command("kindling", append([]string{"check"}, paths...)...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
}
