package app_test

import (
	"encoding/json"
	"net/url"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/kindling/internal/page/app"
	"example.com/kindling/internal/page/store"
)

type fields = map[string]any

// browserTab is an App with storage that outlives it.
type browserTab struct {
	rapid.TB
	app      *app.App
	shared   store.Backend
	own      store.Memory
	pack     string // of a class page
	fragment string
}

func openTab(t rapid.TB, shared store.Backend) *browserTab { return openPage(t, shared, "") }

func openPage(t rapid.TB, shared store.Backend, pack string) *browserTab {
	tab := &browserTab{TB: t, shared: shared, own: store.Memory{}, pack: pack}
	tab.reload()
	return tab
}

// loads gives each load of the page its own random games.
var loads uint64

// reload does what web/main.js does.
func (tab *browserTab) reload() {
	if tab.app != nil {
		tab.call("save")
		tab.get(&tab.fragment, "address")
	}
	loads++
	tab.app = app.New(loads)
	tab.app.UseStorage(store.New(tab.shared), store.New(tab.own))
	if tab.pack != "" {
		tab.call("usePack", tab.pack)
	}
	tab.call("restore")
	tab.open(tab.fragment)
}

func (tab *browserTab) open(fragment string) {
	tab.Helper()
	query, _ := url.ParseQuery(fragment)
	given := fields{}
	for name := range query {
		given[name] = query.Get(name)
	}
	tab.call("open", given)
}

func (tab *browserTab) get(into any, name string, args ...any) {
	tab.Helper()
	if err := json.Unmarshal([]byte(tab.call(name, args...)), into); err != nil {
		tab.Fatal(err)
	}
}

func (tab *browserTab) call(name string, args ...any) string {
	tab.Helper()
	request, _ := json.Marshal(args)
	reply, err := tab.app.Call(name, request)
	if err != nil {
		tab.Fatal(err)
	}
	text, _ := json.Marshal(reply)
	return string(text)
}

func (tab *browserTab) want(call []any, parts ...string) {
	tab.Helper()
	name := call[0].(string)
	got := tab.call(name, call[1:]...)
	for _, part := range parts {
		if !strings.Contains(got, part) {
			tab.Errorf("%s lacks %s: %.600s", name, part, got)
		}
	}
}

func (tab *browserTab) openFile(content string) {
	tab.Helper()
	tab.call("openFile", fields{"name": "f", "data": []byte(content)})
}

func (tab *browserTab) walk(moves string) {
	for _, move := range moves {
		tab.call("console", "move", []string{string(move)})
	}
}

var gameState = []any{"console", "gameState", nil}

func stored(t *testing.T, name string) string {
	file, err := os.ReadFile("../../../testdata/stored/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

func TestStoredSavesOpen(t *testing.T) {
	tab := openTab(t, store.Memory{})
	tab.openFile(stored(t, "saves.json"))
	tab.reload()
	tab.want(gameState, `"game":"firegrid"`, `"player":[8,9]`, `"actions":1`)
	tab.want([]any{"setting", "theme"}, `"dark"`)
	tab.want([]any{"draftFile", "txt"}, `title: Mine\npack id: Mine\n\nname: One\n@*E\n\nworld: {`)
	tab.call("beginTestPlay")
	tab.want([]any{"levels", 0}, "Best: 2 moves")
	tab.want([]any{"saveTrouble"}, `""`)
}

func TestATestOfTheDraftLeavesThePlayersPlace(t *testing.T) {
	tab := openTab(t, store.Memory{})
	tab.call("open", fields{"game": "crystals", "level": "2"})
	tab.walk("dsaw")
	before := tab.call("console", "gameState", nil)
	tab.openFile("@E\n\n@.*E")
	tab.call("editor.select", 2)
	tab.call("beginTestPlay")
	tab.walk("d")
	tab.reload()
	tab.want(gameState, `"grid":[[0,0,2,7]]`, `"moves":1`)
	other := openTab(t, tab.shared)
	other.call("open", fields{"game": "crystals"})
	other.want(gameState, before)
	tab.call("endTestPlay")
	tab.want(gameState, before)
}

func TestTabsThatMissEachOthersChangesLoseNothing(t *testing.T) {
	left := openTab(t, store.Memory{})
	left.openFile("@*E")
	right := openTab(t, left.shared)
	right.call("drafts")
	left.call("editor.title", "Left")
	right.call("editor.title", "Right")
	openTab(t, left.shared).want([]any{"drafts"}, "Left (1 level)", "Right (1 level)")

	left.call("beginTestPlay")
	right.call("beginTestPlay")
	left.walk("dd")
	right.walk("dadd")
	left.reload()
	right.reload()
	right.call("open", fields{"game": "crystals"})
	right.want([]any{"levels", 0}, "Best: 2 moves")
}

func TestOpeningOrDeletingAPackSparesTheOthers(t *testing.T) {
	tab := openTab(t, store.Memory{})
	tab.openFile("title: A\n@E")
	tab.openFile("title: B\n@E")
	tab.call("newDraft")
	tab.call("editor.add", "crystals")
	tab.reload()
	tab.want([]any{"drafts"}, `"A (1 level)"`, `"B (1 level)"`, `"Untitled (2 levels)","open":true`)
	tab.call("deleteDraft")
	tab.want([]any{"drafts"}, `"A (1 level)","open":false}`, `"B (1 level)","open":false}`, `"Untitled (2 levels), deleted`, `"deleted":true}`)
}

func TestALinkLeavesThePlayersPlace(t *testing.T) {
	author := openTab(t, store.Memory{})
	author.openFile("@..*E")
	var offers []struct{ Fragment string }
	if err := json.Unmarshal([]byte(author.call("links", true)), &offers); err != nil {
		t.Fatal(err)
	}
	link, _ := url.ParseQuery(offers[0].Fragment)

	tab := openTab(t, store.Memory{})
	tab.call("open", fields{"game": "crystals", "level": "2"})
	tab.walk("dsaw")
	before := tab.call("console", "gameState", nil)
	tab.call("open", fields{"game": "crystals", "map": link.Get("map")})
	for range 2 {
		tab.walk("d")
		tab.reload()
	}
	tab.want(gameState, `"grid":[[0,0,0,2,7]]`, `"moves":2`)
	later := openTab(t, tab.shared)
	later.call("open", fields{"game": "crystals"})
	later.want(gameState, before)
}

func TestAnExerciseOpenedInTheEditorJoinsThePack(t *testing.T) {
	tab := openTab(t, store.Memory{})
	tab.openFile("title: Mine\n@*E")
	for _, start := range []string{`"id":"a","seeds":[1]`, `"id":"b","seeds":[2]`, `"id":"a","seeds":[3]`} {
		tab.call("openFile", fields{"name": "f", "editing": true, "data": []byte(`{` + start + `,"game":"firegrid"}`)})
	}
	tab.reload()
	tab.want([]any{"draftFile", "txt"}, `@*E\n\nexercise: {\"id\":\"a\",\"seeds\":[3]`, `\"seeds\":[2]`)
}
