package app_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/page/editor"
	"example.com/kindling/internal/page/store"
)

func TestWhatAWorldHoldsSurvivesAnyEdit(t *testing.T) {
	worlds := map[string]string{
		"firegrid": `"width":5,"height":3,"player":[0,0],"facing":"east","object":[1,0],"fires":[[3,0],[3,2]],"walls":[[2,1]],
			"goal":{"fires":[[3,0],[3,2]],"walls":[[2,1]],"actions":4}`,
		"crystals": `"grid":[[0,0,3,0,7],[0,1,1,1,1],[0,0,0,0,0]],"player":[0,0],"keys":20,"boots":true,"goal":{}`,
		"garden":   `"map":["> . 1 . .", ". . . . .", ". . . . ."],"bag":7,"goal":{"bag":8}`,
	}
	brushes := map[string][]string{"firegrid": {"wall", "fire", "floor", "flag"}, "crystals": {"wall", "lava", "door"}, "garden": {"seeds", "paint", "flag"}}
	rapid.Check(t, func(t *rapid.T) {
		id := rapid.SampledFrom([]string{"firegrid", "crystals", "garden"}).Draw(t, "game")
		w := writer{browserTab: openTab(t, store.Memory{})}
		w.call("author.write", true)
		w.openStored([]byte(`{"id":"a","game":"` + id + `","function":"f","over_par":2,
			"worlds":[{"name":"N","note":"O","hint":"H","args":[1],"par":4,` + worlds[id] + `}]}`))
		for range 4 {
			if rapid.Bool().Draw(t, "resizes") {
				w.call("editor.resize", rapid.IntRange(4, 7).Draw(t, "width"), rapid.IntRange(2, 4).Draw(t, "height"))
			} else {
				w.paint(rapid.SampledFrom(brushes[id]).Draw(t, "brush"), rapid.IntRange(1, 4).Draw(t, "x"), rapid.IntRange(0, 2).Draw(t, "y"))
			}
		}
		var after struct{ Worlds [1]game.Goal }
		var goal game.Goal
		_ = json.Unmarshal([]byte(w.source()), &after)
		world := after.Worlds[0]
		world.Get("goal", &goal)
		kept := string(world["name"])+string(world["note"])+string(world["hint"])+string(world["args"]) == `"N""O""H"[1]` && world["par"] != nil
		switch id {
		case "firegrid":
			same := func(field string) bool {
				return strings.Trim(string(goal[field]), "[]") == strings.Trim(string(world[field]), "[]")
			}
			kept = kept && goal["fires"] != nil && same("fires") && same("walls") && string(goal["actions"]) == "4"
		case "crystals":
			kept = kept && string(world["keys"])+string(world["boots"])+string(world["goal"]) == "20true{}"
		case "garden":
			kept = kept && string(world["bag"])+string(goal["bag"]) == "78"
		}
		if !kept {
			t.Fatalf("it is now %s", w.source())
		}
	})
}

func TestParFollowsAnEdit(t *testing.T) {
	w := newWriter(t)
	w.openStored([]byte(`{"id":"a","game":"crystals","worlds":[{"grid":[[0,0,7],[0,0,0]],"start":[0,0],"par":2}]}`))
	w.paint("wall", 0, 1)
	w.wantSource(`"par":2`)
	w.paint("crystal", 2, 1)
	w.wantSource(`"par":4`)
	w.paint("flag", 1, 1) // which the game has no proof for
	w.program(0, `move("d"); move("s");`)
	w.wantVerdict("Your answer takes 2 actions, and par is 4.")
	w.call("author.setPar", 2)
	if e, err := learn.Parse([]byte(w.source())); err != nil || e.Suite(0).Case(0).Par != 2 {
		t.Errorf("%s: %v", w.source(), err)
	}
}

func TestAWorldThatSaysMoreThanALevelCanStaysWhole(t *testing.T) {
	tab := openTab(t, store.Memory{})
	tab.openFile("title: T\n@E\n\n" + `world: {"game":"crystals","grid":[[0,3,7]],"player":[0,0],"keys":2}`)
	tab.call("editor.name", "Edited")
	tab.reload()
	if text := string(tab.draft().Text()); !strings.Contains(text, `"keys":2`) {
		t.Errorf("got %s", text)
	}
}

func TestUndoAndRedoReachPastAReload(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		steady, reloaded := openTab(t, store.Memory{}), openTab(t, store.Memory{})
		calls := [][]any{
			{"editor.undo"}, {"editor.undo"}, {"editor.redo"}, {"editor.delete"}, {"editor.duplicate"}, {"editor.later"},
			{"editor.add", "garden"}, {"editor.resize", 4, 3}, {"editor.select", 2},
		}
		shows := func(tab *browserTab) string {
			screen := reply[editor.Screen](tab, "editor.screen", fields{})
			return game.JSON([]any{tab.draft(), screen.Number, screen.Can["undo"], screen.Can["redo"]})
		}
		for _, tab := range []*browserTab{steady, reloaded} {
			tab.openFile("title: T\n@E\n\n@*E\n\n" + `exercise: {"id":"a","game":"firegrid","seeds":[1]}`)
		}
		for _, call := range rapid.SliceOfN(rapid.SampledFrom(calls), 1, 8).Draw(t, "calls") {
			steady.call(call[0].(string), call[1:]...)
			reloaded.call(call[0].(string), call[1:]...)
			reloaded.reload()
			if got, want := shows(reloaded), shows(steady); got != want {
				t.Fatalf("after %v it shows %s, want %s", call, got, want)
			}
		}
	})
}

func TestADeletedPackWaitsUntilItIsRemovedForGood(t *testing.T) {
	tab := openTab(t, store.Memory{})
	tab.openFile(stored(t, "saves-deleted-pack.json"))
	tab.reload()
	var deleted listedDraft
	for _, d := range reply[[]listedDraft](tab, "drafts") {
		if d.Deleted {
			deleted = d
		}
	}
	tab.call("chooseDraft", deleted.ID)
	if !strings.Contains(string(tab.draft().Text()), "secret") {
		t.Fatalf("%v came back as %s", deleted, tab.draft().Text())
	}
	tab.call("editor.title", "Changed")
	tab.call("save")
	tab.call("deleteDraft")
	openTab(t, tab.shared).want([]any{"drafts"}, "Changed (1 exercise), deleted")
	tab.call("destroyDeleted")
	if all := game.JSON([]any{tab.shared, tab.own}); strings.Contains(all, "secret") {
		t.Errorf("storage still has %s", all)
	}
}

func TestAClassPageLetsGoOfAPackThatTheTeacherGivesExercises(t *testing.T) {
	teacher := newWriter(t)
	teacher.call("editor.title", "Only levels so far")
	pupil := openPage(t, teacher.shared, week3)
	pupil.want([]any{"drafts"}, "Only levels so far")

	teacher.call("author.addFromCourse", "to-the-wall")
	teacher.program(0, walk)
	pupil.call("syncDraft")
	if seen := pupil.call("draftFile", "json"); strings.Contains(seen, "secret") {
		t.Errorf("the pupil sees %.2000s", seen)
	}
}

func TestAClassPageKeepsATeachersAnswersFromPupils(t *testing.T) {
	teacher := newWriter(t)
	for range 2 {
		teacher.call("deleteDraft")
		teacher.call("author.addFromCourse", "to-the-wall")
		teacher.program(0, walk)
	}
	pupil := writer{openPage(t, teacher.shared, week3), t}
	pupil.call("marking.open")
	pupil.call("destroyDeleted")
	seen := pupil.export() + pupil.call("drafts") + pupil.call("draftFile", "json") + pupil.call("marking.view")
	if strings.Contains(seen, "secret") || strings.Contains(seen, "Untitled (1 exercise)") {
		t.Errorf("the pupil sees %.2000s", seen)
	}
	if got := strings.Count(openTab(t, teacher.shared).export(), "secret"); got != 2 {
		t.Errorf("the teacher has %d of their 2 packs", got)
	}

	pupil.call("author.add", "garden")
	pupil.reload()
	pupil.want([]any{"drafts"}, "1 exercise")
}

func TestAFileWithoutTheTeachersPacksDoesNotEndTheReminder(t *testing.T) {
	teacher := newWriter(t)
	teacher.call("author.addFromCourse", "to-the-wall")
	teacher.program(0, walk)
	pupil := openPage(t, teacher.shared, week3)
	pupil.write("same", "// mine")
	pupil.call("pupil.setName", "Ada")
	records, now := store.New(teacher.shared), time.Now()
	records.Now = func() time.Time { return now }
	for i, step := range []struct {
		download func()
		reminds  bool
	}{
		{func() { pupil.export() }, true},
		{func() { pupil.handIn() }, true},
		{func() { teacher.export() }, false},
	} {
		step.download()
		now = now.Add(48 * time.Hour)
		if got := records.Remind(); got != step.reminds {
			t.Errorf("after download %d, the reminder is %v", i, got)
		}
	}
}

func TestALongGameIsNeverPushedOutByShortOnes(t *testing.T) {
	tab := openTab(t, store.Memory{})
	for range 50 {
		tab.press("left")
	}
	for range 30 {
		tab.call("click", "new")
		tab.press("left")
	}
	tab.want([]any{"unfinished"}, "50 moves")
}

func TestAHandInGivesStarsBack(t *testing.T) {
	school, home := openPage(t, store.Memory{}, week3), openPage(t, store.Memory{}, week3)
	school.openFile(stored(t, "hand-in-stars.json"))
	_, text := school.handIn()
	home.openFile(text)
	home.want([]any{"exportSaves"}, `\"passed/same@`, `{\"short\":true,\"par\":false}`)
}

func TestAStoredUndoStillWorks(t *testing.T) {
	var kept struct{ LocalStorage, SessionStorage store.Memory }
	if err := json.Unmarshal([]byte(stored(t, "tab-undo.json")), &kept); err != nil {
		t.Fatal(err)
	}
	tab := &browserTab{TB: t, shared: kept.LocalStorage, own: kept.SessionStorage}
	tab.reload()
	tab.call("editor.redo")
	if text := string(tab.draft().Text()); !strings.Contains(text, "garden") || !strings.Contains(text, "fires") {
		t.Errorf("Redo gave %s", text)
	}
	tab.call("editor.undo")
	tab.call("editor.undo")
	if text := string(tab.draft().Text()); text != "title: T\npack id: T\n\n@E\n\n@*E\n" {
		t.Errorf("Undo gave %s", text)
	}
}
