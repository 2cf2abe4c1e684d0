package audit

import (
	"fmt"
	"strings"
	"unicode"

	"example.com/kindling/game"
)

// Summary says in one line what was found, such as "the answers in JavaScript and Python pass 140 worlds".
func (r Result) Summary() string {
	titles := make([]string, len(r.Answered))
	for i, language := range r.Answered {
		titles[i] = titleOf(language)
	}
	switch worlds := game.Count(r.Worlds, "world"); {
	case len(r.Faults) > 0:
		return game.Count(len(r.Faults), "fault")
	case len(titles) == 0:
		return "no lazy program passes"
	case len(titles) == 1:
		return fmt.Sprintf("the answer in %s passes %s", titles[0], worlds)
	default:
		return fmt.Sprintf("the answers in %s pass %s", strings.Join(titles, " and "), worlds)
	}
}

// String writes the summary, and under it each fault and note.
func (r Result) String() string {
	mark, details := "ok", ""
	for _, fault := range r.Faults {
		mark = "FAULT"
		details += fault.Text + "\n" + strings.TrimSuffix(fault.Board, "\n") + "\n"
	}
	details += strings.Join(r.Notes, "\n")
	var text strings.Builder
	fmt.Fprintf(&text, "%-6s %s: %s\n", mark, r.ID, r.Summary())
	for line := range strings.FieldsFuncSeq(details, unicode.IsControl) {
		text.WriteString("       " + line + "\n")
	}
	return text.String()
}
