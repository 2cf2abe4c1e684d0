package javascript

import (
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2/js"
)

const indent = "  "

// Colour splits source into lines, and each line into pieces. The first byte of
// a piece says what the rest is: a keyword (k), one of the commands (f), a
// string (s), a number (n), a comment (c), or anything else (a space).
func Colour(source string, commands []string) [][]string {
	lines := [][]string{{}}
	add := func(kind, text string) {
		for i, part := range strings.Split(text, "\n") {
			if i > 0 {
				lines = append(lines, []string{})
			}
			if last := &lines[len(lines)-1]; part != "" {
				*last = append(*last, kind+part)
			}
		}
	}
	done := 0
	for _, t := range tokenize(source) {
		if kind := colourOf(t, commands); kind != "" {
			add(" ", source[done:t.at])
			add(kind, t.text)
			done = t.end()
		}
	}
	add(" ", source[done:])
	return lines
}

func colourOf(t token, commands []string) string {
	switch {
	case t.isComment():
		return "c"
	case t.kind >= js.StringToken && t.kind <= js.RegExpToken:
		return "s"
	case js.IsNumeric(t.kind) || t.kind == js.TrueToken || t.kind == js.FalseToken || t.kind == js.NullToken:
		return "n"
	case js.IsReservedWord(t.kind) || t.kind == js.LetToken || t.kind == js.OfToken || t.kind == js.AsyncToken:
		return "k"
	case slices.Contains(commands, t.text):
		return "f"
	}
	return ""
}

// Edit replaces the blanks just before the caret.
type Edit struct {
	Remove int    `json:"remove"` // how many of them
	Before string `json:"before"` // goes before the caret
	After  string `json:"after"`
}

// Type says what typing a new line or a closing bracket does, between two parts of a program.
func Type(before, typed, after string) Edit {
	line := before[strings.LastIndexByte(before, '\n')+1:]
	margin := marginOf(line)
	var open []token
	for _, t := range tokenize(before) {
		if nesting(t) > 0 {
			open = append(open, t)
		} else if nesting(t) < 0 && len(open) > 0 {
			open = open[:len(open)-1]
		}
	}
	if typed != "\n" {
		if line != margin || len(open) == 0 {
			return Edit{Before: typed}
		}
		opening := before[:open[len(open)-1].end()]
		return Edit{Remove: len(line), Before: marginOf(opening[strings.LastIndexByte(opening, '\n')+1:]) + typed}
	}
	if len(open) == 0 || open[len(open)-1].at < len(before)-len(line) {
		return Edit{Before: "\n" + margin}
	}
	edit := Edit{Before: "\n" + margin + indent}
	if after != "" && strings.ContainsAny(after[:1], ")]}") {
		edit.After = "\n" + margin
	}
	return edit
}

func marginOf(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }

// Tidy indents each line by the brackets that are open round it. It changes nothing inside a string or a comment.
func Tidy(source string) string {
	var tidy strings.Builder
	var open []int // for each open bracket, the depth of its line
	depth, done := 0, 0
	for _, t := range tokenize(source) {
		gap := source[done:t.at]
		if lineStart := strings.LastIndexByte(gap, '\n') + 1; lineStart > 0 || done == 0 {
			if depth = 0; len(open) > 0 {
				depth = min(open[len(open)-1]+1+min(nesting(t), 0), mostNesting)
			}
			gap = gap[:lineStart] + strings.Repeat(indent, depth)
		}
		if nesting(t) > 0 {
			open = append(open, depth)
		} else if nesting(t) < 0 && len(open) > 0 {
			depth, open = min(depth, open[len(open)-1]), open[:len(open)-1]
		}
		tidy.WriteString(gap)
		tidy.WriteString(t.text)
		done = t.end()
	}
	return tidy.String() + source[done:]
}
