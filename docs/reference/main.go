// Reference writes docs/pictures.md and its images, from the comments of
// package picture and the samples in entries.go. Run "go generate ./docs/reference".
package main

//go:generate go run .

import (
	"bytes"
	_ "embed"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/kindling/picture"
	"example.com/kindling/picture/svg"
)

type section struct {
	title   string
	entries []entry
}

type entry struct {
	name   string
	sample picture.Image
}

//go:embed introduction.txt
var introduction string

var positions = token.NewFileSet()

func main() {
	for name, content := range pages() {
		path := filepath.Join("..", name)
		check(os.MkdirAll(filepath.Dir(path), 0o755))
		check(os.WriteFile(path, content, 0o644))
	}
}

// pages returns each file by its path in docs.
func pages() map[string][]byte {
	files := map[string][]byte{}
	image := func(name string, img picture.Image) string {
		path := "images/pictures/" + strings.ToLower(name) + ".svg"
		// The white card keeps dark shapes visible on a dark page.
		files[path] = svg.Render(picture.Overlay(img, picture.RoundedRectangle(img.Width()+16, img.Height()+16, 6, picture.Solid, picture.White)))
		return fmt.Sprintf("![%s](%s)", name, path)
	}
	functions, colors := readLibrary()
	shared, samples := readSamples()

	var contents, body bytes.Buffer
	for _, s := range sections {
		var links []string
		fmt.Fprintf(&body, "\n## %s\n", s.title)
		for _, e := range s.entries {
			f := functions[e.name]
			links = append(links, fmt.Sprintf("[%s](#%s)", e.name, strings.ToLower(strings.ReplaceAll(e.name, ".", ""))))
			fmt.Fprintf(&body, "\n### %s\n\n`%s`\n\n%s\n`%s`\n\n%s\n", e.name, signature(f), describe(f), samples[e.name], image(e.name, e.sample))
		}
		fmt.Fprintf(&contents, "| %s | %s |\n", s.title, strings.Join(links, ", "))
	}
	page := strings.NewReplacer("CONTENTS\n", contents.String(), "SHARED", shared, "COLORS", image("Colors", colors)).Replace(introduction)
	files["pictures.md"] = append([]byte(page), body.Bytes()...)
	return files
}

// signature leaves out the types that the introduction gives.
func signature(f *ast.FuncDecl) string {
	var parameters []string
	for _, group := range f.Type.Params.List {
		kind := " " + source(group.Type)
		if slices.Contains([]string{" float64", " Image", " Mode", " Color", " XAlign", " YAlign"}, kind) {
			kind = ""
		}
		for _, name := range group.Names {
			parameters = append(parameters, name.Name+kind)
		}
	}
	return f.Name.Name + "(" + strings.Join(parameters, ", ") + ")"
}

// describe returns a function's comment without the opening words that its heading makes needless.
func describe(f *ast.FuncDecl) string {
	text := strings.TrimPrefix(f.Doc.Text(), f.Name.Name+" ")
	text = strings.TrimPrefix(strings.TrimPrefix(text, "returns "), "is ")
	return strings.NewReplacer("[", "`", "]", "`").Replace(strings.ToUpper(text[:1]) + text[1:])
}

// readLibrary returns the exported functions of package picture, and a chart of its named colors.
func readLibrary() (functions map[string]*ast.FuncDecl, chart picture.Image) {
	functions = map[string]*ast.FuncDecl{}
	var swatches []picture.Image
	paths, err := filepath.Glob("../../picture/*.go")
	check(err)
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		ast.Inspect(parse(path), func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.FuncDecl:
				if name := node.Name.Name; node.Name.IsExported() && node.Recv != nil {
					functions[source(node.Recv.List[0].Type)+"."+name] = node
				} else if node.Name.IsExported() {
					functions[name] = node
				}
				return false
			case *ast.ValueSpec:
				var c picture.Color
				if _, err := fmt.Sscanf(source(node.Values[0]), "Color{0x%x, 0x%x, 0x%x, 0x%x}", &c.R, &c.G, &c.B, &c.A); err == nil {
					swatches = append(swatches, swatch(node.Names[0].Name, c))
				}
			}
			return true
		})
	}
	for row := range slices.Chunk(swatches, 6) {
		chart = picture.AboveAlign(picture.Left, chart, picture.Beside(row...))
	}
	return functions, chart
}

func swatch(name string, c picture.Color) picture.Image {
	label := picture.Beside(picture.Frame(picture.Square(20, picture.Solid, c)), picture.Text(" "+name, 13, picture.Black))
	return picture.OverlayAlign(picture.Left, picture.Middle, label, picture.Scene(116, 26, picture.Transparent))
}

// readSamples returns the source of the shared images, and of each sample by its name.
func readSamples() (shared string, samples map[string]string) {
	file := parse("entries.go")
	samples = map[string]string{}
	ast.Inspect(file, func(node ast.Node) bool {
		if pair, ok := node.(*ast.CompositeLit); ok && len(pair.Elts) == 2 {
			if name, err := strconv.Unquote(source(pair.Elts[0])); err == nil {
				samples[name] = source(pair.Elts[1])
			}
		}
		return true
	})
	variables := *file.Decls[1].(*ast.GenDecl)
	variables.Doc = nil
	return source(&variables), samples
}

func parse(path string) *ast.File {
	file, err := parser.ParseFile(positions, path, nil, parser.ParseComments)
	check(err)
	return file
}

func source(node ast.Node) string {
	var text strings.Builder
	check(format.Node(&text, positions, node))
	return text.String()
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
