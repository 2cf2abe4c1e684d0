package learn

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn/lang"
)

// Rules hold a program to the idea that an exercise teaches. They are the same in every language.
type Rules struct {
	Crash  bool        `json:"crash"`  // an action that cannot be done ends the run
	Length Length      `json:"length"` // the most statements or blocks
	Use    []lang.Idea `json:"use"`
	Avoid  []lang.Idea `json:"avoid"`
}

// UnmarshalJSON refuses a rule that it does not know.
func (r *Rules) UnmarshalJSON(data []byte) error {
	type fields Rules // without this method, which would call itself
	if err := decodeKnown(data, (*fields)(r), "crash length use avoid"); err != nil {
		return fmt.Errorf(`"rules": %w`, err)
	}
	return nil
}

// ideas words each idea to follow "use".
var ideas = map[string]string{
	string(lang.Loop):      "a loop",
	string(lang.While):     "a while loop",
	string(lang.For):       "a loop that counts",
	string(lang.Condition): "an if",
	string(lang.Function):  "a function of your own",
	string(lang.Recursion): "a function that calls itself",
}

// Ideas lists those that rules can name, the simplest first.
var Ideas = []lang.Idea{lang.Loop, lang.For, lang.While, lang.Condition, lang.Function, lang.Recursion}

// IdeaWords words an idea to follow "use".
func IdeaWords(idea lang.Idea) string { return ideas[string(idea)] }

func (r Rules) check() error {
	known := sortedKeys(ideas)
	err := cmp.Or(checkChoices("use", "idea", r.Use, known), checkChoices("avoid", "idea", r.Avoid, known), r.Length.check())
	for _, idea := range r.Use {
		within := map[lang.Idea]lang.Idea{lang.While: lang.Loop, lang.For: lang.Loop}[idea]
		if slices.Contains(r.Avoid, idea) || slices.Contains(r.Avoid, within) {
			err = cmp.Or(err, fmt.Errorf(`"use" asks for %q, which "avoid" forbids`, idea))
		}
	}
	if err != nil {
		return fmt.Errorf(`"rules": %w`, err)
	}
	return nil
}

// Sentences states the rules to a learner of a language.
func (r Rules) Sentences(language *lang.Language) []string {
	if r.Crash {
		return append(r.OnSource(language), "A bump, or any action that cannot be done, is a crash.")
	}
	return r.OnSource(language)
}

// OnSource states the rules that only a reading of the program can check.
func (r Rules) OnSource(language *lang.Language) (sentences []string) {
	for _, idea := range r.Use {
		sentences = append(sentences, "Use "+ideas[string(idea)]+".")
	}
	for _, idea := range r.Avoid {
		sentences = append(sentences, "Do not use "+ideas[string(idea)]+".")
	}
	if most := r.Length.In(language.ID); most > 0 {
		sentences = append(sentences, "Use at most "+language.CountStatements(most)+".")
	}
	return sentences
}

// broken says which rule a program with a right result breaks, or returns "". One that Kindling cannot read has no facts.
func (r Rules) broken(facts *lang.Facts, language *lang.Language) string {
	if facts == nil {
		return ""
	}
	const right = "The result is right, but "
	for _, idea := range r.Avoid {
		if facts.Has(idea) {
			return right + "this exercise asks you not to use " + ideas[string(idea)] + "."
		}
	}
	for _, idea := range r.Use {
		if !facts.Has(idea) {
			return right + "this exercise asks you to use " + ideas[string(idea)] + "."
		}
	}
	if most := r.Length.In(language.ID); most > 0 && facts.Statements > most {
		return fmt.Sprintf("%sthe program has %s, and the limit is %d.", right, language.CountStatements(facts.Statements), most)
	}
	return ""
}

// Length is a number of statements or blocks: one for all languages, or one for each.
type Length struct {
	all  int
	each map[string]int
}

// UnmarshalJSON reads a number, or an object that holds one for each language.
func (l *Length) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, &l.all) != nil && json.Unmarshal(data, &l.each) != nil {
		return fmt.Errorf(`"length" must be a whole number, or an object with one for each language, not %.40s`, data)
	}
	return nil
}

// In returns the length for a language, or 0 if there is none.
func (l Length) In(language string) int { return cmp.Or(l.each[language], l.all) }

func (l Length) check() error {
	ids := sortedKeys(l.each)
	if l.all < 0 || slices.ContainsFunc(ids, func(id string) bool { return l.each[id] < 0 }) {
		return errors.New(`"length" cannot be negative`)
	}
	return checkLanguages("length", ids)
}

// decodeKnown reads an object that may have only the fields named.
func decodeKnown(source []byte, into any, known string) error {
	var fields map[string]json.RawMessage
	if err := game.Decode(source, &fields); err != nil {
		return err
	}
	return cmp.Or(checkFields(fields, strings.Fields(known)), game.Decode(source, into))
}
