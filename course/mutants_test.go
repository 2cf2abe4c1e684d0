package course_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	token  = regexp.MustCompile(`//.*|"[^"]*"|=>|[=!]==|[<>]=?|&&|\|\||\+\+|--|[A-Za-z_]\w*|\d+|[-+!]`)
	effect = regexp.MustCompile(`^\s*[\w.\[\]]+(?: [-+]?= .*|\(.*\));$`)
	guard  = regexp.MustCompile(`if \(.*\) \{`)
	swaps  = map[string][]string{
		"===": {"!=="}, "!==": {"==="}, "<": {"<=", ">"}, "<=": {"<"}, ">": {">=", "<"}, ">=": {">"}, "&&": {"||"}, "||": {"&&"},
		"++": {"--"}, "--": {"++"}, "+": {"-"}, "-": {"+"}, "!": {""}, "true": {"false"}, "false": {"true"}, "while": {"if"},
	}
)

// mutant is a program with one change, which note describes.
type mutant struct{ note, source string }

// changedTokens changes one comparison, operator or constant at a time.
func changedTokens(source string) (mutants []mutant) {
	for _, at := range token.FindAllStringIndex(source, -1) {
		old := source[at[0]:at[1]]
		replacements := swaps[old]
		if n, err := strconv.Atoi(old); err == nil {
			replacements = []string{fmt.Sprint(n + 1), fmt.Sprintf("(%d)", n-1)}
		}
		for _, replacement := range replacements {
			note := fmt.Sprintf("line %d: %q for %q", 1+strings.Count(source[:at[0]], "\n"), replacement, old)
			mutants = append(mutants, mutant{note, source[:at[0]] + replacement + source[at[1]:]})
		}
	}
	return mutants
}

// changedEffects drops each effect, and adds it again: once more, and under each of the program's conditions.
func changedEffects(source string) (mutants []mutant) {
	lines := strings.Split(source, "\n")
	for i, line := range lines {
		if !effect.MatchString(line) {
			continue
		}
		replacements := []string{";", line + line}
		for _, opening := range guard.FindAllString(source, -1) {
			added := line + opening + line + "}"
			if i > 0 && guard.MatchString(lines[i-1]) && strings.TrimSpace(lines[i+1]) == "}" {
				added = line + "}" + opening + line // after its own if, whose brace the new one takes
			}
			replacements = append(replacements, added)
		}
		for _, replacement := range replacements {
			changed := slices.Concat(lines[:i], []string{replacement}, lines[i+1:])
			mutants = append(mutants, mutant{fmt.Sprintf("line %d: %s", i+1, replacement), strings.Join(changed, "\n")})
		}
	}
	return mutants
}

// mostMutants bounds those of a long answer that works on a board, where many are right and each run is slow.
const mostMutants = 16

// spread returns at most n mutants, from all over the list.
func spread(mutants []mutant, n int) []mutant {
	kept := make([]mutant, min(n, len(mutants)))
	for i := range kept {
		kept[i] = mutants[i*len(mutants)/len(kept)]
	}
	return kept
}
