package app

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/kindling/games"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/pack"
	"example.com/kindling/internal/page/bridge"
	"example.com/kindling/internal/page/editor"
	"example.com/kindling/internal/page/store"
)

// file is a file on its way into the page.
type file struct {
	Name    string `json:"name"` // "" for pasted text
	Data    []byte `json:"data"`
	End     []byte `json:"end,omitempty"` // the end world that came with a Karel world
	Editing bool   `json:"editing"`       // the editor is showing
}

// opened says what came of a file.
type opened struct {
	Edit    bool   `json:"edit"` // it is in the editor now
	Message string `json:"message"`
}

// download is a file on its way out.
type download struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// addFiles adds the functions that open and write packs and saved work.
func (a *App) addFiles() {
	a.Add(bridge.Table{
		"checkFileSize": checkFileSize,
		"groupFiles":    learn.Together,
		"openFile":      a.openFile,
		"draftFile":     func(format string) (download, error) { return draftFile(a.editor().Draft(), format) },
	})
}

func (f file) pack() (pack.Pack, error) {
	if f.End != nil {
		return learn.KarelPack(f.Name, f.Data, f.End)
	}
	p, err := games.ReadPack(f.Name, f.Data)
	p.File = f.Name
	return p, err
}

// checkFileSize refuses a huge file before the page reads it.
func checkFileSize(name string, size int64) error {
	if err := pack.CheckFileSize(size); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func (a *App) openFile(f file) (opened, error) {
	if store.IsExport(f.Data) {
		return a.importSaves(f)
	}
	return a.openPack(f)
}

// openPack adds a lone level to the open pack, and makes anything more a pack of its own.
func (a *App) openPack(f file) (opened, error) {
	pack, err := f.pack()
	if err != nil {
		return opened{}, err
	}
	if f.Editing && pack.Title == "" && onlyExercises(pack) {
		return a.addExercises(f.Name, pack.Exercises)
	}
	first, err := a.code.KeepPack(pack)
	if err != nil {
		return opened{}, fmt.Errorf("%s: %w", f.Name, err)
	}
	if onlyExercises(pack) {
		a.newExercise = first
		return opened{}, nil
	}
	d, err := editor.Open(pack)
	if err != nil {
		return opened{}, fmt.Errorf("%s: %w", f.Name, err)
	}
	if pack.Len() > 1 || pack.Title != "" || pack.ID != "" || d.Rest.Len() > 0 {
		a.addDraft(d)
		return opened{Edit: true}, nil
	}
	return opened{Edit: true}, a.editor().Add(d.Board())
}

// addExercises puts exercises in the open pack, each in the place of any with its id.
func (a *App) addExercises(name string, sources []json.RawMessage) (opened, error) {
	added, err := learn.ParseAll(sources)
	if err != nil {
		return opened{}, fmt.Errorf("%s: %w", name, err)
	}
	d := a.editor().Draft()
	kept, err := learn.ParseAll(d.Rest.Exercises)
	if err != nil {
		return opened{}, err
	}
	d.Rest.Exercises = slices.Clone(d.Rest.Exercises)
	for i, exercise := range added {
		if at := slices.IndexFunc(kept, func(old *learn.Exercise) bool { return old.ID == exercise.ID }); at >= 0 {
			d.Rest.Exercises[at] = sources[i]
		} else {
			d.Rest.Exercises = append(d.Rest.Exercises, sources[i])
		}
	}
	if _, err := a.code.KeepPack(d.Pack()); err != nil {
		return opened{}, fmt.Errorf("%s: %w", name, err)
	}
	a.editor().Replace(d)
	return opened{Edit: true}, nil
}

// draftFile writes a draft as "json", "txt", or "html": the JSON for a page's pack.
// As "csv" it writes the current level alone.
func draftFile(d editor.Draft, format string) (download, error) {
	pack, name := d.Pack(), fileName(d.Rest.Title, "pack")
	var text []byte
	var err error
	switch format {
	case "txt":
		text = pack.Text()
	case "csv":
		name = fileName(d.Board().Name, "level")
		text, err = editor.Draft{Boards: d.Boards[d.Current : d.Current+1]}.Playable().CSV()
	case "html":
		name = "index"
		text, err = json.Marshal(pack) // which escapes "<", so that no name can end the script
	default:
		text = pack.JSON()
	}
	return download{name + "." + format, string(text)}, err
}

func fileName(title, otherwise string) string {
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) == 0 {
		return otherwise
	}
	return fmt.Sprintf("%.60s", strings.Join(words, "-"))
}
