package learn

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"example.com/kindling/internal/learn/languages"
)

// Programs is one program in one or more languages, by their ids.
type Programs map[string]string

// UnmarshalJSON reads an object that holds a program for each language, or else one program in the default language.
func (p *Programs) UnmarshalJSON(data []byte) error {
	var sources map[string]json.RawMessage
	if json.Unmarshal(data, &sources) != nil {
		sources = map[string]json.RawMessage{languages.Default().ID: data}
	}
	*p = Programs{}
	for language, source := range sources {
		lines := Lines{string(source)} // An object is a program that is itself JSON, as blocks are.
		if source[0] != '{' {
			if err := lines.UnmarshalJSON(source); err != nil {
				return err
			}
		}
		(*p)[language] = lines.String()
	}
	return nil
}

// In returns the program in a language, or "" if there is none.
func (p Programs) In(language string) string { return p[language] }

// Languages lists those that there is a program in, in the usual order.
func (p Programs) Languages() []string {
	return slices.DeleteFunc(languages.IDs(), func(id string) bool { return p[id] == "" })
}

// Pick returns the program in the default language, which is the quickest to run, or else in the first that it has.
func (p Programs) Pick() (language, source string) {
	language = languages.Default().ID
	if p[language] == "" {
		language = p.Languages()[0]
	}
	return language, p[language]
}

// Offered lists the languages that learners are offered: those that the exercise
// names, or else those that have a starter, or else all. Any language can be marked.
func (e *Exercise) Offered() []string {
	switch {
	case len(e.Languages) > 0:
		return e.Languages
	case len(e.Starter) > 0:
		return e.Starter.Languages()
	}
	return languages.IDs()
}

// LanguagesOf lists the languages that any of the exercises offers.
func LanguagesOf(exercises []*Exercise) []string {
	return slices.DeleteFunc(languages.IDs(), func(id string) bool {
		return !slices.ContainsFunc(exercises, func(e *Exercise) bool { return e.Offers(id) })
	})
}

// Offers reports whether a language is one of Offered.
func (e *Exercise) Offers(language string) bool { return slices.Contains(e.Offered(), language) }

func (e *Exercise) checkPrograms() error {
	err := cmp.Or(checkLanguages("languages", e.Languages), checkLanguages("starter", sortedKeys(e.Starter)),
		checkLanguages("answer", sortedKeys(e.Answer)), e.Length.check())
	if err != nil {
		return err
	}
	for i, mistake := range e.Wrong {
		if err := mistake.check(); err != nil {
			return fmt.Errorf("wrong answer %d: %w", i+1, err)
		}
	}
	return nil
}

func checkLanguages(field string, ids []string) error {
	return checkChoices(field, "language", ids, languages.IDs())
}

// checkChoices names the first of a field's values that is not known.
func checkChoices[S ~string](field, what string, values []S, known []string) error {
	for _, value := range values {
		if !slices.Contains(known, string(value)) {
			return fmt.Errorf("%q: %w", field, unknown(what, string(value), known))
		}
	}
	return nil
}
