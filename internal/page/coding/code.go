package coding

import (
	"errors"
	"fmt"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn/lang/javascript"
)

// edit takes the program as the learner has changed it, and saves it.
func (p *Panel) edit(code string) {
	p.halt()
	if p.result != nil {
		p.result.Line = 0
	}
	p.save(code)
}

func (p *Panel) save(code string) {
	displaces := p.Store.Changed(p.task.codeName())
	p.code = code
	p.Store.Keep(p.task.codeName(), code)
	if displaces {
		p.describe()
	}
}

func (p *Panel) tidy() {
	p.edit(javascript.Tidy(p.code))
	p.pending.Code = new(p.code)
}

// replaceCode puts another program in the editor, and keeps the one that was there.
func (p *Panel) replaceCode(code string) error {
	if len(code) > javascript.MostBytes {
		return fmt.Errorf("that program is larger than the limit of %d KB", javascript.MostBytes>>10)
	}
	if strings.ContainsRune(code, 0) {
		return errors.New("that is not a program: it is not plain text")
	}
	p.halt()
	p.result = nil
	if code = javascript.Clean(code); code != p.code {
		p.result = p.setAside()
	}
	p.save(code)
	p.pending.Code = new(code)
	p.describe()
	return nil
}

// setAside adds the program to its earlier versions, unless it holds no work, and says so.
func (p *Panel) setAside() *Result {
	if strings.TrimSpace(p.code) == "" || p.code == p.task.starter() {
		return nil
	}
	for n := 1; ; n++ {
		var held string
		if name := fmt.Sprint(p.task.codeName(), "~", n); !p.Store.Get(name, &held) || held == p.code {
			p.Store.Put(name, p.code)
			return &Result{Kind: "note", Text: "The program that you had here is kept.", Offer: &Offer{Label: "Bring it back", take: func() error { p.bringBack(name); return nil }}}
		}
	}
}

func (p *Panel) earlier() []Choice {
	choices := []Choice{}
	for _, version := range p.Store.Versions(p.task.codeName()) {
		name := version.Name
		var code string
		if p.Store.Get(name, &code) && code != p.code {
			lines := strings.Split(strings.TrimSpace(code), "\n")
			choices = append(choices, Choice{Key: name, Label: fmt.Sprintf("%s: %.30s", game.Count(len(lines), "line"), lines[0])})
		}
	}
	return choices
}

func (p *Panel) bringBack(name string) {
	var code string
	if p.Store.Get(name, &code) {
		p.halt()
		p.result = p.setAside()
		p.save(code)
		p.pending.Code = new(code)
		p.describe()
	}
}
