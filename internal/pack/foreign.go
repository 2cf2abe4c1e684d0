package pack

import (
	"bytes"
	"errors"
	"path"
	"slices"
	"strings"

	"example.com/kindling/internal/pack/scan"
)

// foreignKinds are files that people take for levels. Each is known by its ending, or by its first
// character and a mark, so that a faulty pack which only mentions one keeps its own error.
var foreignKinds = []struct {
	endings, openings string
	marks             []string
	is                string
}{
	{"", "<", []string{`id="pack"`}, `a Kindling page; open it in a browser, where the editor's "Open this page’s pack" gives its levels`},
	{".html .htm", "<", []string{"<!doctype html", "<html"}, "a web page, not a level"},
	{".tmx .tmj .tsj", "<{", []string{"tiledversion=", `"tiledversion"`, "tilewidth=", `"tilewidth"`}, "a file of the Tiled map editor, which Kindling cannot read; draw the level in the editor"},
	{"", "{", []string{`"robots"`, `"small_tiles"`}, "a world of Reeborg's World, which Kindling cannot read; draw it in the editor"},
	{"", "{", []string{`"kindling_hand_in"`, `"kindling_saves"`}, "a pupil's work, not a level or an exercise"},
}

// foreign says what a file is that could not be read, if it is of a known kind. Otherwise it returns nil.
func foreign(name string, data []byte) error {
	const searched = 4 << 20 // a page's pack comes before its program
	ending, text := strings.ToLower(path.Ext(name)), bytes.ToLower(data[:min(len(data), searched)])
	text = bytes.TrimLeftFunc(text, scan.IsBlank)
	has := func(mark string) bool { return bytes.Contains(text, []byte(mark)) }
	for _, kind := range foreignKinds {
		marked := bytes.IndexAny(text, kind.openings) == 0 && slices.ContainsFunc(kind.marks, has)
		if marked || slices.Contains(strings.Fields(kind.endings), ending) {
			return errors.New("it is " + kind.is)
		}
	}
	return nil
}
