package coding

import (
	"cmp"
	"encoding/json"

	"example.com/kindling/games"
	"example.com/kindling/internal/learn/languages"
	"example.com/kindling/internal/pack"
	"example.com/kindling/internal/page/link"
)

// shortName returns the shortest name that opens the exercise in this page.
func (p *Panel) shortName() string {
	if first, _ := p.find(p.task.ID); first.is(p.task.entry) { // One that is not found has no key.
		return p.task.ID
	}
	return p.task.key
}

// Link returns a fragment that carries the program, and what it needs to run in any copy of the page.
func (p *Panel) Link() (string, error) {
	code, err := link.EncodeText(p.code)
	code = "&language=" + p.language.ID + "&code=" + code
	e := p.task.exercise
	if e == nil {
		board, failure := link.Shared{Game: p.task.game, World: p.session.World()}.Fragment(p.session.Games())
		return board + code, cmp.Or(err, failure)
	}
	if p.task.builtIn() {
		return "exercise=" + p.shortName() + code, err
	}
	given, failure := link.EncodeText(string(pack.Pack{ID: p.task.pack, Title: p.task.group, Exercises: []json.RawMessage{e.Source}}.JSON()))
	return "exercise=" + e.ID + "&pack=" + given + code, cmp.Or(err, failure)
}

// openLink shows the exercise and the program of a fragment. It runs nothing.
func (p *Panel) openLink(fields Address) (err error) {
	name, code := fields["exercise"], ""
	packed, hasCode := fields["code"]
	if hasCode {
		code, err = link.DecodeText(packed)
	}
	if given, hasPack := fields["pack"]; hasPack && err == nil {
		name, err = p.openPack(given)
	}
	if err == nil {
		err = p.choose(name)
	}
	language := fields["language"]
	if hasCode {
		language = cmp.Or(language, languages.Default().ID)
	}
	if err == nil && language != "" {
		err = p.chooseLanguage(language)
	}
	if err != nil || !hasCode {
		return err
	}
	if err := p.replaceCode(code, "before opening a link"); err != nil {
		return err
	}
	p.result = cmp.Or(p.result, &Result{Kind: note})
	p.result.Title = "This program came in a link. Read it, then press Run."
	return nil
}

func (p *Panel) openPack(packed string) (string, error) {
	text, err := link.DecodeText(packed)
	if err != nil {
		return "", err
	}
	pack, err := games.ReadPack("the link", []byte(text))
	if err != nil {
		return "", err
	}
	return p.KeepPack(pack)
}
