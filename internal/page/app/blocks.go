package app

import (
	"errors"

	"example.com/kindling/internal/learn/lang/blocks"
	"example.com/kindling/internal/learn/languages"
	"example.com/kindling/internal/page/bridge"
)

// addBlocks adds the functions of the editor for blocks. They speak of the task whose program is being edited.
func (a *App) addBlocks() {
	a.Add(bridge.Table{
		"blocks.palette":   func() blocks.Palette { return blocks.PaletteFor(a.languageTask()) },
		"blocks.open":      func(source string) (blocks.File, error) { return blocks.Open(source, a.languageTask()) },
		"blocks.inputs":    blocks.Inputs,
		"blocks.languages": a.textLanguages,
		"blocks.text":      a.blocksText,
		"blocks.continue":  a.finishedText,
	})
}

// textLanguage is a language that blocks can be shown in.
type textLanguage struct {
	label
	Offered bool `json:"offered"` // the learner may go on in it
}

func (a *App) textLanguages() (all []textLanguage) {
	for _, l := range languages.All() {
		if blocks.Translates(l.ID) {
			all = append(all, textLanguage{label{ID: l.ID, Name: l.Title}, !a.editorShows && a.code.Offers(l)})
		}
	}
	return all
}

func (a *App) blocksText(source, language string) ([]blocks.Line, error) {
	lines, _, err := blocks.Translate(source, a.languageTask(), language)
	return lines, err
}

// finishedText refuses blocks with a mistake, since their text would have it too, in harder words.
func (a *App) finishedText(source, language string) (string, error) {
	lines, problem, err := blocks.Translate(source, a.languageTask(), language)
	if problem != nil {
		err = errors.New("Mend the blocks first. " + blocks.Language.Message(*problem))
	}
	return blocks.Join(lines), err
}
