package webbuild

import (
	"encoding/json"
	"errors"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// Bundle joins a script or a style sheet with all that it imports. The result is safe inside its HTML element.
func Bundle(entry string) (string, error) {
	bundled, err := Project{}.bundle(api.BuildOptions{EntryPoints: []string{entry}, Format: api.FormatIIFE})
	return bundled.Text, err
}

// Project is a folder of scripts, which may import libraries. Its files are named with slashes, from Dir.
type Project struct {
	Dir         string
	NodeModules string
}

// Bundled is a script or a style sheet, joined with what it imports.
type Bundled struct {
	Text     string
	Files    []string // those that went into it
	Borrowed []string // those that it expects from require
}

// Script bundles source, which may import the project's files, to run by itself.
func (p Project) Script(source string) (Bundled, error) {
	return p.bundle(api.BuildOptions{Stdin: &api.StdinOptions{Contents: source, ResolveDir: p.Dir}, Format: api.FormatIIFE})
}

// Worker bundles a file to run as a module worker. What libraries import only under Node is left out.
func (p Project) Worker(entry string) (Bundled, error) {
	return p.bundle(api.BuildOptions{EntryPoints: []string{"./" + entry}, Format: api.FormatESModule, External: []string{"node:*", "ws"}})
}

// Module bundles a file as a CommonJS module. It gets the shared files from require, and holds no copy of them.
func (p Project) Module(entry string, shared []string) (Bundled, error) {
	borrow := api.Plugin{Name: "borrow", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: `^\.`}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			file, err := filepath.Rel(p.Dir, filepath.Join(args.ResolveDir, args.Path))
			file = filepath.ToSlash(file)
			if err == nil && slices.Contains(shared, file) {
				return api.OnResolveResult{Path: file, External: true}, nil
			}
			return api.OnResolveResult{}, nil
		})
	}}
	return p.bundle(api.BuildOptions{EntryPoints: []string{"./" + entry}, Format: api.FormatCommonJS, Plugins: []api.Plugin{borrow}})
}

func (p Project) bundle(options api.BuildOptions) (Bundled, error) {
	options.AbsWorkingDir, options.NodePaths = p.Dir, []string{p.NodeModules}
	options.Bundle, options.Metafile = true, true
	options.MinifyWhitespace, options.MinifyIdentifiers, options.MinifySyntax = true, true, true
	options.Charset, options.LegalComments = api.CharsetUTF8, api.LegalCommentsNone
	options.Loader = map[string]api.Loader{".py": api.LoaderText, ".svg": api.LoaderDataURL, ".png": api.LoaderDataURL}
	result := api.Build(options)
	if len(result.Errors) > 0 {
		return Bundled{}, errors.New(strings.Join(api.FormatMessages(result.Errors, api.FormatMessagesOptions{}), ""))
	}
	bundled := Bundled{Text: string(result.OutputFiles[0].Contents)}
	var meta struct {
		Inputs  map[string]struct{}
		Outputs map[string]struct{ Imports []struct{ Path string } }
	}
	if err := json.Unmarshal([]byte(result.Metafile), &meta); err != nil {
		return Bundled{}, err
	}
	bundled.Files = slices.Sorted(maps.Keys(meta.Inputs))
	for _, output := range meta.Outputs {
		for _, imported := range output.Imports {
			bundled.Borrowed = append(bundled.Borrowed, path.Clean(imported.Path))
		}
	}
	return bundled, nil
}
