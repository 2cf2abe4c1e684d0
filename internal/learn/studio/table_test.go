package studio_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/lang/python"
	"example.com/kindling/internal/learn/studio"
)

func TestTheTableHasTheWholeLibrary(t *testing.T) {
	// Programs write these as strings, or get them from files.
	known := append(studio.Task().Commands.Names(), "Hex", "Named", "ColorNames", "Bitmap")
	pictures, _ := filepath.Glob("../../../picture/*.go")
	sounds, _ := filepath.Glob("../../../sound/*.go")
	for _, path := range append(pictures, sounds...) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, declaration := range file.Decls {
			f, ok := declaration.(*ast.FuncDecl)
			if !ok || !f.Name.IsExported() || f.Recv != nil || strings.HasSuffix(path, "_test.go") {
				continue
			}
			if !slices.ContainsFunc(known, func(name string) bool { return strings.EqualFold(name, f.Name.Name) }) {
				t.Errorf("the table lacks %s, of %s", f.Name, path)
			}
		}
	}
}

func TestEveryFunctionHasAnExampleAndItsPicture(t *testing.T) {
	for i, entry := range studio.Reference(&python.Language) {
		img, err := studio.Illustrate(&python.Language, i)
		switch {
		case err != nil:
			t.Error(err)
		case entry.Name == "big_bang":
		case !strings.Contains(entry.Example, entry.Name+"("):
			t.Errorf("the example of %s is %s", entry.Name, entry.Example)
		case entry.Topic != "Sounds" && img.Width()*img.Height() == 0:
			t.Errorf("%s has no picture", entry.Name)
		}
	}
}

func TestAnyCallIsDoneOrRefusedInWords(t *testing.T) {
	arguments := []any{
		nil, true, 0, -1, 3, 7.5, 60, 1e300, "", "solid", "red", "left", "top", "#12", []any{}, []any{1, 2}, [][]int{{0, 0}, {5, 0}, {0, 5}},
		map[string]any{}, map[string]any{"$": 1}, map[string]any{"$kept": []int{1, 1}}, map[string]any{"$named": map[string]any{"mode": 1}},
	}
	rapid.Check(t, func(t *rapid.T) {
		entry := rapid.SampledFrom(studio.Reference(&lang.Language{})).Draw(t, "function")
		count := len(entry.Params) + rapid.IntRange(-1, 1).Draw(t, "extra")
		call := append([]any{2, 9, entry.Name}, rapid.SliceOfN(rapid.SampledFrom(arguments), count, count).Draw(t, "arguments")...)
		guest := studio.NewGuest(&lang.Language{}, &lang.Program{})
		var problem *lang.Problem
		guest.Do(func() { problem = studio.Try(guest.Start) })
		for _, request := range []string{"next", `make [[1,1,"circle",5,"solid","red"],` + game.JSON(call) + "]", "return [null]", "next"} {
			guest.Serve(request)
		}
		if problem != nil && (problem.Line != 9 || !strings.HasPrefix(problem.Text, entry.Name) || strings.Contains(problem.Text, "reflect")) {
			t.Errorf("%v is refused with %q", call, problem)
		}
	})
}
