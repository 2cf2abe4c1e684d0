package e2e

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"strings"
	"testing"

	"example.com/kindling/game"
	"example.com/kindling/games"
	"example.com/kindling/internal/testkit/browsertest"
	"example.com/kindling/internal/testkit/cases"
	"example.com/kindling/world"
)

// failingCases runs a check on each case of a file in the page, and returns the numbers of those that fail.
func failingCases(t *testing.T, file, check string) string {
	return browsertest.Quote(cases.Read[json.RawMessage](t, file)) + ".flatMap((c, i) => (" + check + ")(c) ? [] : [i + 1])"
}

func TestTheCasesInThePage(t *testing.T) {
	tab := open(t, "")
	tab.Run(`same = (a, b) => JSON.stringify(a) === JSON.stringify(b)`)
	tab.Want(failingCases(t, "crystals-walks.jsonl", `c => {
		loadGame({game: "crystals", ...c.level});
		[...c.moves].forEach(letter => move(letter));
		const end = gameState();
		loadGame(end);
		return same(end, gameState()) && Object.entries(c.after).every(([field, want]) => same(end[field], want)) &&
			Object.entries(c.move_player).every(([letter, want]) => same(movePlayer(JSON.stringify(c.level), letter), want));
	}`), "[]")
	tab.Want(failingCases(t, "firegrid-errands.jsonl", `c => {
		loadGame(c.world);
		try {
			return moveObjectTo(...c.target) === c.actions && gameState().actions === c.actions && same(objectPosition(), c.target);
		} catch {
			return c.actions === null && gameState().actions === 0;
		}
	}`), "[]")
}

func TestBadCallsChangeNothing(t *testing.T) {
	tab := open(t, "#seed=7")
	before := tab.JSON("gameState()")
	for call, want := range map[string]string{
		`moveObjectTo(10, -1)`:          "10,-1 is outside the grid",
		`moveObjectTo("a")`:             `takes 2 arguments, but got 1: "a"`,
		`moveObjectTo(1.5, 2)`:          "x must be a whole number, not 1.5",
		`moveObjectTo(1, NaN)`:          "NaN",
		`move("w")`:                     "belongs to Crystals",
		`pause()`:                       "belongs to Fire Plane",
		`movePlayer({}, "w")`:           "levelJSON must be a string",
		`movePlayer("{", "w")`:          "movePlayer:",
		`loadGame(3)`:                   "must be an object",
		`loadGame({})`:                  `"game" is missing`,
		`loadGame({game: "go"})`:        "must be one of",
		`loadGame({game: "fireplane"})`: `"plane" needs`,
		`loadGame({game: "crystals", grid: [[0, 1], [0]], start: [0, 0]})`:                  "row",
		`loadGame({game: "crystals", grid: [[1]], start: [0, 0]})`:                          "wall",
		`loadGame({game: "crystals", grid: [Array(1025).fill(0)], start: [0, 0]})`:          "1024",
		`movePlayer("[".repeat(100000), "w")`:                                               "movePlayer:",
		`loadGame({game: "crystals", grid: JSON.parse("[".repeat(900) + "]".repeat(900))})`: "nested",
	} {
		got := browsertest.Eval[string](tab, `try { `+call+`; "no error" } catch (e) { e instanceof Error && e.message }`)
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", call, got, want)
		}
	}
	tab.Want("gameState()", before)
	tab.Want(`help().includes("moveObjectTo(x, y)")`, "true")
}

func TestTheLargestGridScrolls(t *testing.T) {
	tab := open(t, "")
	tab.Run(`loadGame({game: "crystals", start: [900, 900], grid: Array.from({length: 1024}, () => Array(1024).fill(0))})`)
	settle(tab)
	before := tab.JSON("canvas.toDataURL()")
	tab.Press("d")
	settle(tab)
	tab.Want("[playerPosition(), canvas.width < innerWidth]", "[[901,900],true]")
	if tab.JSON("canvas.toDataURL()") == before {
		t.Error("the picture did not change")
	}
}

// crcScript defines CRC-32, as Go's hash/crc32 has it.
const crcScript = `crc = text => {
	let sum = -1;
	for (const byte of new TextEncoder().encode(text)) {
		sum ^= byte;
		for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
	}
	return ~sum >>> 0;
}`

func TestSeedsGiveTheSameWorldsInThePage(t *testing.T) {
	tab := open(t, "")
	tab.Run(crcScript)
	for _, g := range games.All() {
		seeds := 10_000
		if g.Levels != nil {
			seeds = 5 // each is a search
		}
		var states strings.Builder
		for seed := range seeds {
			states.WriteString(browsertest.Quote(g.New(uint64(seed))))
		}
		// A real change of address is too slow to make so often.
		tab.Want(fmt.Sprintf(`{
			const Real = URLSearchParams;
			let states = "";
			for (let seed = 0; seed < %d; seed++) {
				URLSearchParams = function () { return new Real({game: %q, seed}) };
				dispatchEvent(new Event("hashchange"));
				states += JSON.stringify(gameState());
			}
			URLSearchParams = Real;
			crc(states);
		}`, seeds, g.ID), fmt.Sprint(crc32.ChecksumIEEE([]byte(states.String()))))
	}
}

func TestAScriptEndsInTheSameWorldInThePage(t *testing.T) {
	tab := open(t, "")
	random := world.NewRand(1)
	for _, g := range games.All() {
		for seed := range uint64(5) {
			w := g.New(seed)
			script := "loadGame(" + browsertest.Quote(w) + ");"
			for range 400 {
				if control := g.Controls[random.Int(len(g.Controls))]; control.Call != nil {
					script += control.Call(w).String() + ";"
					w, _ = w.Press(control.Key)
				}
				if g.Tick != nil && w.Outcome() == game.Playing {
					script += "tick(1);"
					w = g.Tick(w)
				}
			}
			tab.Want(script+"gameState()", browsertest.Quote(w))
		}
	}
}
