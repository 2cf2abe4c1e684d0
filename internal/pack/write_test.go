package pack_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"example.com/kindling/games"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/grid"
	"example.com/kindling/internal/pack"
	"example.com/kindling/world"
)

var awkwardText = rapid.OneOf(rapid.String(), rapid.StringOf(rapid.RuneFrom([]rune("18@,;\t\"'\\ \n\r:/#=é`\ufeff…{["))))

func anyLevel(t *rapid.T) pack.Level {
	width, height := rapid.IntRange(1, 5).Draw(t, "width"), rapid.IntRange(1, 5).Draw(t, "height")
	start := grid.Point{X: rapid.IntRange(0, width-1).Draw(t, "x"), Y: rapid.IntRange(0, height-1).Draw(t, "y")}
	tiles := grid.New(width, height, func(grid.Point) level.Tile { return level.Tile(rapid.IntRange(0, 7).Draw(t, "tile")) })
	under := rapid.SampledFrom([]level.Tile{level.Floor, level.Crystal, level.Key, level.Boots}).Draw(t, "under")
	return level.Level{Name: awkwardText.Draw(t, "name"), Note: awkwardText.Draw(t, "note"), Tiles: tiles.With(start, under), Start: start}
}

func anyObject(t *rapid.T) json.RawMessage {
	object, _ := json.Marshal(map[string]any{"text": awkwardText.Draw(t, "text"), "list": []any{1, -2.5, nil, true}})
	return object
}

var sameJSON = cmp.Transformer("decoded", func(raw json.RawMessage) (value any) {
	_ = json.Unmarshal(raw, &value)
	return value
})

// checkRoundTrips fails unless pack comes back whole from every format that can hold it.
func checkRoundTrips(t interface{ Fatalf(string, ...any) }, p pack.Pack) {
	files := [][]byte{p.JSON(), p.Text()}
	if sheet, err := p.CSV(); (err == nil) != (len(p.Levels) == 1) {
		t.Fatalf("CSV of %d levels: %v", len(p.Levels), err)
	} else if err == nil {
		files = append(files, sheet)
	}
	if !json.Valid(files[0]) {
		t.Fatalf("not standard JSON:\n%s", files[0])
	}
	for _, file := range files {
		got, err := games.ReadPack("f", file)
		if diff := cmp.Diff(p, got, sameJSON); err != nil || diff != "" {
			t.Fatalf("%v\n%s\n%s", err, file, diff)
		}
	}
}

func TestEveryFormatKeepsEverything(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := pack.Pack{ID: awkwardText.Draw(t, "id"), Title: awkwardText.Draw(t, "title")}
		p.Units = append(p.Units, rapid.SliceOfN(rapid.Custom(anyObject), 0, 2).Draw(t, "units")...)
		p.Levels = append(p.Levels, rapid.SliceOfN(rapid.Custom(anyLevel), 0, 2).Draw(t, "levels")...)
		p.Worlds = append(p.Worlds, rapid.SliceOfN(rapid.Custom(anyObject), 0, 2).Draw(t, "worlds")...)
		p.Exercises = append(p.Exercises, rapid.SliceOfN(rapid.Custom(anyObject), 0, 2).Draw(t, "exercises")...)
		if p.Len() > 0 {
			checkRoundTrips(t, p)
		}
	})
}

func TestTilesThatCountAreNotTakenForNumbering(t *testing.T) {
	for _, text := range []string{".#*D\n####\n#@.E", "##@\n*#.\nD#E", ".#*\n###\n*#@"} {
		checkRoundTrips(t, mustRead(t, text))
	}
}

func FuzzRead(f *testing.F) {
	for _, name := range []string{"pack.json", "pack.txt", "typed.json", "level.txt", "level.csv", "sheet.csv"} {
		f.Add([]byte(sample(f, name)))
	}
	f.Add([]byte("Name:,Maze\n,0,1,2\n0,8,,\n1,,2,\n2,,,7"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if pack, err := games.ReadPack("f", data); err == nil {
			checkRoundTrips(t, pack)
		}
	})
}

func randomPack(count, side int) pack.Pack {
	random := world.NewRand(1)
	var p pack.Pack
	for i := range count {
		tiles := grid.New(side, side, func(grid.Point) level.Tile { return level.Tile(random.Int(8)) })
		p.Levels = append(p.Levels, level.Level{Name: fmt.Sprint("Level ", i), Tiles: tiles.With(grid.Point{}, level.Floor)})
	}
	return p
}

func BenchmarkRead(b *testing.B) {
	run := func(name string, file []byte) {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(file)))
			b.ReportAllocs()
			for b.Loop() {
				if _, err := games.ReadPack("f", file); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	run("tiny", []byte(`{"grid":[[1,1,1],[0,2,7],[1,1,1]],"start":[0,1]}`))
	for _, count := range []int{1000, 10_000} {
		pack := randomPack(count, 16)
		var indented bytes.Buffer
		_ = json.Indent(&indented, pack.JSON(), "", "  ")
		run(fmt.Sprint("json/", count), pack.JSON())
		run(fmt.Sprint("comments/", count), []byte(strings.ReplaceAll(string(pack.JSON()), "],\n", ",], // a row\n")))
		run(fmt.Sprint("tile-a-line/", count), indented.Bytes())
		run(fmt.Sprint("text/", count), pack.Text())
	}
	sheet, _ := randomPack(1, grid.MaxSide).CSV()
	run("csv/largest", sheet)
}
