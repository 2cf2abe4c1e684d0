package app_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"example.com/kindling/internal/grade/handin"
	"example.com/kindling/internal/page/store"
)

var week3 = classPage(`"id":"w3","title":"Week 3",`, "")

func (tab *browserTab) handIn() (name, text string) {
	var file struct{ Name, Text string }
	tab.get(&file, "pupil.handIn")
	return file.Name, file.Text
}

func (tab *browserTab) wantRefusal(words, name string, args ...any) {
	tab.Helper()
	request, _ := json.Marshal(args)
	if _, err := tab.app.Call(name, request); err == nil || !strings.Contains(err.Error(), words) {
		tab.Errorf("%s: want %q, got %v", name, words, err)
	}
}

func (tab *browserTab) wantProgram(want string) {
	tab.Helper()
	if got := tab.program("same"); got != want {
		tab.Errorf("the program is %q, want %q", got, want)
	}
}

func fileOf(text string) fields { return fields{"name": "f", "data": []byte(text)} }

// later returns a hand-in file as if it had been saved some hours later.
func later(text string, hours time.Duration) string {
	f, _ := handin.Read([]byte(text))
	f.Saved = f.Saved.Add(hours * time.Hour)
	return string(f.Encode())
}

func TestNotMeLosesNobodysWork(t *testing.T) {
	tab := openPage(t, store.Memory{}, week3)
	tab.press("left")
	adas := tab.state()
	tab.write("same", "// Ada")
	tab.call("pupil.setName", "  Ada   Lovelace ")
	tab.wantRefusal("has work here already", "pupil.add", "ada lovelace")
	tab.call("pupil.add", "Ben")
	tab.reload()
	tab.want([]any{"pupil.name"}, "Ben")
	tab.want(gameState, `"actions":0`)
	tab.wantProgram("")
	tab.write("same", "// Ben")
	if strings.Contains(tab.export(), "Ada") {
		t.Error("Ben's download has Ada's work")
	}
	tab.want([]any{"pupil.others"}, `[{"key":"","name":"Ada Lovelace"}]`)
	tab.call("pupil.choose", "")
	tab.reload()
	tab.wantState(adas)
	tab.wantProgram("// Ada")
	var others []store.Profile
	tab.get(&others, "pupil.others")
	tab.call("pupil.choose", others[0].Key)
	openPage(t, tab.shared, week3).wantProgram("// Ben")
}

func TestNotMeWaitsWhileWorkIsUnsaved(t *testing.T) {
	tab := openPage(t, fullStorage{}, week3)
	tab.write("same", "// Ada")
	tab.wantRefusal("Download your work", "pupil.add", "Ben")
}

func TestOneFileHoldsAPupilsProgramsForThePack(t *testing.T) {
	tab := openPage(t, store.Memory{}, week3)
	tab.call("pupil.setName", "Ada Lovelace")
	tab.wantRefusal("nothing to hand in", "pupil.handIn")
	tab.write("first-steps", "// another pack")
	tab.write("same", "// one")
	tab.call("code.language", "python")
	tab.call("code.edit", "# two")
	name, text := tab.handIn()
	f, err := handin.Read([]byte(text))
	if err != nil || name != "Ada Lovelace - Week 3.kindling.json" || f.Pupil.ID == "" || f.Pack.ID != "w3" || len(f.Programs) != 2 || f.Programs[0].Source != "# two" {
		t.Errorf("%s: %s", name, text)
	}
	home := openPage(t, store.Memory{}, week3)
	home.want([]any{"openFile", fileOf(text)}, "Imported 2 programs")
	home.want([]any{"pupil.name"}, "Ada Lovelace")
	home.wantProgram("# two")
	openTab(t, store.Memory{}).want([]any{"openFile", fileOf(text)}, "open the page or the file of Week 3")
}

func TestWorkGoesHomeAndBack(t *testing.T) {
	school, home := openPage(t, store.Memory{}, week3), openPage(t, store.Memory{}, week3)
	school.call("pupil.setName", "Ada")
	home.call("pupil.setName", "ada")
	school.write("same", "// at school")
	_, first := school.handIn()
	home.openFile(first)
	home.write("same", "// at home")
	_, second := home.handIn()
	a, _ := handin.Read([]byte(first))
	if b, _ := handin.Read([]byte(second)); a.Pupil != b.Pupil {
		t.Errorf("%v became %v", a.Pupil, b.Pupil)
	}
	school.want([]any{"openFile", fileOf(later(second, 1))}, "newer for 1 program")
	school.wantProgram("// at home")
	school.want([]any{"code.versions"}, "// at school")

	school.want([]any{"openFile", fileOf(first)}, "here already")
	home.write("same", "// not in any file")
	home.want([]any{"openFile", fileOf(later(second, 2))}, "yours stays")
	home.wantProgram("// not in any file")
}

func TestAnotherPupilsFileIsNotMixedIn(t *testing.T) {
	ada, ben := openPage(t, store.Memory{}, week3), openPage(t, store.Memory{}, week3)
	ada.call("pupil.setName", "Ada")
	ben.call("pupil.setName", "Ben")
	ada.write("same", "// Ada")
	_, text := ada.handIn()
	for _, file := range []string{text, ada.export()} {
		ben.wantRefusal("Not me", "openFile", fileOf(file))
	}
	ben.wantRefusal("damaged", "openFile", fileOf(text[:len(text)/2]))
	ben.wantProgram("")
}

func TestStoredSavesOfAPupilOpen(t *testing.T) {
	tab := openPage(t, store.Memory{}, week3)
	tab.openFile(stored(t, "saves-pupil.json"))
	tab.want([]any{"pupil.name"}, "Ada")
	tab.open("game=crystals")
	tab.want(gameState, `"level":2`, `"moves":1`)
	tab.want([]any{"unfinished"}, "Seed 7", "replaced")
	tab.wantProgram("// second")
	tab.want([]any{"code.versions"}, "// first")
	f, err := handin.ReadFor(handin.Pack{ID: "w3"}, []byte(tab.export()))
	if err != nil || f.Pupil.Name != "Ada" || len(f.Programs) != 1 {
		t.Errorf("for marking it gives %+v, %v", f, err)
	}
}
