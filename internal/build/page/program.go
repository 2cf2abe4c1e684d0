package page

import (
	"errors"
	"fmt"
	"html"
	"io"
	"os"
	"path/filepath"
	"strings"

	"example.com/kindling"
	"example.com/kindling/internal/build/scaffold"
	"example.com/kindling/internal/build/webbuild"
	"example.com/kindling/internal/draw/font"
)

const programPolicy = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'">`

// Program returns a page that runs the Go program in dir, which calls play.Run.
func Program(dir string, progress io.Writer) ([]byte, error) {
	page, err := program(dir, progress)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	return page, nil
}

func program(dir string, progress io.Writer) ([]byte, error) {
	// The tab's files come from the program's own copy of the library, so that the two halves match.
	tab, err := webbuild.Folder(dir, "example.com/kindling/play")
	if err != nil {
		return nil, err
	}
	if tab == "" {
		return nil, errors.New(`the program shows nothing: it does not call play.Run ("kindling new game DIR" makes one that does)`)
	}
	fmt.Fprintln(progress, "Building the program for the browser. The first time can take half a minute.")
	wasm, err := webbuild.Wasm(dir, ".")
	if err != nil {
		return nil, err
	}
	files, err := loadedFiles(dir, progress)
	if err != nil {
		return nil, err
	}
	runtime, runtimeErr := webbuild.Runtime(dir)
	template, templateErr := os.ReadFile(filepath.Join(tab, "index.html"))
	style, styleErr := webbuild.Bundle(filepath.Join(tab, "tab.css"))
	script, scriptErr := webbuild.Bundle(filepath.Join(tab, "exported.js"))
	unpack, unpackErr := kindling.Source.ReadFile("web/unpack.js")
	return []byte(strings.NewReplacer(
		`<link rel="stylesheet" href="tab.css">`, programPolicy+"<style>"+style+"</style>",
		`<script type="module" src="live.js"></script>`,
		dataScript("wasm", webbuild.Pack(wasm))+dataScript("font", webbuild.Pack(font.File()))+files+
			`<script type="module">`+string(unpack)+"globalThis.kindlingUnpack=unpack;"+runtime+script+"</script>",
	).Replace(string(template))), errors.Join(runtimeErr, templateErr, styleErr, scriptErr, unpackErr)
}

// loadedFiles returns the elements that hold the pictures and sounds which a program loads.
func loadedFiles(dir string, progress io.Writer) (string, error) {
	names, err := scaffold.LoadedFiles(dir)
	if err != nil {
		return "", err
	}
	var elements strings.Builder
	for i, name := range names {
		if !filepath.IsLocal(name) {
			return "", fmt.Errorf("the program loads %s, which is outside its folder: move it inside", name)
		}
		file, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return "", fmt.Errorf("the program loads %s: %w", name, err)
		}
		fmt.Fprintln(progress, "Including", name)
		element := dataScript(fmt.Sprint("file-", i), webbuild.Pack(file))
		elements.WriteString(strings.Replace(element, "<script", `<script data-file="`+html.EscapeString(name)+`"`, 1))
	}
	return elements.String(), nil
}
