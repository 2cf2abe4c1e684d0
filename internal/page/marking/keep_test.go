package marking_test

import (
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"

	"example.com/kindling/game"
	"example.com/kindling/games"
	"example.com/kindling/internal/page/marking"
)

// resumed is a new page that has taken up a snapshot, and read the files again.
func (u *teacher) resumed(snapshot marking.Snapshot) *teacher {
	after := newTeacher(u.T)
	after.files = u.files
	u.must(after.Resume(snapshot))
	after.read()
	return after
}

// reloaded is resumed from a changed snapshot, with the results whose names are still the same.
func (u *teacher) reloaded(change func(*marking.Snapshot)) *teacher {
	snapshot, results := sent(u.Snapshot()), map[string]string{}
	same := u.resumed(snapshot)
	change(&snapshot)
	after := u.resumed(snapshot)
	for line := range u.Progress().Learners {
		results[same.ResultsName(line)] = u.Results(line)
		after.Recall(line, results[after.ResultsName(line)])
	}
	return after
}

func (u *teacher) shows() string {
	detail, err := u.Detail(marking.Place{Line: 1, Column: 2})
	u.must(err)
	return game.JSON([]any{u.View(), u.Progress(), u.Line(0), u.Line(1), u.Causes(2), detail})
}

func TestAClassIsAsItWasAfterAReload(t *testing.T) {
	u := newTeacher(t)
	own, err := games.ReadPack("own.json", []byte(strings.Replace(week, "Week 3", "Corrected", 1)))
	u.must(err)
	own.File = "own.json"
	u.must(u.UseFile(own))
	u.must(u.SetSeed("4711"))
	u.drop(map[string]string{
		"class/a.kindling.json": handIn("week-3", "a", "Ada", 1, "double", double, "wall", wall),
		"class/b.kindling.json": handIn("week-3", "b", "Bo", 1, "wall", "console.log(1);\nmoveForwrd();"),
	})
	u.wantMarks("learner,Double,Half,Wall,total\nAda,1,0,1,2\nBo,0,0,0,0\n")

	after := u.reloaded(func(*marking.Snapshot) {})
	if got, want := after.shows(), u.shows(); got != want {
		t.Errorf("the page shows\n%s\nand showed\n%s", got, want)
	}
	detail, err := after.Detail(marking.Place{Column: 2})
	u.must(err)
	u.wantIn(detail, `"stars":3`)

	after.drop(map[string]string{"late.kindling.json": handIn("week-3", "b", "Bo", 2, "half", half)})
	after.wantMarks("learner,Double,Half,Wall,total\nAda,1,0,1,2\nBo,0,1,0,1\n")
	if after.runs != 2 {
		t.Errorf("%d programs were run, and not just Bo's 2", after.runs)
	}

	u.wantIn(u.reloaded(func(s *marking.Snapshot) { s.Seed = "7" }).Progress(), `"marked":0`)
	corrected := func(s *marking.Snapshot) {
		s.Packs[0].Text = strings.Replace(s.Packs[0].Text, `"want":4`, `"want":5`, 1)
	}
	u.wantIn(u.reloaded(corrected).Progress(), `"marked":0`)
}

func TestAStoredClassIsTakenUpWithoutRunningItAgain(t *testing.T) {
	var kept struct {
		Files    map[string]string
		Snapshot marking.Snapshot
		Results  string
	}
	u := newTeacher(t)
	file, err := os.ReadFile("../../../testdata/stored/marking-class.json")
	u.must(errors.Join(err, json.Unmarshal(file, &kept)))
	u.drop(kept.Files)
	after := u.resumed(kept.Snapshot)
	after.Recall(0, kept.Results)
	u.wantIn(string(after.download("marks").Data), "Ada,1,0,0,1")
	u.wantIn(after.View(), "Corrected", "4711")
}
