package submission

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/kindling/internal/grade/handin"
	"example.com/kindling/internal/learn/languages"
)

// Kind says what is to be marked, and what counts as a program.
type Kind struct {
	Pack      handin.Pack // that hand-in files must be for
	Exercises []string    // the ids to mark; several make a unit
	Others    []string    // the pack's other ids

	// Patterns match the names of programs, whatever their case. Nil stands for those of all the languages.
	Patterns []string
	// Command says that a command runs the programs, which can then use the other files of their folder.
	Command bool
	// Go makes the Go files of a folder one program. Without Command, they count beside those of the languages.
	Go bool
	// Single says that all the inputs are one learner's, who gets one row for each exercise.
	Single bool
}

// IsUnit reports whether several exercises are marked, so that a program's name must say which it answers.
func (k Kind) IsUnit() bool { return len(k.Exercises) > 1 }

// withPatterns fills in Patterns.
func (k Kind) withPatterns() Kind {
	if k.Patterns == nil {
		for _, language := range languages.All() {
			for _, ending := range language.Endings {
				k.Patterns = append(k.Patterns, "*"+ending)
			}
		}
		if k.Go {
			k.Patterns = append(k.Patterns, "*.go")
		}
	}
	return k
}

func (k Kind) matches(file File) bool {
	leftOutByGo := strings.HasSuffix(file.Name, "_test.go") || strings.HasPrefix(file.Name, "_")
	return (namedLike(k.Patterns, file.Name) || namedLike(k.Patterns, path.Base(file.Path))) && (!k.Go || !leftOutByGo)
}

func namedLike(patterns []string, name string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		matched, _ := path.Match(strings.ToLower(pattern), name)
		return matched
	})
}

// languageOf names the language of a loose program.
func (k Kind) languageOf(name string) string {
	if k.Command || k.Go && namedLike([]string{"*.go"}, name) {
		return ""
	}
	if language := languages.OfFile(name); language != nil {
		return language.ID
	}
	return languages.Default().ID
}

// fold makes To_The_Wall equal to to-the-wall, and keeps each byte in its place.
func fold(name string) string {
	folded := []byte(name)
	for i, b := range folded {
		if b == '_' || b == ' ' {
			folded[i] = '-'
		} else if 'A' <= b && b <= 'Z' {
			folded[i] += 'a' - 'A'
		}
	}
	return string(folded)
}

// exerciseIn returns the longest id that stands in a stem as a word, and the rest of the stem.
func (k Kind) exerciseIn(stem string) (id, rest string) {
	rest, folded := stem, fold(stem)
	for _, known := range slices.Concat(k.Exercises, k.Others) {
		at := strings.LastIndex(folded, fold(known))
		if at < 0 || len(known) <= len(id) {
			continue
		}
		before, after := stem[:at], stem[at+len(known):]
		left, _ := utf8.DecodeLastRuneInString(before)
		right, _ := utf8.DecodeRuneInString(after)
		if !inWord(left) && !inWord(right) {
			const joints = " -_."
			id, rest = known, strings.TrimSpace(strings.Trim(before, joints)+" "+strings.Trim(after, joints))
		}
	}
	return id, rest
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func (k Kind) isExercise(stem string) bool {
	id, rest := k.exerciseIn(stem)
	return id != "" && rest == ""
}

// noProgram is the problem of a learner who handed in other files than a program, or none.
func (k Kind) noProgram(instead []File) error {
	var names []string
	for _, file := range instead {
		names = append(names, file.Name)
	}
	var only string
	if len(names) > 0 {
		only = fmt.Sprintf(", only %.200s", strings.Join(names, ", "))
	}
	if k.IsUnit() {
		return fmt.Errorf("no program was found%s: hand in the page's file, or programs named for their exercises, such as %s", only, k.Exercises[0])
	}
	return fmt.Errorf("no program was found%s: there is no file named like %s", only, strings.Join(k.Patterns, " or "))
}
