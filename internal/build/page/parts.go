package page

import (
	"encoding/json"
	"os"
	"path"
	"path/filepath"

	"example.com/kindling/internal/build/webbuild"
	"example.com/kindling/internal/draw/font"
)

// parts follow the core in this order, so the large ones come last. web/parts.js unpacks each on first use.
var parts = []part{
	{name: "course", recipe: module("web/course")},
	{name: "text-editor", recipe: module("web/text-editor")},
	{name: "studio", recipe: module("web/studio")},
	{name: "font", recipe: fontFile},
	{name: "markdown", recipe: module("web/markdown")},
	{name: "blocks", language: "blocks", recipe: module("web/blocks")},
	{name: "editor", recipe: module("web/editor")},
	{name: "author", recipe: module("web/author")},
	{name: "marking", recipe: module("web/marking")},
	{name: "licences", recipe: module("web/licences")},
	{name: "python-worker", language: "python", recipe: worker("web/python/worker.js")},
	{name: "python-library", language: "python", recipe: pythonLibrary},
	{name: "python-wasm", language: "python", recipe: libraryFile("pyodide/pyodide.asm.wasm"), carries: cpython},
}

// A part is a piece of the page that the first frame does not need.
type part struct {
	name     string
	language string // if set, a page without this language leaves the part out
	recipe   recipe
	carries  []webbuild.Library // libraries inside it that are no npm packages of their own
}

// A recipe makes the content of a part. Core lists the files of the core's script.
type recipe func(project webbuild.Project, core []string) (content, error)

type content struct {
	data     []byte
	files    []string // all that went into it
	modules  []string // those of them that run in the page, where a second copy would have its own state
	borrowed []string // the core's modules that it uses
}

// module is for loadPart: a folder's main.js with what it imports, and the folder's style.css if there is one.
func module(folder string) recipe {
	return func(project webbuild.Project, core []string) (content, error) {
		script, err := project.Module(path.Join(folder, "main.js"), core)
		if err != nil {
			return content{}, err
		}
		var style string
		sheet := filepath.Join(project.Dir, folder, "style.css")
		if _, err := os.Stat(sheet); err == nil {
			style, err = webbuild.Bundle(sheet)
			if err != nil {
				return content{}, err
			}
		}
		data, err := json.Marshal(map[string]string{"script": script.Text, "style": style})
		return content{data: data, files: script.Files, modules: script.Files, borrowed: script.Borrowed}, err
	}
}

// worker is the whole script of a module worker.
func worker(entry string) recipe {
	return func(project webbuild.Project, _ []string) (content, error) {
		script, err := project.Worker(entry)
		return content{data: []byte(script.Text), files: script.Files}, err
	}
}

// fontFile is the font of text in pictures.
func fontFile(webbuild.Project, []string) (content, error) { return content{data: font.File()}, nil }

// libraryFile is a file of an npm package, such as "pyodide/python_stdlib.zip", after any changes.
func libraryFile(name string, changes ...func([]byte) ([]byte, error)) recipe {
	return func(project webbuild.Project, _ []string) (content, error) {
		data, err := os.ReadFile(filepath.Join(project.NodeModules, name))
		for _, change := range changes {
			if err == nil {
				data, err = change(data)
			}
		}
		return content{data: data, files: []string{"node_modules/" + name}}, err
	}
}
