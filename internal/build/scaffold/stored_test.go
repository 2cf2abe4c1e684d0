package scaffold_test

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"example.com/kindling/internal/build/scaffold"
)

func TestTheFirstReleasesStartersWorkWithThisLibrary(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles five programs")
	}
	stored, err := txtar.ParseFile("../../../testdata/stored/starters-0.1.0.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, kind := range []string{"picture", "animation", "game", "robot", "fireplane-lab"} {
		dir := write(t, kind)
		todays, _ := filepath.Glob(filepath.Join(dir, "*.go"))
		for _, name := range todays {
			if err := os.Remove(name); err != nil {
				t.Fatal(err)
			}
		}
		for _, file := range stored.Files {
			if path.Dir(file.Name) == kind {
				save(t, dir, path.Base(file.Name), string(file.Data))
			}
		}
		run(t, dir, nil, "vet", "-tags=learner", ".") // which takes in the tests that are meant to fail at first
		run(t, dir, nil, "test", "-vet=off", ".")
	}
}

func save(t *testing.T, dir, name, text string) {
	t.Helper()
	name = filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestOnlyWhatAProgramMayLoadGoesWithIt(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"art/ship.png", "me.JPG", "marks.csv", ".hidden/a.png", "testdata/start.png"} {
		save(t, dir, name, "")
	}
	for argument, want := range map[string][]string{
		`"./art/ship.png"`: {"art/ship.png"},
		`name + ".png"`:    {"art/ship.png", "me.JPG"},
	} {
		save(t, dir, "main.go", `package main; import "example.com/kindling/load"; var ship = load.Picture(`+argument+")")
		if got, err := scaffold.LoadedFiles(dir); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s loads %v (error: %v)", argument, got, err)
		}
	}
}
