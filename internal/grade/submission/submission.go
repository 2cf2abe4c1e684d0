// Package submission finds whose each file is, among files, folders and zips,
// and which program answers which exercise. Every file ends up with exactly one
// learner, or among the ignored. No content is kept, so a large class takes little memory.
package submission

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/languages"
)

// ErrMissing is the Problem of an exercise that a learner left out of a unit.
var ErrMissing = errors.New("no program was handed in for this exercise")

// Submission is one learner's answer to one exercise: what a row of a report is about.
type Submission struct {
	Name     string // its path; in a run of one exercise, no other has the same
	Learner  *Learner
	Exercise string
	Language string // "" if a command runs it
	Files    []File // the program comes first
	Problem  error  // why there is nothing to run

	// Others holds the learner's answers in other languages. The best of them all counts.
	Others []Submission
	// Replaces lists the paths of the learner's earlier answers, which do not count.
	Replaces []string
}

// Answers lists the submission and its Others.
func (s Submission) Answers() []Submission { return append([]Submission{s}, s.Others...) }

// Program returns the language and the text of a program that no command runs, or says why there is none.
func (s Submission) Program() (*lang.Language, string, error) {
	if s.Problem != nil {
		return nil, "", s.Problem
	}
	language, err := languages.Find(s.Language)
	if err != nil {
		return nil, "", err
	}
	source, err := s.source()
	return language, source, err
}

func (s Submission) source() (string, error) {
	data, err := s.Files[0].Text(2*lang.MostBytes + 2) // in UTF-16
	// As in the page, an accent in an old encoding spoils only itself, and not the characters after it.
	source := strings.ToValidUTF8(string(data), "\uFFFD")
	return source, cmp.Or(err, lang.CheckText(source))
}

// Size adds up the sizes of the files, as far as they are within the limit.
func (s Submission) Size() (total int64) {
	for _, file := range s.Files {
		total += min(max(file.Size, 0), MostBytes+1)
	}
	return total
}

// CheckSize says whether the files together are too large or too many.
func (s Submission) CheckSize() error {
	if s.Size() > MostBytes || len(s.Files) > mostFiles {
		return fmt.Errorf("the submission is larger than the limit of %d MiB or %d files", MostBytes>>20, mostFiles)
	}
	return nil
}
