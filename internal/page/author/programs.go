package author

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/languages"
	"example.com/kindling/internal/page/coding"
	"example.com/kindling/internal/page/editor"
)

// An exercise's programs are numbered: the answer, the starter, and then the wrong answers.
const (
	answer = iota
	starter
	firstWrong
)

func (d *Desk) programIndex() int {
	return within(d.place().Program, firstWrong+len(d.current().Wrong))
}

func (s *sheet) programs() []learn.Programs {
	programs := []learn.Programs{s.Answer, s.Starter}
	for _, mistake := range s.Wrong {
		programs = append(programs, mistake.Program)
	}
	return programs
}

// languages lists those that the exercise is offered in, or has any program in.
func (s *sheet) languages() []*lang.Language {
	unused := func(l *lang.Language) bool {
		return !s.Offers(l.ID) && !slices.ContainsFunc(s.programs(), func(p learn.Programs) bool { return p.In(l.ID) != "" })
	}
	if used := slices.DeleteFunc(languages.All(), unused); len(used) > 0 {
		return used
	}
	return languages.All()
}

// language returns the one that programs and the preview are shown in.
func (d *Desk) language() *lang.Language {
	listed := d.current().languages()
	for _, id := range []string{d.place().Language, languages.Default().ID} {
		if i := slices.IndexFunc(listed, func(l *lang.Language) bool { return l.ID == id }); i >= 0 {
			return listed[i]
		}
	}
	return listed[0]
}

// languageChoices ticks those that a program is written in.
func (d *Desk) languageChoices(written learn.Programs) (choices []Choice) {
	for _, l := range d.current().languages() {
		choices = append(choices, Choice{ID: l.ID, Label: l.Title, On: l == d.language(), Done: written.In(l.ID) != ""})
	}
	return choices
}

// LanguageTask is what a language needs to know of the current exercise.
func (d *Desk) LanguageTask() lang.Task {
	if s := d.current(); s != nil {
		return s.Task()
	}
	return lang.Task{}
}

// chooseProgram turns to one. A wrong answer needs only one language, so it shows in that.
func (d *Desk) chooseProgram(index int) {
	d.turn(func(p *editor.Place) { p.Program = index })
	if index >= firstWrong {
		d.turnToLanguageOf(d.current().programs()[d.programIndex()])
	}
}

// turnToLanguageOf keeps a program that is written only in another language from looking lost.
func (d *Desk) turnToLanguageOf(written learn.Programs) {
	if written.In(d.language().ID) == "" && len(written.Languages()) > 0 {
		d.chooseLanguage(written.Languages()[0])
	}
}

func (d *Desk) chooseLanguage(id string) { d.turn(func(p *editor.Place) { p.Language = id }) }

// editProgram takes the open program as the author has changed it.
func (d *Desk) editProgram(source string) {
	s, i := d.current(), d.programIndex()
	written := map[string][]string{}
	for language, program := range s.programs()[i] {
		written[language] = linesOfProgram(program)
	}
	written[d.language().ID] = linesOfProgram(source)
	if strings.TrimSpace(source) == "" {
		delete(written, d.language().ID)
	}
	if len(written) == 0 {
		written = nil
	}
	switch i {
	case answer:
		d.amend("program", changes{"answer": written})
	case starter: // Without a list of languages, the starters would decide which are offered.
		d.amend("program", changes{"starter": written, "languages": s.Offered()})
	default:
		d.amend("program", d.wrongWith(changes{"program": written, "like": nil}))
	}
}

func linesOfProgram(source string) []string {
	return strings.Split(strings.TrimSuffix(source, "\n"), "\n")
}

func (s *sheet) wrongSources() (sources []json.RawMessage) {
	_ = json.Unmarshal(s.fields["wrong"], &sources) // There may be none.
	return sources
}

// wrongWith returns the changes to the exercise that make some to the open wrong answer.
func (d *Desk) wrongWith(c changes) changes {
	sources, i := d.current().wrongSources(), d.programIndex()-firstWrong
	return changes{"wrong": replaced(sources, i, objectOf(sources[i]).with(c))}
}

func (d *Desk) setAdvice(say string) { d.amend("say", d.wrongWith(changes{"say": say})) }

func (d *Desk) addWrong() {
	sources := d.current().wrongSources()
	d.change(changes{"wrong": append(sources, object{}.with(changes{"say": ""}))})
	d.chooseProgram(firstWrong + len(sources))
}

// removeProgram removes the open wrong answer, or else empties the open program.
func (d *Desk) removeProgram() {
	d.turn(func(*editor.Place) {}) // which ends what was typed, so that Undo brings it back
	if i := d.programIndex() - firstWrong; i >= 0 {
		d.change(changes{"wrong": unlessEmpty(without(d.current().wrongSources(), i))})
	} else {
		d.editProgram("")
	}
}

// Programs is what the programs' step shows.
type Programs struct {
	Choices   []Choice       `json:"choices"`
	Languages []Choice       `json:"languages"`
	Open      coding.Program `json:"open"`
	About     string         `json:"about"`
	Advice    *string        `json:"advice"`  // nil unless it is a wrong answer
	Mistake   *Mistake       `json:"mistake"` // that the verdict found in it
}

// Mistake is a place in a program, and what went wrong there.
type Mistake struct {
	Line   int    `json:"line"`
	Column int    `json:"column"`
	Text   string `json:"text"`
}

func (d *Desk) programs() *Programs {
	s, open, language := d.current(), d.programIndex(), d.language()
	p := &Programs{Languages: d.languageChoices(s.programs()[open]), Open: coding.Program{
		Key:      fmt.Sprint("author/", d.editor().Draft().Rest.ID, "/", s.ID, "/", open, "/", language.ID),
		Language: language.ID, Editor: language.Editor,
		Source: s.programs()[open].In(language.ID), Functions: coding.FunctionsOf(language, s.Task()),
	}}
	for i := range s.programs() {
		label := fmt.Sprint("Wrong ", i-firstWrong+1)
		if i < firstWrong {
			label = []string{"My answer", "Starter"}[i]
		}
		p.Choices = append(p.Choices, Choice{ID: strconv.Itoa(i), Label: label, On: i == open})
	}
	switch {
	case open == answer:
		p.About, p.Mistake = "Only you see this. One language is enough, and it stays out of the page for the class.", d.judgementOf(s).mistakeIn(language.ID)
	case open == starter:
		p.About = "Pupils begin with this program. It may be empty."
	case s.Wrong[open-firstWrong].Like != "":
		p.About, p.Advice = "This page lacks its program. The advice holds until you change the worlds.", &s.Wrong[open-firstWrong].Say
	default:
		p.About, p.Advice = "A mistake that you expect, in any one language. Only you see the program.", &s.Wrong[open-firstWrong].Say
	}
	return p
}
