package lab_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// mutant is the plain game's rules with one small change.
type mutant struct{ line, rules string }

var otherOperators = map[token.Token][]string{
	token.LSS: {"<=", ">"}, token.LEQ: {"<", ">"}, token.GTR: {">=", "<"}, token.GEQ: {">", "<"},
	token.EQL: {"!="}, token.ADD: {"-"}, token.SUB: {"+"},
}

// mutate changes each comparison and sum, nudges each number, and drops and doubles each effect.
func mutate(t *testing.T, rules string) (mutants []mutant) {
	file, err := parser.ParseFile(token.NewFileSet(), "", rules, 0)
	if err != nil {
		t.Fatal(err)
	}
	replace := func(from, to token.Pos, with string) {
		changed := rules[:from-1] + with + rules[to-1:]
		line, _, _ := strings.Cut(changed[strings.LastIndexByte(changed[:from-1], '\n')+1:], "\n")
		line, _, _ = strings.Cut(line, "//")
		mutants = append(mutants, mutant{strings.TrimSpace(line), changed})
	}
	effect := func(n ast.Node) {
		text := rules[n.Pos()-1 : n.End()-1]
		replace(n.Pos(), n.End(), "if false { "+text+" }")
		if strings.ContainsAny(text, "(+-") { // Setting a value twice changes nothing.
			replace(n.Pos(), n.End(), "for range 2 { "+text+" }")
		}
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.BinaryExpr:
			for _, operator := range otherOperators[n.Op] {
				replace(n.OpPos, n.OpPos+token.Pos(len(n.Op.String())), operator)
			}
		case *ast.BasicLit:
			if value, err := strconv.ParseFloat(n.Value, 64); err == nil {
				replace(n.Pos(), n.End(), fmt.Sprint(value+1))
			}
		case *ast.IncDecStmt:
			effect(n)
		case *ast.AssignStmt:
			if n.Tok != token.DEFINE {
				effect(n)
			}
		}
		return true
	})
	return mutants
}

var tolerated = []string{
	// These play the same game.
	"for range 2 { w.Drops = inTheAir(w.Drops) }", "for range 2 { w = hit(w) }", "for range 2 { w.Fires = grow(w.Fires, before) }",
	"for range 2 { w.Fires = stillBurning(w.Fires) }", "for range 2 { over = len(w.Fires) == 0 }", "for range 2 { p.X -= Width }", "return -2",
	// The handout leaves the very edges open, and allows any reach from 5 to 40.
	"if p.X >= Width {", "if p.X <= 0 {", "if p.X < 1 {", "if d.Y < Height {",
	"if math.Hypot(d.X-f.X, d.Y-f.Y) < 15 {", "if math.Hypot(d.X-f.X, d.Y-f.Y) <= 16 {",
}

func TestEveryOtherMutantOfTheRulesFails(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles seventy games")
	}
	mutants := mutate(t, after(t, 10)["rules.go"])
	games := make([]source, len(mutants))
	for i, m := range mutants {
		games[i] = after(t, 10)
		games[i]["rules.go"] = m.rules
	}
	for i, got := range check(t, games) {
		if passes := got == (verdicts{}); passes != slices.Contains(tolerated, mutants[i].line) {
			t.Errorf("passes is %v for %q", passes, mutants[i].line)
		}
	}
	t.Log(len(mutants), "mutants")
}
