package course_test

import (
	"encoding/json"
	"flag"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/kindling/course"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/testkit/learntest"
)

var update = flag.Bool("update", false, "write the class copy afresh")

func filesIn(t *testing.T, dir string) map[string]string {
	files := map[string]string{}
	paths, _ := filepath.Glob(filepath.Join(dir, "[0-9]*", "*.json"))
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		name, _ := filepath.Rel(dir, path)
		files[name] = strings.ReplaceAll(string(data), "\r\n", "\n")
	}
	return files
}

func classCopyOf(t *testing.T, name, text string) string {
	if filepath.Base(name) == "unit.json" {
		return text
	}
	exercises, err := learn.Read(name, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	e, err := exercises[0].ForClass(0, learntest.Check)
	if err != nil {
		t.Fatal(err)
	}
	if e.Settled != nil {
		t.Errorf("%s: state its goal, so that it can be marked on unseen worlds without the answer", name)
	}
	return string(e.Source) + "\n"
}

func TestTheClassCopyIsFresh(t *testing.T) {
	want, got := filesIn(t, "."), filesIn(t, "class")
	for name, text := range want {
		want[name] = classCopyOf(t, name, text)
	}
	if maps.Equal(got, want) {
		return
	}
	if !*update {
		t.Fatal(`course/class is out of date: run "go generate ./course"`)
	}
	for name := range got {
		if err := os.Remove(filepath.Join("class", name)); err != nil {
			t.Fatal(err)
		}
	}
	for name, text := range want {
		path := filepath.Join("class", name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestEachExerciseIsInItsUnitAndOnlyTheTeacherHasItsAnswer(t *testing.T) {
	var units, used []string
	for _, source := range course.Pack().Units {
		var unit struct{ Title string }
		if err := json.Unmarshal(source, &unit); err != nil {
			t.Fatal(err)
		}
		units = append(units, unit.Title)
	}
	for i, e := range course.Exercises() {
		used = append(used, e.Unit)
		if builtin := learn.Builtin()[i]; !e.HasAnswers() || builtin.HasAnswers() || builtin.ID != e.ID {
			t.Errorf("%s: the teacher's copy needs an answer, and the class's must have none", e.ID)
		}
	}
	used = slices.Compact(used)
	if !slices.Equal(used, units) {
		t.Errorf("the exercises name the units %q, and the folders %q", used, units)
	}
}

func TestTheFirstReleasesExercisesKeepTheirIDs(t *testing.T) {
	const released = "first-steps first-fire staircase to-the-wall winding-path go-to put-out-fires move-player apply-move pilot collect-crystals move-object-to"
	for id := range strings.FieldsSeq(released) {
		if _, err := learn.Find(learn.Builtin(), id); err != nil {
			t.Error(err)
		}
	}
}
