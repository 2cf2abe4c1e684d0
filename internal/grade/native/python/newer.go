package python

import (
	"fmt"
	"regexp"
	"strings"

	"example.com/kindling/internal/learn/lang"
)

// novelty is something that the page's Python has, and an older one lacks.
type novelty struct {
	minor int // the release that brought it
	sign  *regexp.Regexp
}

// newSyntax is looked for on the line of a syntax error.
var newSyntax = []novelty{
	// An f-string whose braces hold its own quote or a backslash, or go on past the line.
	{12, regexp.MustCompile(`(?i)\b(f|fr|rf)("[^"]*\{[^"}]*("[^"]*"[^"]*\}|\\|$)|'[^']*\{[^'}]*('[^']*'[^']*\}|\\|$))`)},
	{12, regexp.MustCompile(`^\s*(type\s+\w+\s*(\[.*\])?\s*=|(def|class)\s+\w+\[.+\]\s*[(:])`)},
	{14, regexp.MustCompile(`^\s*except\s+[\w.]+(\s*,\s*[\w.]+)+\s*:|\bt["'].*\{.*\}`)},
}

// newNames is looked for in the message of an error in a running program.
var newNames = []novelty{
	{12, regexp.MustCompile(`(attribute|import name) '(batched|sumprod|binomialvariate|override|TypeAliasType)'|'int' object has no attribute 'is_integer'|Fraction\.__format__`)},
	{13, regexp.MustCompile(`(attribute|import name) '(fma|kde|PatternError|ReadOnly|TypeIs|ShutDown|PythonFinalizationError)'|'copy'.*'replace'|'replace' from 'copy'|^str\.replace\(\) takes no keyword`)},
	{14, regexp.MustCompile(`(attribute|import name) '(heap\w+_max|Placeholder|is_none|is_not_none|from_number)'|^map\(\) takes no keyword`)},
}

// Explaining returns explain, changed to say so when a program fails for want of a newer Python than this one.
func (p Installed) Explaining(source string, explain func(lang.Failure) lang.Problem) func(lang.Failure) lang.Problem {
	return func(f lang.Failure) lang.Problem {
		problem := explain(f)
		novelties, text := newNames, f.Message
		if lines := strings.Split(source, "\n"); f.Kind == lang.Syntax && 0 < f.Line && f.Line <= len(lines) {
			novelties, text = newSyntax, lines[f.Line-1]
		}
		for _, n := range novelties {
			if n.minor > p.Minor && n.sign.MatchString(text) {
				problem.Text = fmt.Sprintf("this needs a newer Python: 3.%d or later. The page has one, but the command found 3.%d, which says %s: %s",
					n.minor, p.Minor, f.Name, f.Message)
			}
		}
		return problem
	}
}
