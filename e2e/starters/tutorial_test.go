//go:build unix

package starters

import (
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var goBlock = regexp.MustCompile("(?s)```go\n(.*?)```")

// declarations returns the text of each declaration in a block, by name. The imports go by "", which sorts first.
func declarations(t *testing.T, block string) map[string]string {
	text := "package main\n" + strings.TrimPrefix(block, "package main\n")
	file, err := parser.ParseFile(token.NewFileSet(), "tutorial", text, 0)
	if err != nil {
		t.Fatalf("%v\n%s", err, block)
	}
	named := map[string]string{}
	for _, decl := range file.Decls {
		name := ""
		if general, ok := decl.(*ast.GenDecl); !ok || general.Tok != token.IMPORT {
			name = firstName(decl)
		}
		named[name] += text[decl.Pos()-file.FileStart:decl.End()-file.FileStart] + "\n"
	}
	return named
}

func firstName(decl ast.Decl) string {
	for node := range ast.Preorder(decl) {
		if name, ok := node.(*ast.Ident); ok {
			return name.Name
		}
	}
	return ""
}

// TestTutorial edits a program as the tutorial says, compiles it after each edit, and plays the page that it ends with.
func TestTutorial(t *testing.T) {
	tutorial, err := os.ReadFile("../../docs/tutorial.md")
	if err != nil {
		t.Fatal(err)
	}
	f, program := newStarter(t, "picture"), map[string]string{}
	for _, match := range goBlock.FindAllStringSubmatch(string(tutorial), -1) {
		block := match[1]
		if strings.Contains(block, `"testing"`) {
			f.write("main_test.go", block)
			continue
		}
		if strings.HasPrefix(block, "package main") {
			clear(program)
		}
		maps.Copy(program, declarations(t, block))
		text := "package main\n"
		for _, name := range slices.Sorted(maps.Keys(program)) {
			text += program[name]
		}
		f.write("main.go", text)
		f.must("go list -export .") // compiles, without the cost of linking
	}
	if text := f.must("go test -v"); strings.Count(text, "--- PASS") != 2 {
		t.Errorf("the tutorial's two tests should pass:\n%s", text)
	}

	tab := f.export()
	tab.WaitText("#title", "Catch the stars")
	stepThrough(tab)
	tab.Press("ArrowLeft")
	step(tab, 30)
	waitColor(tab, 45, 375, "255,99,71") // the basket, in the corner
	step(tab, 1000)
	tab.WaitText("#mode", "Finished")
}
