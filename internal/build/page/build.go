// Package page builds index.html, keeps it in a cache, and serves it.
package page

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/kindling"
	"example.com/kindling/internal/build/webbuild"
)

// byteOrderMark makes a browser read the page as UTF-8, whatever its host declares.
const byteOrderMark = "\ufeff"

// HTML returns index.html. The first call for a version builds it, and says so on progress.
func HTML(progress io.Writer) ([]byte, error) {
	if kindling.Page != "" {
		return []byte(kindling.Page), nil
	}
	kept, done, err := openCache()
	if err != nil {
		return nil, err
	}
	defer done()
	html, err := kept.text("page", hashFiles(kindling.Source, isBuilt), func() (string, error) {
		fmt.Fprintln(progress, "Building the page. This happens once, and can take a minute.")
		return build(kindling.Source, kept)
	})
	return []byte(html), err
}

func isBuilt(file string) bool {
	return !strings.HasSuffix(file, "_test.go") && !strings.Contains(file, "/testdata/")
}

func isCompiled(file string) bool {
	return isBuilt(file) && !strings.HasPrefix(file, "web/") && !isForNPM(file)
}

func isForNPM(file string) bool { return slices.Contains(webbuild.NPMFiles, file) }

// A builder makes the page from a copy of the module's source.
type builder struct {
	source  fs.FS
	project webbuild.Project
	cache   cache
}

func build(source fs.FS, kept cache) (string, error) {
	libraries, err := kept.folder("libraries", hashFiles(source, isForNPM), func(dir string) error {
		return webbuild.InstallLibraries(dir, source)
	})
	if err != nil {
		return "", err
	}
	scratch, err := os.MkdirTemp("", "kindling-source-")
	if err != nil {
		return "", err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	dir, err := filepath.EvalSymlinks(scratch) // The bundler names files by their real paths.
	if err != nil {
		return "", err
	}
	if err := os.CopyFS(dir, source); err != nil {
		return "", err
	}
	b := builder{source, webbuild.Project{Dir: dir, NodeModules: filepath.Join(libraries, "node_modules")}, kept}
	return b.assemble()
}

// assemble fills web/index.html with the styles, the core and the parts.
func (b builder) assemble() (string, error) {
	web := filepath.Join(b.project.Dir, "web")
	template, templateErr := os.ReadFile(filepath.Join(web, "index.html"))
	style, styleErr := webbuild.Bundle(filepath.Join(web, "style.css"))
	workers, workersErr := coreWorkers(web)
	scripts, scriptsErr := b.scripts()
	decoder, decoderErr := b.decoder()
	if err := errors.Join(templateErr, styleErr, workersErr, scriptsErr, decoderErr); err != nil {
		return "", err
	}
	program, err := b.cache.text("program", hashFiles(b.source, isCompiled), b.program)
	return byteOrderMark + strings.NewReplacer(
		"<!-- styles -->", "<style>"+style+"</style>",
		"<!-- scripts -->", `<div id="parts" hidden>`+decoder+program+workers+languagesStart+scriptEnd+scripts+`<template id="part-end"></template></div>`,
	).Replace(string(template)), err
}

// program returns the elements that hold the page's Go side.
func (b builder) program() (string, error) {
	const pkg = "./internal/page/app/wasm"
	// The user's workspace and flags are for the user's own modules. Not inlining the
	// page's glue saves 50 KB; the rules and the solver, where the time goes, are inlined.
	settings := []string{"GOWORK=off", "GOFLAGS=-gcflags=example.com/kindling/internal/...=-l"}
	wasm, err := webbuild.Wasm(b.project.Dir, pkg, settings...)
	if err != nil {
		return "", err
	}
	goRuntime, runtimeErr := webbuild.Runtime(b.project.Dir)
	libraries, librariesErr := webbuild.GoLibraries(b.project.Dir, pkg, settings...)
	packed, packErr := b.pack(wasm)
	elements := dataScript("wasm", packed) + `<script id="go-runtime">` + goRuntime + scriptEnd + licences("", libraries)
	return elements, errors.Join(runtimeErr, librariesErr, packErr)
}

// decoder returns the elements that let the page unpack its program and its parts.
func (b builder) decoder() (string, error) {
	wasm, err := b.project.Decoder()
	libraries, librariesErr := b.project.Libraries([]string{"node_modules/" + webbuild.DecoderFile})
	return dataScript("zstd", webbuild.Pack(wasm)) + licences("", libraries), errors.Join(err, librariesErr)
}

// coreWorkers returns an element for each script in web/workers.
func coreWorkers(web string) (string, error) {
	entries, _ := filepath.Glob(filepath.Join(web, "workers", "*.js")) // the pattern is valid
	var elements strings.Builder
	for _, entry := range entries {
		script, err := webbuild.Bundle(entry)
		if err != nil {
			return "", err
		}
		elements.WriteString(dataScript("worker-"+strings.TrimSuffix(filepath.Base(entry), ".js"), script))
	}
	return elements.String(), nil
}

// scripts returns the core's script, and after it the parts.
func (b builder) scripts() (string, error) {
	core, err := b.project.Script(coreEntry(nil))
	if err != nil {
		return "", err
	}
	var elements strings.Builder
	var borrowed []string
	owners := map[string]string{}
	for _, part := range parts {
		made, err := part.recipe(b.project, core.Files)
		if err != nil {
			return "", fmt.Errorf("part %s: %w", part.name, err)
		}
		for _, file := range made.modules {
			if owners[file] != "" {
				return "", fmt.Errorf("parts %s and %s both import %s; move it to the core, or reach it with loadPart", owners[file], part.name, file)
			}
			owners[file] = part.name
		}
		libraries, err := b.project.Libraries(made.files)
		if err != nil {
			return "", err
		}
		packed, err := b.pack(made.data)
		if err != nil {
			return "", err
		}
		borrowed = append(borrowed, made.borrowed...)
		elements.WriteString(languageScript(part.language, `id="part-`+part.name+`"`, packed))
		elements.WriteString(licences(part.language, append(libraries, part.carries...)))
	}
	core, err = b.project.Script(coreEntry(borrowed))
	return "<script>" + core.Text + scriptEnd + elements.String(), err
}

// coreEntry is a script that starts the page, and lends the parts the modules that they borrow.
func coreEntry(borrowed []string) string {
	var script strings.Builder
	script.WriteString(`import { lend } from "./web/parts.js"; import "./web/main.js";`)
	for i, file := range slices.Compact(slices.Sorted(slices.Values(borrowed))) {
		fmt.Fprintf(&script, "import * as m%d from %q; lend(%q, m%[1]d);", i, "./"+file, file)
	}
	return script.String()
}

// pack is PackTight, which takes seconds, done once for the same data.
func (b builder) pack(data []byte) (string, error) {
	return b.cache.text("zstd", hash(data), func() (string, error) { return b.project.PackTight(data) })
}

// licences returns an element that names libraries, for web/licences to show.
func licences(language string, libraries []webbuild.Library) string {
	if len(libraries) == 0 {
		return ""
	}
	text, _ := json.Marshal(libraries) // They hold only strings.
	return languageScript(language, `class="licences"`, string(text))
}

const scriptEnd = "</script>"

// dataScript holds text for the page's own script to read.
func dataScript(id, text string) string {
	return fmt.Sprintf(`<script type="text/plain" id=%q>%s</script>`, id, text)
}
