package coding

import (
	"cmp"
	"fmt"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/languages"
)

// Program is what an editor needs to open a program.
type Program struct {
	Key       string     `json:"key"` // the same for as long as it is the same program
	Language  string     `json:"language"`
	Editor    string     `json:"editor"` // the part of the page that edits it; "" for text
	Source    string     `json:"source"`
	Functions []Function `json:"functions"`
}

// codeName names the record of the open program.
func (p *Panel) codeName() string { return codeRecord(p.task.key, p.language.ID) }

// codeRecord names the record of a task's program. Release 0.1.0 had one language, which its names leave out.
func codeRecord(key, language string) string {
	if language == languages.Default().ID {
		return "code/" + key
	}
	return "code." + language + "/" + key
}

// openProgram shows the task's program in the chosen language, with nothing yet run.
func (p *Panel) openProgram() {
	p.report, p.result, p.code = nil, nil, p.starter()
	p.Store.Get(p.codeName(), &p.code)
	if err := p.verify(p.language, p.code); err != nil {
		p.setAside("since it could not be opened")
		p.code, p.result = "", &Result{Kind: note, Text: game.Sentence(err.Error()) + " Your program is kept under Earlier versions."}
	}
	p.pending.Code = nil
	p.pending.Program = &Program{Key: p.codeName(), Language: p.language.ID, Editor: p.language.Editor, Source: p.code, Functions: FunctionsOf(p.language, p.LanguageTask())}
	p.setOutput("")
	p.describe()
	p.showStart()
}

// edit takes the program as the learner has changed it.
func (p *Panel) edit(code string) {
	p.halt()
	p.save(code)
}

// rewrite changes the program for the learner, and so tells the editor.
func (p *Panel) rewrite(code string) {
	p.save(code)
	p.pending.Code = &code
}

func (p *Panel) save(code string) {
	if code != p.code {
		p.outdateResults()
	}
	displaces := p.Store.Changed(p.codeName())
	p.code = code
	p.Store.Keep(p.codeName(), code)
	p.Store.Put("language/"+p.task.key, p.language.ID)
	if displaces {
		p.describe()
	}
}

func (p *Panel) tidy() {
	p.halt()
	if p.language.Tidy != nil {
		p.rewrite(p.language.Tidy(p.code))
	}
}

func (p *Panel) reset() error { return p.replaceCode(p.starter(), "before Start again") }

// isProgram reports whether a file's name says that it holds a program.
func isProgram(name string) bool { return languages.OfFile(name) != nil }

// openFile takes a program in the language that its name shows, or else in the open one.
func (p *Panel) openFile(name, code string) error {
	language := cmp.Or(languages.OfFile(name), p.language)
	err := p.checkProgram(language, code)
	if err == nil {
		err = p.chooseLanguage(language.ID)
	}
	if err == nil {
		err = p.replaceCode(code, "before opening a file")
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func (p *Panel) checkProgram(language *lang.Language, code string) error {
	if err := lang.CheckText(code); err != nil {
		return err
	}
	return p.verify(language, code)
}

func (p *Panel) verify(language *lang.Language, code string) error {
	if language.Verify == nil {
		return nil
	}
	return language.Verify(lang.Clean(code), p.LanguageTask())
}

// replaceCode puts another program in the editor. The one that was there is kept, and cause says why.
func (p *Panel) replaceCode(code, cause string) error {
	if err := p.checkProgram(p.language, code); err != nil {
		return err
	}
	p.halt()
	code = lang.Clean(code)
	var kept *Result
	if code != p.code {
		kept = p.setAside(cause)
	}
	p.rewrite(code)
	p.result = kept
	p.describe()
	return nil
}
