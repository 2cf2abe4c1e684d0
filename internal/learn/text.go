package learn

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"example.com/kindling/internal/learn/languages"
)

// Lines is text that JSON gives as one string or as a list of them.
type Lines []string

// UnmarshalJSON reads either form.
func (l *Lines) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		data = slices.Concat([]byte("["), data, []byte("]"))
	}
	if json.Unmarshal(data, (*[]string)(l)) != nil {
		return errors.New(`"text", "hints" and programs must each be a string or a list of strings`)
	}
	return nil
}

// String joins the lines, and ends the last.
func (l Lines) String() string { return strings.TrimSuffix(strings.Join(l, "\n"), "\n") + "\n" }

// Paragraphs joins the paragraphs of Markdown into one text that reads the same.
func (l Lines) Paragraphs() string {
	if len(l) == 1 {
		return l[0]
	}
	return strings.Join(blocksOf(l), "\n\n")
}

// Markdown reports whether the text and the hints are Markdown. In version 1, only `backticks` are markup.
func (e *Exercise) Markdown() bool { return e.Version >= 2 }

// TextIn returns the task for a learner of one language, with a blank line between paragraphs.
func (e *Exercise) TextIn(language string) string {
	if !e.Markdown() {
		return strings.Join(e.Text, "\n\n")
	}
	return textIn(language, e.Text)
}

// HintsIn returns the hints for a learner of one language, the gentlest first.
func (e *Exercise) HintsIn(language string) (hints []string) {
	for _, hint := range e.Hints {
		if text := textIn(language, Lines{hint}); text != "" {
			hints = append(hints, text)
		}
	}
	return hints
}

// textIn joins paragraphs of Markdown, less those for other languages.
func textIn(language string, paragraphs Lines) string {
	var kept []string
	for _, block := range blocksOf(paragraphs) {
		only, text := audience(block)
		if only == nil || slices.Contains(only, language) {
			kept = append(kept, text)
		}
	}
	return strings.Join(kept, "\n\n")
}

const fence = "```"

// blocksOf splits Markdown into paragraphs and fenced code. Inside a fence, each string of the list is a line.
func blocksOf(paragraphs Lines) (blocks []string) {
	var lines []string
	end := func() {
		if lines != nil {
			blocks, lines = append(blocks, strings.Join(lines, "\n")), nil
		}
	}
	fenced := false
	for _, paragraph := range paragraphs {
		for line := range strings.SplitSeq(strings.ReplaceAll(paragraph, "\r\n", "\n"), "\n") {
			words := strings.TrimSpace(line)
			isFence := strings.HasPrefix(words, fence) && !strings.Contains(strings.TrimLeft(words, "`"), "`")
			if !fenced && (isFence || words == "") {
				end()
			}
			if fenced || words != "" {
				lines = append(lines, line)
			}
			if fenced && isFence {
				end()
			}
			fenced = fenced != isFence
		}
		if !fenced {
			end()
		}
	}
	end()
	return blocks
}

// audience returns the languages that a block is for, or nil for all, and the block without a mark such as "[python] ".
func audience(block string) (only []string, text string) {
	first, _, _ := strings.Cut(block, "\n")
	if name, fenced := strings.CutPrefix(strings.TrimSpace(first), fence); fenced {
		return languagesNamed(name), block
	}
	names, rest, marked := strings.Cut(block, "] ")
	if marked && strings.HasPrefix(names, "[") {
		only = languagesNamed(names[1:])
	}
	if only == nil {
		return nil, block
	}
	return only, rest
}

// languagesNamed reads a list such as "python, js". It returns nil unless all are languages.
func languagesNamed(list string) (ids []string) {
	for name := range strings.SplitSeq(strings.ToLower(list), ",") {
		name = strings.TrimSpace(name)
		if byEnding := languages.OfFile("." + name); byEnding != nil {
			name = byEnding.ID
		}
		if !slices.Contains(languages.IDs(), name) {
			return nil
		}
		ids = append(ids, name)
	}
	return ids
}
