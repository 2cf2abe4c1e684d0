package app_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"example.com/kindling/games"
	"example.com/kindling/internal/pack"
	"example.com/kindling/internal/page/editor"
	"example.com/kindling/internal/page/store"
)

type listedDraft struct {
	ID, Name      string
	Open, Deleted bool
}

func reply[T any](tab *browserTab, name string, args ...any) (value T) {
	tab.Helper()
	if err := json.Unmarshal([]byte(tab.call(name, args...)), &value); err != nil {
		tab.Fatal(err)
	}
	return value
}

func (tab *browserTab) draft() pack.Pack {
	tab.Helper()
	p, err := games.ReadPack("", []byte(reply[struct{ Text string }](tab, "draftFile", "json").Text))
	if err != nil {
		tab.Fatal(err)
	}
	return p
}

// keptDrafts returns the text of each pack that a new tab finds, by its label.
func (tab *browserTab) keptDrafts() map[string]string {
	later, texts := openTab(tab.TB, tab.shared), map[string]string{}
	for _, d := range reply[[]listedDraft](later, "drafts") {
		if !d.Deleted {
			later.call("chooseDraft", d.ID)
			texts[d.Name] = string(later.draft().Text())
		}
	}
	return texts
}

func TestAPackKeepsItsIdentityThroughTheEditor(t *testing.T) {
	for text, want := range map[string]string{"pack id: a\ntitle: T\n@E": "a", "title: T\n@E": "T", "@E\n\nE@": "week"} {
		tab := openTab(t, store.Memory{})
		tab.call("openFile", fields{"name": "week.txt", "data": []byte(text)})
		tab.call("editor.title", "Renamed")
		tab.reload()
		if got := tab.draft().ID; got != want {
			t.Errorf("%q has the id %q, want %q", text, got, want)
		}
	}
	tab, ids := openTab(t, store.Memory{}), map[string]bool{"": true}
	for _, begin := range []string{"drafts", "newDraft", "copyDraft"} {
		tab.call(begin)
		tab.call("editor.title", "Same")
		id := tab.draft().ID
		tab.reload()
		if ids[id] || tab.draft().ID != id {
			t.Errorf("after %s the id is %q, and then %q", begin, id, tab.draft().ID)
		}
		ids[id] = true
	}
	if kept := tab.keptDrafts(); len(kept) != 3 {
		t.Errorf("three packs of one title are listed as %v", kept)
	}
}

func TestStoredDraftsOpenWholeAndKeepOneID(t *testing.T) {
	for name, want := range map[string]string{"saves.json": "Mine", "drafts-0.2.json": "7b-autumn"} {
		file, err := os.ReadFile("../../../testdata/stored/" + name)
		var stored struct {
			Records map[string]struct{ Pack string } `json:"records"`
		}
		_ = json.Unmarshal(file, &stored) // records of other kinds do not fit
		tab := openTab(t, store.Memory{})
		tab.openFile(string(file))
		tab.reload()
		got := tab.draft()
		was, _ := games.ReadPack("", []byte(stored.Records["draft/1"].Pack))
		was.ID = want
		if err != nil || string(got.Text()) != string(was.Text()) {
			t.Errorf("%s: %v\ngot %s\nwant %s", name, err, got.Text(), was.Text())
		}
	}
}

func TestADoubleDeleteRemovesOnePackWhichComesBackAsItself(t *testing.T) {
	for _, text := range []string{"@*E", "title: Mine\n@*E", "@*E\n\n@E"} {
		tab := openTab(t, store.Memory{})
		tab.openFile("title: Other\n@E")
		tab.call("newDraft")
		tab.openFile(text)
		before := tab.keptDrafts()
		record := reply[string](tab, "deleteDraft")
		if again := reply[string](tab, "deleteDraft"); again != "" || len(tab.keptDrafts()) != len(before)-1 {
			t.Errorf("the second press deleted %q, leaving %v", again, tab.keptDrafts())
		}
		tab.call("chooseDraft", record)
		for label, want := range before {
			if got := tab.keptDrafts()[label]; got != want {
				t.Errorf("%s is %q, and was %q", label, got, want)
			}
		}
	}
}

func TestAnEditCanBeUndoneAfterAVisitToAnotherPack(t *testing.T) {
	tab := openTab(t, store.Memory{})
	tab.openFile("title: A\n@E\n\n@*E")
	tab.call("editor.delete")
	tab.openFile("title: B\n@E")
	tab.call("chooseDraft", reply[[]listedDraft](tab, "drafts")[0].ID)
	tab.call("editor.undo")
	tab.reload()
	if p := tab.draft(); p.Title != "A" || p.Len() != 2 {
		t.Errorf("got %s", p.Text())
	}
}

func TestUndoAfterAnImportOverwritesNothing(t *testing.T) {
	home := openTab(t, store.Memory{})
	home.openFile("@*E")
	school := openTab(t, store.Memory{})
	school.call("drafts")
	for _, step := range []struct {
		from, to *browserTab
		name     string
		packs    int
	}{{home, school, "First", 1}, {home, school, "Second", 2}, {school, home, "", 2}, {home, school, "", 2}} {
		if step.name != "" {
			step.from.call("editor.name", step.name)
		}
		step.to.openFile(reply[string](step.from, "exportSaves"))
		if step.to == school {
			step.to.call("editor.undo")
		}
		kept, all := step.to.keptDrafts(), ""
		for _, text := range kept {
			all += text
		}
		if len(kept) != step.packs || !strings.Contains(all, "First") || !strings.Contains(all, step.name) {
			t.Fatalf("after %q there are %v", step.name, kept)
		}
	}
}

func TestAClassPageNamesTheLevelsThatCannotBeWon(t *testing.T) {
	tab := openTab(t, store.Memory{})
	tab.openFile(strings.Repeat("@E\n\n", 60) + "name: Walled\n@#E\n\n@\n" + `world: {"game":"garden","map":["> ."]}`)
	tab.want([]any{"editor.warning"}, "2 levels cannot be won: level 61 (Walled), 62.")
	tab.openFile("title: Sound\n@E")
	tab.want([]any{"editor.warning"}, `""`)
}

func TestWorldsThatCannotBeEditedStayInThePack(t *testing.T) {
	tab := openTab(t, store.Memory{})
	tab.openFile(`world: {"game":"fireplane","plane":{"x":20,"y":40,"direction":"right"},"fires":[{"x":9,"y":380,"intensity":3}]}`)
	tab.reload()
	if p := tab.draft(); len(p.Worlds) != 1 || len(p.Levels) != 0 || reply[editor.Screen](tab, "editor.screen", fields{}).Count != 1 {
		t.Errorf("got %s", p.Text())
	}
}
