// Package languages lists the languages that learners write in. Nothing else names one.
package languages

import (
	"fmt"
	"strings"

	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/lang/blocks"
	"example.com/kindling/internal/learn/lang/javascript"
	"example.com/kindling/internal/learn/lang/python"
)

// All returns the languages, in the order that a learner is offered them.
func All() []*lang.Language {
	return []*lang.Language{
		&blocks.Language,
		&javascript.Language,
		&python.Language,
	}
}

// Default is the language of a program or a starter that names none.
func Default() *lang.Language { return &javascript.Language }

// IDs lists the ids of all the languages.
func IDs() (ids []string) {
	for _, l := range All() {
		ids = append(ids, l.ID)
	}
	return ids
}

// Find returns the language with the given id.
func Find(id string) (*lang.Language, error) {
	for _, l := range All() {
		if l.ID == id {
			return l, nil
		}
	}
	return nil, fmt.Errorf("there is no language %.40q; the languages are %s", id, strings.Join(IDs(), ", "))
}

// Misplaced puts a plainer error in place of one from reading levels or exercises, if the file is a program.
func Misplaced(name string, err error) error {
	if l := OfFile(name); l != nil && err != nil {
		return fmt.Errorf("%s: it is a %s program, not a level or an exercise", name, l.Title)
	}
	return err
}

// OfFile returns the language that a file's name says it is in, or nil.
func OfFile(name string) *lang.Language {
	for _, l := range All() {
		for _, ending := range l.Endings {
			if strings.HasSuffix(strings.ToLower(name), ending) {
				return l
			}
		}
	}
	return nil
}
