package coding

import (
	"fmt"
	"slices"

	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/languages"
	"example.com/kindling/internal/page/store"
)

const languageRecord = "setting/language"

// limitLanguages keeps the panel to the languages that the page carries. With none, it offers all.
func (p *Panel) limitLanguages(ids []string) { p.carried = ids }

// carries reports whether the page has a language.
func (p *Panel) carries(language *lang.Language) bool {
	return len(p.carried) == 0 || slices.Contains(p.carried, language.ID)
}

// offered lists the languages of the open task. If the page has none of those, it lists the page's own.
func (p *Panel) offered() []*lang.Language {
	carried := slices.DeleteFunc(languages.All(), func(l *lang.Language) bool { return !p.carries(l) })
	offered := slices.DeleteFunc(slices.Clone(carried), func(l *lang.Language) bool { return !p.task.offers(l) })
	if len(offered) == 0 {
		return carried
	}
	return offered
}

// ChosenLanguage returns the id of the language that the learner chose last, or "".
func ChosenLanguage(s *store.Store) (id string) {
	s.Get(languageRecord, &id)
	return id
}

// likeliestLanguage returns the language that the learner chose last, if the open task offers it.
func (p *Panel) likeliestLanguage() *lang.Language {
	chosen := languages.Default().ID
	p.Store.Get(languageRecord, &chosen)
	offered := p.offered()
	return offered[max(0, slices.IndexFunc(offered, func(l *lang.Language) bool { return l.ID == chosen }))]
}

// Pitch presents a language to a learner who has yet to choose one.
type Pitch struct {
	ID     string `json:"id"`
	Title  string `json:"title"`
	Text   string `json:"text"`
	Sample string `json:"sample"`
}

// firstChoice lists the languages to choose from, unless the learner has chosen before or the exercise leaves no choice.
func (p *Panel) firstChoice() []Pitch {
	pitches, offered := []Pitch{}, p.offered()
	if p.task.exercise == nil || len(offered) == 1 || p.Store.Get(languageRecord, new(string)) {
		return pitches
	}
	for _, l := range offered {
		pitches = append(pitches, Pitch{l.ID, l.Title, l.Pitch, l.Sample})
	}
	return pitches
}

// languageNote says so if the open exercise is not set in the learner's language.
func (p *Panel) languageNote() *Result {
	chosen, err := languages.Find(ChosenLanguage(p.Store))
	if err != nil || p.task.offers(chosen) {
		return nil
	}
	return &Result{Kind: note, Text: fmt.Sprintf("This exercise is not set in %s, so it opens in %s.", chosen.Title, p.language.Title)}
}

// chooseLanguage opens the task's program in another language.
func (p *Panel) chooseLanguage(id string) error {
	language, err := languages.Find(id)
	if err != nil {
		return err
	}
	if !p.carries(language) {
		return fmt.Errorf("this page was made without %s", language.Title)
	}
	if !p.Offers(language) {
		return fmt.Errorf("this exercise is not set in %s", language.Title)
	}
	p.Store.Put(languageRecord, id)
	if language != p.language {
		p.halt()
		p.language = language
		p.openProgram()
	}
	return nil
}

// continueIn makes source the task's program in a language. The one that was there is kept.
func (p *Panel) continueIn(id, source string) error {
	from := p.language
	if err := p.chooseLanguage(id); err != nil {
		return err
	}
	return p.replaceCode(source, "before continuing from "+from.Title)
}

// Offers reports whether the open task may be written in a language.
func (p *Panel) Offers(language *lang.Language) bool { return slices.Contains(p.offered(), language) }

// LanguageTask is what a language needs to know of the open task.
func (p *Panel) LanguageTask() lang.Task {
	if p.task.exercise != nil {
		return p.task.exercise.Task()
	}
	return lang.Task{Commands: p.commands(), Allowed: p.commands()}
}

// spell puts the names of commands, and words such as true, into the learner's language.
func (p *Panel) spell(text string) string { return p.language.Reword(text, p.LanguageTask()) }
