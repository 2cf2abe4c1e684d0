package javascript

import (
	"strings"
)

const indent = "  "

// Tidy indents each line by the brackets that are open round it. It changes nothing inside a string or a comment.
func Tidy(source string) string {
	var tidy strings.Builder
	var open []int // for each open bracket, the depth of its line
	depth, done := 0, 0
	for _, t := range tokenize(source) {
		gap := source[done:t.at]
		if lineStart := strings.LastIndexByte(gap, '\n') + 1; lineStart > 0 || done == 0 {
			depth = 0
			if len(open) > 0 {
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
