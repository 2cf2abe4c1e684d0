package blocks

import (
	"fmt"
	"strings"

	"example.com/kindling/internal/learn/lang"
)

// title names a block by its words, such as "repeat … times".
func (b *block) title() string {
	return b.words(func(*block) string { return "…" })
}

// words writes a block's first line, with each socket as fill writes it.
func (b *block) words(fill func(*block) string) string {
	var words []string
	for word := range strings.FieldsSeq(b.Label) {
		if word[0] == '%' {
			i := word[1] - '1'
			if b.Slots[i].Sort == Stack {
				break
			}
			word = b.Slots[i].words(b.values[i], fill)
		}
		words = append(words, word)
	}
	for i := len(b.Slots); b.More && i < len(b.values); i++ {
		words = append(words, fill(b.values[i]))
	}
	return strings.NewReplacer(" (  )", "", "( ", "(", " )", ")").Replace(strings.Join(words, " "))
}

func (s Slot) words(value *block, fill func(*block) string) string {
	for _, choice := range s.Choices {
		if choice.Value == value.literal {
			return choice.Label
		}
	}
	if s.Sort == Text || s.Sort == Variable || s.Sort == Function {
		return value.literal.(string)
	}
	return fill(value)
}

func socketWords(b *block) string {
	switch {
	case b == nil:
		return "(…)"
	case b.Kind == nil:
		text, _ := literalText(b.literal)
		return text
	}
	return "(" + b.words(socketWords) + ")"
}

// inWords writes the blocks that run as they read on the screen, for a report. A damaged file stays as it is.
func inWords(source string, task lang.Task) string {
	_, p, err := read(source, task)
	if err != nil {
		return source
	}
	var text strings.Builder
	writeWords(&text, p.start, "")
	for _, define := range p.functions {
		text.WriteString("\n")
		writeWords(&text, []*block{define}, "")
	}
	return strings.TrimPrefix(text.String(), "\n")
}

func writeWords(text *strings.Builder, stack []*block, indent string) {
	for _, b := range stack {
		fmt.Fprintln(text, indent+b.words(socketWords))
		for i, inner := range b.stacks {
			if i > 0 {
				fmt.Fprintln(text, indent+"else")
			}
			writeWords(text, inner, indent+"    ")
		}
	}
}
