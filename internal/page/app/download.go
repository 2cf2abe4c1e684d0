package app

import (
	"fmt"
	"strings"
	"unicode"

	"example.com/kindling/game"
	"example.com/kindling/internal/pack"
	"example.com/kindling/internal/page/editor"
)

// download is a file on its way out.
type download struct {
	Name  string `json:"name"`
	Text  string `json:"text"`
	Job   int    `json:"job,omitempty"`   // nothing has happened yet; see jobNeeded
	About string `json:"about,omitempty"` // whom it is for, where that matters
}

// draftFile writes the draft as "json", "txt", or "html": the JSON for a class page's pack.
// As "csv" it writes the current level alone.
func (a *App) draftFile(format string) (out download, err error) {
	d := a.editor().Draft()
	p, name := d.Pack(), fileName(d.Rest.Title, "pack")
	var text []byte
	switch format {
	case "txt":
		text = p.Text()
	case "csv":
		name = fileName(d.Board().Name, "level")
		text, err = editor.Draft{Boards: d.Boards[d.Current : d.Current+1]}.Playable().CSV()
	case "html":
		p, err = a.desk.ForClass(a.copyForClass)
		text = []byte(game.JSON(p)) // which escapes "<", so that no name can end the script
	default:
		text = p.JSON()
	}
	if err != nil {
		out.Job, err = jobOf(err)
		return out, err
	}
	if err := pack.CheckFileSize(int64(len(text))); err != nil {
		return out, fmt.Errorf("nothing is downloaded, because the file could not be opened again: %w", err)
	}
	out = download{Name: name + "." + format, Text: string(text)}
	switch hasExercises := len(p.Exercises) > 0; {
	case hasExercises && format == "html":
		out.Name = name + "-for-the-class.html"
		out.About = strings.TrimSpace(fmt.Sprintf("Downloaded “%s”. Give this page to the class: it has no answers. %s", out.Name, a.desk.Warning()))
	case hasExercises && format != "csv":
		out.Name = name + "-teacher-with-answers." + format
		out.About = fmt.Sprintf("Downloaded “%s”. Keep this file to yourself: it has your answers, and you mark with it.", out.Name)
	case format == "html":
		out.Name = "index.html"
	}
	return out, nil
}

func fileName(title, otherwise string) string {
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) == 0 {
		return otherwise
	}
	return fmt.Sprintf("%.60s", strings.Join(words, "-"))
}
