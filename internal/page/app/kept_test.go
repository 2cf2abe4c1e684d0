package app_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"example.com/kindling/games"
	"example.com/kindling/internal/page/session"
	"example.com/kindling/internal/page/store"
)

func (tab *browserTab) state() string { return tab.call("console", "gameState", nil) }

func (tab *browserTab) press(keys ...string) {
	for _, key := range keys {
		tab.call("press", key, false)
		tab.call("release", key)
	}
}

// wait shows so many seconds of frames.
func (tab *browserTab) wait(seconds int) {
	for milliseconds := 0; milliseconds < seconds*1000; milliseconds += 100 {
		tab.call("frame", milliseconds)
	}
}

func (tab *browserTab) lastLink() string {
	var offers []struct{ Fragment string }
	tab.get(&offers, "links", false)
	return offers[len(offers)-1].Fragment
}

func (tab *browserTab) export() (file string) {
	tab.get(&file, "exportSaves")
	return file
}

func (tab *browserTab) unfinished() (list []session.Unfinished) {
	tab.get(&list, "unfinished")
	return list
}

// program opens an exercise, and returns the program that the editor shows.
func (tab *browserTab) program(exercise string) string {
	var view struct{ Program struct{ Source string } }
	tab.call("code.choose", exercise)
	tab.get(&view, "code.view")
	return view.Program.Source
}

func (tab *browserTab) write(exercise, source string) {
	tab.program(exercise)
	tab.call("code.edit", source)
}

func (tab *browserTab) wantState(want string) {
	tab.Helper()
	if got := tab.state(); got != want {
		tab.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestEachLevelKeepsItsOwnPosition(t *testing.T) {
	const level22 = "game=crystals&level=22"
	for name, leave := range map[string]func(*browserTab){
		"a bookmark of level 1":  func(tab *browserTab) { tab.open("game=crystals&level=1"); tab.walk("d") },
		"a bookmark of level 22": func(*browserTab) {},
		"the picker":             func(tab *browserTab) { tab.call("chooseLevel", 3); tab.walk("sd") },
		"endless":                func(tab *browserTab) { tab.call("click", "endless"); tab.walk("wasd") },
	} {
		t.Run(name, func(t *testing.T) {
			tab := openTab(t, store.Memory{})
			tab.open(level22)
			tab.walk("wasd")
			want := tab.state()
			leave(tab)
			tab.open(level22)
			tab.wantState(want)
			tab.call("save")
			other := openTab(t, tab.shared)
			other.open(level22)
			other.wantState(want)
		})
	}
}

func TestLookingLeavesThePlace(t *testing.T) {
	winner := openTab(t, store.Memory{})
	winner.open("game=firegrid&seed=7")
	win := func(tab *browserTab) {
		var state struct{ Fires [][]int }
		tab.get(&state, "console", "gameState", nil)
		for _, fire := range state.Fires {
			tab.call("console", "moveObjectTo", fire)
		}
	}
	win(winner)
	for name, look := range map[string]func(*browserTab){
		"a seed":       func(tab *browserTab) { tab.open("game=firegrid&seed=7"); tab.press("left") },
		"a seed, won":  func(tab *browserTab) { tab.open("game=firegrid&seed=7"); win(tab); tab.wait(12); tab.press("left") },
		"a replay":     func(tab *browserTab) { tab.open(winner.lastLink()); tab.wait(30); tab.wantState(winner.state()) },
		"another game": func(tab *browserTab) { tab.open("game=crystals&level=9") },
	} {
		t.Run(name, func(t *testing.T) {
			tab := openTab(t, store.Memory{})
			tab.press("left", "left", "left")
			own := tab.state()
			look(tab)
			tab.call("save")
			openTab(t, tab.shared).wantState(own)
			tab.open("game=firegrid")
			tab.wantState(own)
		})
	}
}

func TestANewGameCanBeTakenBack(t *testing.T) {
	tab := openTab(t, store.Memory{})
	tab.press("left")
	own := tab.state()
	tab.call("click", "new")
	tab.want([]any{"frame", 0}, "Bring it back")
	tab.call("click", "replaced")
	tab.call("save")
	openTab(t, tab.shared).wantState(own)
	for range 30 {
		tab.call("click", "new")
		tab.press("left")
	}
	if list := tab.unfinished(); len(list) != 21 {
		t.Errorf("want the last 20 games and this one, got %v", list)
	}
}

func TestTwoTabsOnOneLevelKeepOnePositionEach(t *testing.T) {
	left := openTab(t, store.Memory{})
	right := openTab(t, left.shared)
	for range 5 {
		for tab, moves := range map[*browserTab]string{left: "ws", right: "sw"} {
			tab.open("game=crystals&level=1")
			tab.walk(moves)
			tab.reload()
		}
	}
	if list := left.unfinished(); len(list) != 2 {
		t.Errorf("%v", list)
	}
}

func TestACorrectedPackKeepsItsPupilsPlace(t *testing.T) {
	tab := openPage(t, store.Memory{}, "title: Week 1\n\nname: A\n@E\n\nname: B\n@...*E")
	tab.call("chooseLevel", 2)
	tab.walk("dd")
	tab.call("save")
	for pack, want := range map[string]string{
		"name: A\n@E\n\nname: Renamed\n@...*E":    `"player":[2,0]`,
		"name: New\n@.E\n\n@E\n\nname: B\n@...*E": `"player":[2,0]`,
		"name: A\n@E\n\nname: Corrected\n@....*E": `"level":2`,
	} {
		openPage(t, tab.shared, "title: Week 1\n\n"+pack).want(gameState, want)
	}
	openPage(t, tab.shared, "title: Week 2\n\n@E\n\n@...*E").want(gameState, `"level":1`)
}

func TestAClassPagesWorldIsItselfAfterAReload(t *testing.T) {
	const pack = `{"title":"T","worlds":[{"name":"Near","note":"Go.","player":[0,0],"facing":"east","object":[1,0],"fires":[[2,0]]}]}`
	tab := openPage(t, store.Memory{}, pack)
	tab.press("space")
	tab.reload()
	tab.want([]any{"frame", 0}, `"title":"Level 1 · Near"`, `"note":"Go."`)
	tab.press("up", "space")
	tab.want([]any{"levels", 0}, "Best: 3 actions")
}

func classPage(labels, levels string) string {
	return fmt.Sprintf(`{%s"levels":[%s],"exercises":[{"id":"same","game":"firegrid","seeds":[1]}]}`, labels, levels)
}

func TestTwoClassPagesKeepTheirOwnPrograms(t *testing.T) {
	shared := store.Memory{}
	pages := []string{`"title":"A",`, `"title":"B",`, `"id":"x","title":"A",`, `"id":"y",`, `"id":"z",`}
	for _, labels := range pages {
		tab := openPage(t, shared, classPage(labels, ""))
		if got := tab.program("same"); got != "" {
			t.Errorf("%s starts with %q", labels, got)
		}
		tab.write("same", "//"+labels)
	}
	for _, labels := range pages {
		if got := openPage(t, shared, classPage(labels, "")).program("same"); got != "//"+labels {
			t.Errorf("%s has %q", labels, got)
		}
	}
}

// The file is what release 0.1.0 saved in the plain page, a class page with the title Week 1, and one with no title.
func TestTheClassPagesOfTheFirstReleaseOpenWhole(t *testing.T) {
	shared := store.Memory{}
	openTab(t, shared).openFile(stored(t, "saves-class-pages.json"))
	const levels = `{"name":"Renamed","grid":[[0,7]],"start":[0,0]},{"grid":[[0,0,0,2,7]],"start":[0,0]}`
	for labels, want := range map[string]string{`"title":"Week 1",`: "// titled", `"id":"new","title":"Week 1",`: "// titled", `"id":"file",`: "// untitled"} {
		tab := openPage(t, shared, classPage(labels, ""))
		if got := tab.program("same"); got != want {
			t.Errorf("%s has %q", labels, got)
		}
	}
	openPage(t, shared, classPage(`"title":"Week 1",`, levels)).want(gameState, `"level":2`, `"moves":2`)
	plain := openTab(t, shared)
	plain.open("game=crystals&level=1")
	plain.walk("d")
	plain.open("game=crystals&level=2")
	plain.want(gameState, `"moves":1`)
}

func TestAnImportLeavesWhatIsHere(t *testing.T) {
	school, home := openTab(t, store.Memory{}), openTab(t, store.Memory{})
	school.openFile("title: Mine\n@*E")
	home.openFile(school.export())
	for i, tab := range []*browserTab{school, home} {
		tab.press("left", []string{"left", "right"}[i])
		tab.call("editor.name", fmt.Sprint("Level ", i))
		tab.write("first-steps", fmt.Sprint("// ", i))
	}
	school.call("code.leave")
	before, file := school.state(), fields{"name": "f", "data": []byte(home.export())}
	school.want([]any{"openFile", file}, "yours stays", "(3 items)")
	school.want([]any{"openFile", file}, "here already")
	school.wantState(before)
	school.want([]any{"drafts"}, `"Mine (1 level)","open":true`, "Mine (1 level), imported")
	school.want([]any{"unfinished"}, "imported")
	if got := school.program("first-steps"); got != "// 0" {
		t.Errorf("the program is %q", got)
	}
	school.want([]any{"code.versions"}, "mported", "// 1")
}

type fullStorage struct{ store.Memory }

func (fullStorage) Set(string, string) error { return errors.New("full") }

func TestAnImportIntoFullStorageSaysSo(t *testing.T) {
	file := fields{"name": "f", "data": []byte(stored(t, "saves.json"))}
	openTab(t, fullStorage{}).want([]any{"openFile", file}, "could not be saved", "keep that file")
}

func TestEveryGameHasLinks(t *testing.T) {
	for _, g := range games.All() {
		tab := openTab(t, store.Memory{})
		tab.call("console", "loadGame", []any{g.New(3)})
		other := openTab(t, store.Memory{})
		other.open(tab.lastLink())
		other.wantState(tab.state())
		if address := other.call("address"); !strings.HasPrefix(address, `"game=`+g.ID+`\u0026`) {
			t.Errorf("the address is %s", address)
		}
	}
}
