package app_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"example.com/kindling/game"
	"example.com/kindling/internal/grade/handin"
	"example.com/kindling/internal/page/store"
)

func TestWorkOpensHoweverAnEditorSavedIt(t *testing.T) {
	home := openPage(t, store.Memory{}, week3)
	home.write("same", "// Zoë")
	home.call("pupil.setName", "Zoë")
	_, handedIn := home.handIn()
	for _, text := range []string{handedIn, home.export()} {
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		for _, saved := range []string{"\ufeff" + text, wide} {
			school := openPage(t, store.Memory{}, week3)
			school.call("openFile", fileOf(saved))
			school.wantProgram("// Zoë")
		}
	}
}

func TestWorkInAnOldEncodingIsRefusedAndNotGarbled(t *testing.T) {
	home := openPage(t, store.Memory{}, week3)
	home.write("same", "// Zoë")
	home.call("pupil.setName", "Zoë")
	_, handedIn := home.handIn()
	for _, text := range []string{handedIn, home.export()} {
		ansi := strings.ReplaceAll(text, "ë", "\xeb")
		school := openPage(t, store.Memory{}, week3)
		school.wantRefusal("this byte is not UTF-8", "openFile", fileOf(ansi))
		school.wantRefusal("cut short or edited", "openFile", fileOf(text[:40]))
		if _, err := handin.ReadFor(handin.Pack{}, []byte(ansi)); err == nil || !strings.Contains(err.Error(), "this byte is not UTF-8") {
			t.Errorf("marking says %v", err)
		}
		if strings.Contains(school.export(), "Zo") {
			t.Errorf("part of it was taken in: %s", school.export())
		}
	}
}

func TestADocumentIsNotTakenForAProgram(t *testing.T) {
	tab := openPage(t, store.Memory{}, week3)
	tab.write("same", "// mine")
	for content, cause := range map[string]string{`{\rtf1 x}`: "rich text", "PK\x03\x04": "a document", "x\x00=\x00": "not plain text"} {
		tab.wantRefusal(cause, "code.openFile", "game.js", content)
		tab.wantRefusal(cause, "studio.importProgram", "game.js", content)
	}
	tab.wantProgram("// mine")
}

func TestATypedWorldIsCorrectedInItsOwnWords(t *testing.T) {
	openTab(t, store.Memory{}).wantRefusal(`world 1: "map" must be a list`, "openFile", fileOf(`{"game": "Garden", "map": "> . F"}`))
}

func FuzzNoFileOfWorkLosesAProgramOrStopsThePage(f *testing.F) {
	samples, _ := filepath.Glob("../../../testdata/stored/s*.json")
	for _, name := range append(samples, "../../../testdata/stored/hand-in.json", "../../../testdata/stored/drafts-0.2.json") {
		data, err := os.ReadFile(name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(data))
	}
	f.Fuzz(func(t *testing.T, text string) {
		tab := openPage(t, store.Memory{}, week3)
		tab.write("same", "// mine")
		_, _ = tab.app.Call("openFile", []byte(game.JSON([]any{fileOf(text)}))) // It may be refused.
		tab.reload()
		tab.sources()
		if !strings.Contains(tab.export(), "// mine") {
			t.Error("the program is gone")
		}
	})
}
