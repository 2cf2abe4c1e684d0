package link_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/kindling/game"
	"example.com/kindling/games"
	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/games/firegrid"
	"example.com/kindling/grid"
	"example.com/kindling/internal/page/link"
	"example.com/kindling/world"
)

var allGames = games.All()

func read(fragment string) (*link.Shared, error) {
	fields := map[string]string{}
	for field := range strings.SplitSeq(fragment, "&") {
		name, value, _ := strings.Cut(field, "=")
		fields[name] = value
	}
	return link.Read(fields, allGames)
}

func asJSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

// randomLevel has each tile below kinds equally often.
func randomLevel(seed uint64, width, height, kinds int, under level.Tile) crystals.World {
	random := world.NewRand(seed)
	tiles := grid.New(width, height, func(grid.Point) level.Tile { return level.Tile(random.Int(kinds)) })
	start := grid.Point{X: random.Int(width), Y: random.Int(height)}
	return crystals.Begin(level.Level{Tiles: tiles.With(start, under), Start: start})
}

func TestLinksComeBackWholeOrNotAtAll(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed, side := rapid.Uint64().Draw(t, "seed"), rapid.IntRange(1, 9)
		under := rapid.SampledFrom([]level.Tile{level.Floor, level.Crystal, level.Key, level.Boots}).Draw(t, "under")
		first := randomLevel(seed, side.Draw(t, "width"), side.Draw(t, "height"), rapid.IntRange(1, 8).Draw(t, "kinds"), under)
		midway := first
		midway.Keys += 2
		walled := firegrid.New(seed)
		walled.Walls = walled.Walls.With(walled.Fires[0], true)
		walled.Fires = walled.Fires[1:]
		name, moves := rapid.String().Draw(t, "name"), rapid.SampledFrom([]string{"", "dd5s_"}).Draw(t, "moves")
		sent := rapid.SampledFrom([]link.Shared{
			{Game: "crystals", Name: name, Note: "é", World: first, Moves: moves},
			{Game: "crystals", World: midway, Moves: moves},
			{Game: "crystals", Name: "two\nlines", Note: "é", World: midway},
			{Game: "firegrid", Name: name, World: walled, Moves: moves},
			{Game: "fireplane", Seed: "7", Moves: "90.s"},
		}).Draw(t, "sent")
		fragment, _ := sent.Fragment(allGames)
		if got, err := read(fragment); asJSON(got) != asJSON(sent) {
			t.Fatalf("%s gave %s, %v", fragment, asJSON(got), err)
		}
		cut := fragment[:rapid.IntRange(strings.Index(fragment, "&")+len("&replay"), len(fragment)-1).Draw(t, "cut")]
		if _, err := read(cut); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Fatalf("%s gave %v", cut, err)
		}
	})
}

func TestEvenNoiseOf32By32TakesUnder600Characters(t *testing.T) {
	fragment, err := link.Shared{Game: "crystals", Name: "Noise", World: randomLevel(1, 32, 32, 8, level.Floor)}.Fragment(allGames)
	if address := "http://127.0.0.1:8000/#" + fragment; len(address) >= 600 || err != nil {
		t.Errorf("%d characters, %v", len(address), err)
	}
}

func TestTheLimitOfALink(t *testing.T) {
	_, writing := link.EncodeText(strings.Repeat("x", 1<<20+1))
	_, reading := read("game=crystals&map=" + strings.Repeat("A", 2<<20))
	for _, err := range []error{writing, reading} {
		if err == nil || !strings.Contains(err.Error(), "at most 1 MB") {
			t.Errorf("got %v", err)
		}
	}
}

// storedLinks returns each stored link, and what it holds.
func storedLinks(t testing.TB) (links map[string]json.RawMessage) {
	data, err := os.ReadFile("../../../testdata/stored/links.json")
	if err != nil || json.Unmarshal(data, &links) != nil {
		t.Fatal("cannot read the stored links", err)
	}
	return links
}

func TestStoredLinksOpen(t *testing.T) {
	for fragment, want := range storedLinks(t) {
		if got, err := read(fragment); asJSON(got) != asJSON(want) {
			t.Errorf("%s gave %s, %v", fragment, asJSON(got), err)
		}
	}
}

// FuzzRead seals its input, as the checksum would otherwise stop nearly all of it.
// Give it -fuzzminimizetime 10x: packed bits cannot be shortened, and by default Go
// spends a minute trying on each new input.
func FuzzRead(f *testing.F) {
	for fragment := range storedLinks(f) {
		content, _ := link.DecodeText(fragment[strings.LastIndex(fragment, "=")+1:])
		f.Add(content)
	}
	fields := []string{"map", "world", "replay"}
	for _, g := range allGames {
		f.Add(asJSON(g.New(1)))
		fields = append(fields, "game="+g.ID+"&state")
	}
	f.Fuzz(func(t *testing.T, content string) {
		value, _ := link.EncodeText(content)
		for _, field := range fields {
			got, err := read(field + "=" + value)
			if err != nil || got.World == nil {
				continue
			}
			got.World.Picture(game.View{Width: 200, Height: 200})
			fragment, _ := got.Fragment(allGames)
			if again, err := read(fragment); err != nil || again.World.Text() != got.World.Text() {
				t.Errorf("%s opened, but cannot be shared again: %v", field, err)
			}
		}
	})
}
