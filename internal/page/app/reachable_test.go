package app_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/kindling/internal/page/session"
	"example.com/kindling/internal/page/store"
)

// Three pages on one host. The class pages share a map and an exercise's id.
var pages = []string{
	"",
	classPage(`"title":"A",`, `{"grid":[[0,0,7],[0,0,0]],"start":[0,0]},{"grid":[[0,7],[0,0]],"start":[0,0]}`),
	classPage(`"id":"b",`, `{"grid":[[0,2,7],[0,0,0]],"start":[0,0]},{"grid":[[0,0,7],[0,0,0]],"start":[0,0]}`),
}

// work is what people have made in one browser, and not built on since.
type work struct {
	positions map[string]bool
	programs  map[program]bool
	scores    map[level]int
	packs     map[string]bool
}

type program struct{ page, source string }

type level struct {
	page   string
	number int
}

type browser struct {
	storage store.Memory
	work
}

func (w work) add(other work) {
	maps.Copy(w.positions, other.positions)
	maps.Copy(w.programs, other.programs)
	maps.Copy(w.packs, other.packs)
	for level, steps := range other.scores {
		w.score(level, steps)
	}
}

func (w work) score(l level, steps int) {
	if best, won := w.scores[l]; !won || steps < best {
		w.scores[l] = steps
	}
}

// school is two browsers, and the tabs that are open in them.
type school struct {
	browsers  [2]browser
	tabs      []*browserTab
	browserOf map[*browserTab]browser
	fragments []string // bookmarks and links
	serial    int
}

func (s *school) openTab(t *rapid.T) {
	b := s.browsers[rapid.SampledFrom([]int{0, 0, 0, 1}).Draw(t, "browser")]
	tab := openPage(t, b.storage, pages[rapid.IntRange(0, 2).Draw(t, "page")])
	s.tabs, s.browserOf[tab] = append(s.tabs, tab), b
}

// inTab makes an action that happens in any one tab. The others have saved, as they do when they are hidden.
func (s *school) inTab(act func(*rapid.T, *browserTab, work)) func(*rapid.T) {
	return func(t *rapid.T) {
		tab := s.tabs[rapid.IntRange(0, len(s.tabs)-1).Draw(t, "tab")]
		act(t, tab, s.browserOf[tab].work)
		tab.call("save")
	}
}

func move(t *rapid.T, tab *browserTab, w work) {
	var screen session.Screen
	tab.get(&screen, "frame", 0)
	before := tab.state()
	tab.press(rapid.SliceOfN(rapid.SampledFrom([]string{"right", "right", "down", "up", "left"}), 1, 4).Draw(t, "keys")...)
	var now struct {
		Status       string
		Level, Moves int
	}
	tab.get(&now, "console", "gameState", nil)
	if screen.Loan != "" || tab.state() == before {
		return
	}
	delete(w.positions, before)
	if now.Status != "won" {
		w.positions[tab.state()] = true
	} else if now.Level > 0 && strings.Contains(tab.call("address"), "level=") {
		w.score(level{tab.pack, now.Level}, now.Moves)
	}
}

func exerciseOf(page string) string {
	if page == "" {
		return "first-steps"
	}
	return "same"
}

func (s *school) actions() map[string]func(*rapid.T) {
	return map[string]func(*rapid.T){
		"new tab":    s.openTab,
		"move":       s.inTab(move),
		"move again": s.inTab(move),
		"reload":     s.inTab(func(_ *rapid.T, tab *browserTab, _ work) { tab.reload() }),
		"bookmark": s.inTab(func(_ *rapid.T, tab *browserTab, _ work) {
			var address string
			tab.get(&address, "address")
			s.fragments = append(s.fragments, address, tab.lastLink())
		}),
		"open": s.inTab(func(t *rapid.T, tab *browserTab, _ work) {
			tab.open(s.fragments[rapid.IntRange(0, len(s.fragments)-1).Draw(t, "fragment")])
		}),
		"choose a level": s.inTab(func(t *rapid.T, tab *browserTab, _ work) {
			tab.call("selectGame", "crystals")
			tab.call("chooseLevel", rapid.IntRange(1, 2).Draw(t, "level"))
		}),
		"new game": s.inTab(func(_ *rapid.T, tab *browserTab, _ work) {
			tab.call("selectGame", "firegrid")
			tab.call("click", "new")
		}),
		"program": s.inTab(func(_ *rapid.T, tab *browserTab, w work) {
			s.serial++
			delete(w.programs, program{tab.pack, tab.program(exerciseOf(tab.pack))})
			source := fmt.Sprintf("// %d.", s.serial)
			tab.call("code.edit", source)
			tab.call("code.leave")
			w.programs[program{tab.pack, source}] = true
		}),
		"pack": s.inTab(func(t *rapid.T, tab *browserTab, w work) {
			s.serial++
			title := fmt.Sprintf("Pack %d.", s.serial)
			if rapid.Bool().Draw(t, "new") {
				tab.openFile("title: " + title + "\n@E")
			} else {
				var screen struct{ Text string }
				tab.get(&screen, "draftFile", "txt")
				maps.DeleteFunc(w.packs, func(old string, _ bool) bool { return strings.Contains(screen.Text, "title: "+old) })
				tab.call("editor.title", title)
			}
			w.packs[title] = true
		}),
		"import": s.inTab(func(t *rapid.T, tab *browserTab, w work) {
			from := s.browsers[rapid.IntRange(0, 1).Draw(t, "from")]
			tab.openFile(openTab(t, from.storage).export())
			w.add(from.work)
		}),
	}
}

// check looks for all the work as a person would, in fresh tabs.
func (b browser) check(t *rapid.T) {
	fresh := func(page string) *browserTab { return openPage(t, maps.Clone(b.storage), page) }
	var states []string
	for _, page := range pages[:2] {
		tab := fresh(page)
		for _, game := range tab.unfinished() {
			tab.shared = maps.Clone(b.storage)
			tab.app.UseStorage(store.New(tab.shared), store.New(store.Memory{}))
			tab.call("restore")
			tab.call("continue", game.Record)
			states = append(states, tab.state())
		}
	}
	for state := range b.positions {
		if !slices.Contains(states, state) {
			t.Fatalf("lost the position %s", state)
		}
	}
	for p := range b.programs {
		tab := fresh(p.page)
		if shown := tab.program(exerciseOf(p.page)); shown != p.source {
			tab.want([]any{"code.versions"}, p.source)
		}
	}
	for l, steps := range b.scores {
		var picker session.LevelPage
		tab := fresh(l.page)
		tab.call("selectGame", "crystals")
		tab.get(&picker, "levels", 1)
		var best int
		if _, err := fmt.Sscanf(picker.Levels[l.number-1].Best, "Best: %d", &best); err != nil || best > steps {
			t.Fatalf("the best on %v is %d, not %d", l, best, steps)
		}
	}
	fresh("").want([]any{"drafts"}, slices.Collect(maps.Keys(b.packs))...)
}

func TestAllWorkStaysReachable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := &school{browserOf: map[*browserTab]browser{}, fragments: []string{"", "game=firegrid&seed=7", "game=crystals&level=1"}}
		for i := range s.browsers {
			s.browsers[i] = browser{store.Memory{}, work{map[string]bool{}, map[program]bool{}, map[level]int{}, map[string]bool{}}}
		}
		loads = 0
		s.openTab(t)
		t.Repeat(s.actions())
		for _, b := range s.browsers {
			b.check(t)
		}
	})
}
