package submission

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
)

// Notes tells the teacher, a sentence each, what the rows alone do not show: what was
// not graded, which of two files counted, and who shares a name. Names are quoted.
func (c *Class) Notes() []string {
	return slices.Concat(c.ignoredNotes(), c.submissionNotes(), c.namesakeNotes())
}

func (c *Class) ignoredNotes() (notes []string) {
	var reasons []Reason
	paths, seen := map[Reason][]string{}, map[Ignored]bool{}
	for _, ignored := range c.Ignored {
		if ignored.Why == Clutter { // Every folder may have the same.
			ignored.Path = path.Base(ignored.Path)
		}
		if seen[ignored] || ignored.Why == Replaced {
			continue
		}
		if paths[ignored.Why] == nil {
			reasons = append(reasons, ignored.Why)
		}
		paths[ignored.Why], seen[ignored] = append(paths[ignored.Why], ignored.Path), true
	}
	for _, why := range reasons {
		notes = append(notes, fmt.Sprintf("Not graded, as %s: %s", why, quote(paths[why])))
	}
	return notes
}

func (c *Class) submissionNotes() (notes []string) {
	seen := map[string]bool{}
	for _, s := range c.Submissions {
		var note string
		switch {
		case s.Replaces != nil:
			note = fmt.Sprintf("For %q, the later %q counts in place of %s.", s.Learner.Name, s.Name, quote(s.Replaces))
		case c.unit && s.Problem != nil && !errors.Is(s.Problem, ErrMissing):
			note = fmt.Sprintf("No marks for %q, as %v.", s.Name, s.Problem)
		}
		if note != "" && !seen[note] {
			notes, seen[note] = append(notes, note), true
		}
	}
	return notes
}

func (c *Class) namesakeNotes() (notes []string) {
	for _, learner := range c.Learners {
		if learner.Namesake != "" {
			notes = append(notes, fmt.Sprintf("More than one pupil is called %q. The one who handed in %q is %q.", learner.Namesake, learner.Path, learner.Name))
		}
	}
	return notes
}

func quote(names []string) string {
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = fmt.Sprintf("%q", name)
	}
	return strings.Join(quoted, ", ")
}
