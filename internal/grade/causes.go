package grade

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"example.com/kindling/internal/learn"
)

// Cause is one way in which learners failed an exercise.
type Cause struct {
	Message  string   `json:"message"` // the first learner's, as an example
	Learners []string `json:"learners"`

	pattern string
}

// Causes groups failures, so that a teacher sees what to teach again. The zero value is empty.
type Causes struct{ byExercise map[string][]Cause }

// Add counts a row, unless it has passed or nothing was handed in.
func (c *Causes) Add(row Row) {
	if row.Status == learn.Passed || row.Missing {
		return
	}
	if c.byExercise == nil {
		c.byExercise = map[string][]Cause{}
	}
	causes, message := c.byExercise[row.Exercise], gist(row.Message)
	pattern := patternOf(message)
	i := slices.IndexFunc(causes, func(cause Cause) bool { return cause.pattern == pattern })
	if i < 0 {
		i = len(causes)
		causes = append(causes, Cause{Message: message, pattern: pattern})
	}
	causes[i].Learners = append(causes[i].Learners, row.Learner)
	c.byExercise[row.Exercise] = causes
}

// Of returns the causes for an exercise, the commonest first.
func (c *Causes) Of(exercise string) []Cause {
	return slices.SortedStableFunc(slices.Values(c.byExercise[exercise]), func(a, b Cause) int {
		return cmp.Compare(len(b.Learners), len(a.Learners))
	})
}

// gist is what went wrong and the first remark on it, without the place in the program or the call that was made.
func gist(message string) string {
	message, _, _ = strings.Cut(message, "\nThe call was ")
	if first, _, found := strings.Cut(message, ", only "); found && strings.HasPrefix(first, "No program") {
		return first + "." // The rest lists one learner's files.
	}
	if place, rest, found := strings.Cut(message, ": "); found && isPlace(place) {
		message = rest
	}
	lines := strings.SplitN(message, "\n", 3)
	return strings.Join(lines[:min(len(lines), 2)], " ")
}

func isPlace(text string) bool {
	return !strings.HasPrefix(text, "Step ") && len(text) <= len("Line 10000, column 1000") && strings.TrimRightFunc(text, unicode.IsDigit) != text
}

// patternOf keeps the words of a message, less what differs from world to world and from
// language to language: numbers, plurals, values in brackets, and the spelling of names.
func patternOf(message string) string {
	var words strings.Builder
	depth := 0
	for _, r := range strings.ToLower(message) {
		switch {
		case r == '[' || r == '{':
			depth++
		case r == ']' || r == '}':
			depth = max(depth-1, 0)
		case depth == 0 && unicode.IsLetter(r) && r != 's':
			words.WriteRune(r)
		}
	}
	return words.String()
}
