package pack_test

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"example.com/kindling/games"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/internal/pack"
)

const stored = "../../testdata/stored/levels/"

func mustRead(t testing.TB, text string) pack.Pack {
	t.Helper()
	p, err := games.ReadPack("f", []byte(text))
	if err != nil {
		t.Fatalf("%v\nin:\n%.2000s", err, text)
	}
	return p
}

func sample(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(stored + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestStoredSamplesOpen(t *testing.T) {
	const sluice = "name: Sluice\nnote: Boots first.\nstart: 1,1\n######\n#*.kD#\n#b~.E#\n######\n"
	_, whole, _ := strings.Cut(sample(t, "pack.txt"), "\n")
	for name, want := range map[string]string{
		"pack.json": whole, "pack.txt": whole, "typed.json": sluice, "level.txt": sluice, "level.csv": sluice, "sheet.csv": sluice,
	} {
		text := sample(t, name)
		unix := strings.ReplaceAll(text, "\r\n", "\n")
		little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
		for form, saved := range map[string]string{
			"as stored": text, "UTF-16LE": little, "UTF-16BE": big, "BOM": "\ufeff" + text,
			"CRLF": strings.ReplaceAll(unix, "\n", "\r\n"), "CR": strings.ReplaceAll(unix, "\n", "\r"),
			"no last newline": strings.TrimSpace(text), "Markdown": "```json\n" + text + "```\n",
		} {
			if diff := cmp.Diff(want, string(mustRead(t, saved).Text())); diff != "" {
				t.Errorf("%s, %s:\n%s", name, form, diff)
			}
		}
	}
}

func TestAStoredPackWithAnIDAndUnitsComesBackTheSame(t *testing.T) {
	file := sample(t, "pack-0.2.json")
	if diff := cmp.Diff(file, string(mustRead(t, string(mustRead(t, file).Text())).JSON())); diff != "" {
		t.Error(diff)
	}
}

func TestFilesAsPeopleTypeThem(t *testing.T) {
	const walled = "####\n#@.E\n####\n"
	for _, c := range []struct{ name, file, want string }{
		{"JavaScript", `{grid: [[0,2,7]], 'start': [0,0], name: 'Ann\'s "maze"'} // end`, "name: Ann's \"maze\"\n@*E\n"},
		{"decimal points", `{"grid":[[0.0,2.0,7e0]],"start":[0.0,0]}`, "@*E\n"},
		{"array", `[{"grid":[[0,7]],"start":[0,0]},{"Grid":[[7,0]],"START":[1,0]},]`, "@E\n\nE@\n"},
		{"one a line", "{\"grid\":[[0,7]],\"start\":[0,0]}\n{\"grid\":[[7,0]],\"start\":[1,0]}", "@E\n\nE@\n"},
		{"slashes in text", `{"name":"a//b/*c*/,]","note":null,"grid":[[0]],"start":[0,0]}`, "name: a//b/*c*/,]\n@\n"},
		{"a number for a name", `{"name":3,"grid":[[0]],"start":[0,0]}`, "name: 3\n@\n"},
		{"only exercises", `{"exercises":[{"id":"a",/**/"n":[1,],}]}`, "exercise: {\"id\":\"a\",\"n\":[1]}\n"},
		{"a pack with an exercise's key", `{"seeds":[1],"levels":[{"grid":[[0]],"start":[0,0]}]}`, "@\n"},
		{"a long note", strings.Repeat("note: a\n", 200_000) + "@", "note:" + strings.Repeat(" a", 200_000) + "\n@\n"},
		{"a world", `{"player":[0,0],"game":"firegrid"}`, "world: {\"player\":[0,0],\"game\":\"firegrid\"}\n"},
		{"a world with a level's key", `{"map":["> ."],"seeds":[],"game":"garden"}`, "world: {\"map\":[\"> .\"],\"seeds\":[],\"game\":\"garden\"}\n"},
		{"keys of other programs", `{"id":{"n":1},"units":"cm","levels":[{"id":4,"grid":[[0]],"start":[0,0]}]}`, "@\n"},
		{"an id for each level", "id: 1\nunit: 2\n@E\n\nid: 2\nE@", "@E\n\nE@\n"},
		{"indented text", "\tAuthor: A, 1, 2\n\t#@dKBe\t\n  // 1,2\n\t012345\n", "#@DkbE\n.#*Dk~\n"},
		{"levels without gaps", "name: a\n\n@E\nNAME : b\nE@", "name: a\n@E\n\nname: b\nE@\n"},
		{"tabs", "1\t1\t1\t1\n1\t@\t\t7\n1\t1\t1\t1\n", walled},
		{"quoted cells", "\"1\",\"1\",\"1\",\"1\"\n\"1\",\"8\",\"\",\"7\"\n\"1\",\"1\",\"1\",\"1\"\n", walled},
		{"spaces and symbols", "#, #, #, #\n#, @, ., E\n  \n#, #, #, #\n", walled},
		{"decimal commas", "sep=;\n1,0;1,0;1,0;1,0\n1,0;8,0;0,0;7,0\n1E+00;1;1;1\n", walled},
		{"margins", ",,,,,\n,1,1,1,1,\n,1,8,,7,\n,1,1,1,1,\n,,,,,\n\n", walled},
		{"a title with commas", "Maze 1, 2, or 3\n1;1;1;1\n1;8;0;7\n1;1;1;1\n", "name: Maze 1, 2, or 3\n" + walled},
		{"a title with a colon", "Level 1: caves,\n8,7\n", "name: Level 1: caves\n@E\n"},
		{"a year for a title", "2024,\n8,7\n", "name: 2024\n@E\n"},
		{"open sides", ",8,\n,,\n,7\n", ".@.\n...\n.E.\n"},
		{"an item on the start", "'@4,3,7", "start: 0,0\nkDE\n"},
		{"a comment after a row", "#### // top, left\n#@.E// way out: 3,1\n####\n", walled},
		{"one column", "8\n2\n7\n", "@\n*\nE\n"},
		{"levels copied out of a pack", "{grid:[[0,7]],start:[0,0]},\n{grid:[[7,0]],start:[1,0]};", "@E\n\nE@\n"},
		{"packs in a pack", `{title:"All",levels:[{title:"Part",levels:[{grid:[[0]],start:[0,0]}]}]}`, "title: All\n\n@\n"},
		{"a fence after an empty line", "\n  ```\n  @E\n  ```\n", "@E\n"},
		{"three dots in a word processor", "#####\n@…E\n", "#####\n@...E\n"},
		{"copied from a web page", "\u200b" + `{"grid": [[0, 7]], "start": [0, 0]}`, "@E\n"},
		{"joined files with marks", "@E\n\n\ufeffname: b\nE@\u200b\n", "@E\n\nname: b\nE@\n"},
		{"numbered levels", "Level 1: caves\n@E\n\nLevel 2:\nE@\n\nlevel: 3\nname: c\n@\n\n@", "name: Level 1: caves\n@E\n\nname: Level 2\nE@\n\nname: c\n@\n\n@\n"},
		{"a start with a space and a comment", "start: (1 0) // on the key\nEk", "start: 1,0\nEk\n"},
		{"a label and its value in two cells", "Name:;Maze\nnote;1;2;3\nStart:;1;0\n7;4\n", "name: Maze\nnote: 1; 2; 3\nstart: 1,0\nEk\n"},
		{"text above the name", "Class 7b,\nname: Maze,\n8,7", "name: Maze\nnote: Class 7b\n@E\n"},
		{"a title like a label", "World: caves,\n8,7", "name: World: caves\n@E\n"},
		{"a title in brackets", "[Draft] Maze,\n8,7", "name: [Draft] Maze\n@E\n"},
		{"a title in two pasted cells", "Maze\teasy\n8\t7", "name: Maze easy\n@E\n"},
		{"a title of tiles above a wall", "2024\n1,1,1,1\n1,8,0,7\n1,1,1,1", "name: 2024\n" + walled},
		{"comments in a sheet", "// 1,2\n8,0\n// the way out\n0,7", "@.\n.E\n"},
		{"double spacing", ",8,\r\r\n,,\r\r\n,7,\r\r\n", ".@.\n...\n.E.\n"},
		{"numbered columns", "0,1,2,3\n1,1,1,1\n1,8,0,7\n1,1,1,1", walled},
		{"numbered rows", "V1,V2\n1,1,1,1,1\n2,1,8,0,7\n3,1,1,1,1", "name: V1, V2\n" + walled},
		{"numbered rows and columns", ",0,1,2\n0,8,,\n1,,2,\n2,,,7", "@..\n.*.\n..E\n"},
		{"a named corner", `y\x,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20` + "\n1,8\n2,\n3,7", "@" + strings.Repeat(".", 19) + "\n" + strings.Repeat(".", 20) + "\nE" + strings.Repeat(".", 19) + "\n"},
		{"tiles that happen to count", "0,1,2,3\n8,0,0,7", ".#*D\n@..E\n"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if diff := cmp.Diff(c.want, string(mustRead(t, c.file).Text())); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestErrorsNameThePlaceAndTheCause(t *testing.T) {
	for _, c := range []struct{ file, want string }{
		{"\ufeff\r\n", "it is empty"},
		{`{"levels":[]}`, "there is no level in it"},
		{"{\"grid\":[[0,0],\n [0,9]]}", "line 2, column 5: unknown tile 9 at 1,1"},
		{`{"grid":[[0,-1]]}`, "line 1, column 13: unknown tile -1 at 1,0"},
		{`{"grid":[[0,1.5]]}`, "line 1, column 13: unknown tile 1.5"},
		{`{"grid":[[0,12,0]]}`, "line 1, column 13: unknown tile 12"},
		{`{"grid":[[0,null]]}`, "line 1, column 13: expected the tile at 1,0"},
		{"{\"grid\":[[0,0],\r\n[0]]}", "line 2, column 1: rows must be of equal length, but row 1 is 1 long and row 0 is 2 long"},
		{`{"grid":[[0] [0]]}`, "line 1, column 14: expected a comma or ], but found ["},
		{`{"grid":[]}`, "line 1, column 9: the grid is empty"},
		{`{"grid":[[]]}`, "line 1, column 10: row 0 is empty"},
		{`{"grid":[[0]]}`, `line 1, column 1: this level has no "start"`},
		{`{"start":[0,0]}`, `line 1, column 1: this level has no "grid"`},
		{`{"grid":[[0]],"map":[[0]]}`, "line 1, column 21: this level has a second grid"},
		{`{"é":0,"grid":[[1]],"start":[0,0]}`, "line 1, column 29: the start 0,0 is on a wall"},
		{`{"grid":[[0]],"start":[0,-1]}`, "line 1, column 23: the start 0,-1 is outside"},
		{`{"grid":[[0]],"start":[0]}`, "line 1, column 23: expected a start of two whole numbers"},
		{`{"grid":[[0]],"start":[0,0]`, "line 1, column 28: expected a comma or }, but the text ends here"},
		{`{"name":"oops}`, `line 1, column 9: expected text in quotes, but found "oops}, which is never closed`},
		{`{"name":"C:\levels"}`, "line 1, column 9: this text has a stray backslash"},
		{`{“grid”:[[0]]}`, "line 1, column 2: expected a key in quotes, but found “grid”:[[0]]}; use straight quotes"},
		{`{"x":` + strings.Repeat("[", 1e6), "line 1, column 69: brackets are nested more than 64 deep"},
		{`{"grid":[[` + strings.Repeat("0,", 1e6), "line 1, column 11: the grid is too large"},
		{"#@#\n#x#", "line 2, column 2: unknown tile 'x'"},
		{"#@#\nk:E", "line 2, column 2: unknown tile ':'"},
		{"#@ #", "line 1, column 3: a space inside a row"},
		{"#@#\n##", "line 2, column 1: rows must be of equal length"},
		{"#@#\n#@#", "line 2, column 2: a second start, at 1,1; the first is at 1,0"},
		{"@E\n\n##\n", "line 3, column 1: this level has no start"},
		{"@E\nname: late\n", "line 2, column 11: no grid follows"},
		{"world: {\n", "line 1, column 1: expected a key in quotes"},
		{strings.Repeat(".\n", 2000), "line 1025, column 1: the grid is too large"},
		{strings.Repeat("@\n\n", pack.MaxLevels+1), "line 200001, column 1: a pack holds at most 100000 levels"},
		{"Title\n\n1,1,1\n1,8,x", `cell C4: unknown tile "x"`},
		{"\"Two\nlines\",\n8,x", `cell B2: unknown tile "x"`},
		{"name: a" + strings.Repeat(",", 1e6) + "\n8,7", "the grid is too large"},
		{"1,x,1\n1,8,7", `cell B1: unknown tile "x"`},
		{"8" + strings.Repeat(",0", 26) + ",9", `cell AB1: unknown tile "9"`},
		{"8,0,0\n0,7", "cell C2: rows must be of equal length"},
		{"0,@1", "cell B1: the start 1,0 is on a wall"},
		{"0,7", "cell A1: this level has no start"},
		{"Caf\xe9,\n8,7", "line 1, column 4: this byte is not UTF-8 text"},
		{"One,\n8,7\n,\nTwo,\n8,7", "cell A4: text below the grid; a sheet holds one level"},
		{"3,,\n,,\n1,1,1\n1,8,7", `cell A1: "3" could be a name or a tile`},
		{"1;1;1\n1,8,7\n1,1,1", `cell A1: "1;1;1" could be a name or a row`},
		{"Maze\n#.#,,\n1,8,7", `cell A2: "#.#" could be a name or a row`},
		{"\"Dragon\" cave\t\n8\t7", "cell A1: the quote that opens this cell takes in the rows below"},
		{"１,１\n8,7", `cell A1: unknown tile "１"`},
		{"8\t\n\t2\n\n\t7", "cell A3: an empty line could be a row of floor"},
		{"title: One\n@E\n\ntitle: Two\nE@", "line 4, column 1: a second title"},
		{"@E\nnote: Go right.\n\nE@", "line 2, column 1: this note could belong to the grid above it or to the next"},
		{"kE\nstart: 0,0", "line 1, column 1: this level has no start"},
		{"###\n\n#@E\n\n###", "line 1, column 1: this level has no start; mark it with @ or 8, and leave no empty line"},
		{`const level = {"grid":[[0,2,7]],"start":[0,0]}`, "line 1, column 15: if this is JSON, remove what stands before"},
		{`'{"grid":[[0]],"start":[0,0]}'`, "line 1, column 2: if this is JSON"},
		{`{"map": ["> . F"]}`, `line 1, column 1: this is a world of Garden, so it needs "game": "garden"`},
		{`{"game": "gardn", "map": ["> . F"]}`, "line 1, column 1: this is a world of Garden"},
		{`{"game": "Garden", "map": ["> . F"], "bag": many}`, "line 1, column 45: expected a value, but found many"},
		{`{"kindling_hand_in": 1, "programs": []}`, "it is a pupil's work"},
		{`{\rtf1\ansi @E}`, "it is rich text"},
		{"PK\x03\x04", "it is a workbook"},
	} {
		if _, err := games.ReadPack("f", []byte(c.file)); err == nil || !strings.HasPrefix(err.Error(), "f: "+c.want) {
			t.Errorf("%.60q\n got %v\nwant f: %s", c.file, err, c.want)
		}
	}
}

func TestOtherFilesAreNamedForWhatTheyAre(t *testing.T) {
	for _, c := range []struct{ name, file, want string }{
		{"index.html", "\ufeff<!doctype html>\n<script type=\"application/json\" id=\"pack\">{}</script>", "it is a Kindling page"},
		{"saved", "<!DOCTYPE HTML><p>1,2", "it is a web page"},
		{"map.json", `{"height":1,"layers":[{"data":[1]}],"tiledversion":"1.10"}`, "it is a file of the Tiled map editor"},
		{"map.xml", `<?xml version="1.0"?><map tilewidth="16">1,0,1</map>`, "it is a file of the Tiled map editor"},
		{"home1.json", `{"robots":[{"x":1,"y":1}],"walls":{"1,1":["east"]}}`, "it is a world of Reeborg's World"},
		{"mine.txt", `note: "robots" in <html>` + "\n@x", "line 2, column 2: unknown tile"},
	} {
		if _, err := games.ReadPack(c.name, []byte(c.file)); err == nil || !strings.HasPrefix(err.Error(), c.name+": "+c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestIdentityIsTheIDOrTheTitleOrTheFile(t *testing.T) {
	for text, want := range map[string]string{
		`{"id":"a","title":"T","levels":[{"id":"b","grid":[[0]],"start":[0,0]}]}`: "a",
		"pack id: a\ntitle: T\n@": "a", "title: T\n@": "T", "@": "week.1",
	} {
		p := mustRead(t, text)
		p.File = `C:\class/week.1.txt`
		if p.Identity() != want {
			t.Errorf("%q is %q, want %q", text, p.Identity(), want)
		}
	}
	if mustRead(t, "@").Identity() == mustRead(t, "@E").Identity() {
		t.Error("two nameless packs have one identity")
	}
}

func TestEachWorldIsPlayedInItsOwnGame(t *testing.T) {
	campaigns, err := games.Campaigns(mustRead(t, `{"worlds":[{"player":[0,0]},{"game":"garden","map":["> ."]},{"game":"firegrid","player":[1,1]}]}`))
	if err != nil || len(campaigns) != 2 || len(campaigns["firegrid"].Levels) != 2 || len(campaigns["garden"].Levels) != 1 {
		t.Errorf("got %v, %v", campaigns, err)
	}
	if _, err := games.Campaigns(mustRead(t, `world: {"game":"chess"}`)); err == nil || !strings.HasPrefix(err.Error(), `world 1: "game" is "chess"`) {
		t.Errorf("got %v", err)
	}
}

func TestLimits(t *testing.T) {
	if _, err := games.ReadPack("f", make([]byte, pack.MaxFileSize+1)); err == nil || !strings.Contains(err.Error(), "limit of 64 MB") {
		t.Errorf("an oversized file gave %v", err)
	}
	row := strings.Repeat(".", 1024) + "\n"
	largest := mustRead(t, "@"+strings.Repeat(row, 1024)[1:])
	if again := mustRead(t, string(largest.JSON())); !bytes.Equal(again.Text(), largest.Text()) {
		t.Error("the largest level changed on its way through JSON")
	}
}

func TestReadOneRefusesAPack(t *testing.T) {
	if _, err := level.ReadOne("f", []byte("@E\n\n@E")); err == nil || !strings.Contains(err.Error(), "this pack has 2") {
		t.Errorf("got %v", err)
	}
}
