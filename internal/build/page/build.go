// Package page builds index.html, keeps it in a cache, and serves it.
package page

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/kindling/internal/build/webbuild"
)

// build makes the page from a copy of the module's source.
func build(source fs.FS) ([]byte, error) {
	dir, err := os.MkdirTemp("", "kindling-source-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	if err := os.CopyFS(dir, source); err != nil {
		return nil, err
	}
	// The user's workspace and flags are for the user's own modules. Not inlining the
	// page's glue saves 50 KB; the rules and the solver, where the time goes, are inlined.
	wasm, err := webbuild.Wasm(dir, "./internal/page/app/wasm", "GOWORK=off", "GOFLAGS=-gcflags=example.com/kindling/internal/...=-l")
	if err != nil {
		return nil, err
	}
	runtime, err := webbuild.Runtime(dir)
	if err != nil {
		return nil, err
	}
	scripts := dataScript("wasm", webbuild.Pack(wasm)) + `<script id="go-runtime">` + runtime + "</script>"
	return assemble(filepath.Join(dir, "web"), scripts)
}

// assemble fills web/index.html with the styles, the given scripts, each worker, and the main script.
func assemble(web, scripts string) ([]byte, error) {
	template, err := os.ReadFile(filepath.Join(web, "index.html"))
	if err != nil {
		return nil, err
	}
	workers, _ := filepath.Glob(filepath.Join(web, "workers", "*.js")) // the pattern is valid
	entries := append([]string{filepath.Join(web, "style.css"), filepath.Join(web, "main.js")}, workers...)
	bundles := make([]string, len(entries))
	for i, entry := range entries {
		if bundles[i], err = webbuild.Bundle(entry); err != nil {
			return nil, err
		}
	}
	for i, worker := range workers {
		scripts += dataScript("worker-"+strings.TrimSuffix(filepath.Base(worker), ".js"), bundles[2+i])
	}
	return []byte(strings.NewReplacer(
		"<!-- styles -->", "<style>"+bundles[0]+"</style>",
		"<!-- scripts -->", scripts+"<script>"+bundles[1]+"</script>",
	).Replace(string(template))), nil
}

// dataScript holds text for the page's own script to read.
func dataScript(id, text string) string {
	return fmt.Sprintf(`<script type="text/plain" id=%q>%s</script>`, id, text)
}
