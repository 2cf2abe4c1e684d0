package scaffold

import (
	"fmt"
	"go/parser"
	"go/token"
	"maps"
	"path"
	"slices"
	"strings"

	_ "github.com/coder/websocket" // only learners' programs use it, but "go install" has to fetch it for them
	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
)

// LibraryDir is the folder of a new module that holds its copy of the library.
// The dot keeps it out of the learner's listings and of "./...".
const LibraryDir = ".kindling"

const libraryPath = "example.com/kindling"

// everyday lists the packages that any learner may come to import, whatever the starter does.
var everyday = []string{"grid", "keep", "load", "picture/raster", "picture/svg", "play", "world/worldtest"}

// outside lists the modules that those packages need. The command links them
// all, so "go install" has left them in the module cache.
var outside = []string{"codeberg.org/go-fonts/liberation", "github.com/coder/websocket", "github.com/pkg/browser", "golang.org/x/image", "golang.org/x/sys", "golang.org/x/text"}

// addLibrary adds go.mod, go.sum and the copy of the library to a starter.
func addLibrary(starter files, name string) error {
	library, err := packagesFor(starter)
	if err != nil {
		return err
	}
	root, err := readFolder(".")
	if err != nil {
		return err
	}
	ours, err := modfile.Parse("go.mod", root["go.mod"], nil)
	if err != nil {
		return err
	}
	var requirements, sums string
	for _, required := range ours.Require {
		if !slices.Contains(outside, required.Mod.Path) {
			continue
		}
		version := required.Mod.Path + " " + required.Mod.Version
		requirements += "\t" + version + " // indirect\n"
		for line := range strings.Lines(string(root["go.sum"])) {
			if strings.HasPrefix(line, version+" ") || strings.HasPrefix(line, version+"/") {
				sums += line
			}
		}
	}

	library["LICENSE"] = root["LICENSE"]
	library["go.mod"] = fmt.Appendf(nil, "module %s\n\ngo %s\n\nrequire (\n%s)\n", libraryPath, ours.Go.Version, requirements)
	for name, data := range library {
		starter[path.Join(LibraryDir, name)] = data
	}
	starter["go.sum"] = []byte(sums)
	starter["go.mod"] = fmt.Appendf(nil, goMod, name, ours.Go.Version, libraryPath, requirements, LibraryDir)
	return nil
}

const goMod = `module %s

go %s

require %s v0.0.0

require (
%s)

// The library is in this folder, so building needs no network. Keep it with your files.
replace %[3]s => ./%[5]s

// pkg/browser names this old version, which "go mod tidy" would need the network to read.
exclude golang.org/x/sys v0.1.0
`

// packagesFor returns the everyday packages, the starter's, and all that they import, without tests.
// Nothing imports games/fireplane, so the lab does not hold its own answer.
func packagesFor(starter files) (files, error) {
	wanted, err := libraryImports(starter)
	if err != nil {
		return nil, err
	}
	library, seen := files{}, map[string]bool{}
	for wanted = append(wanted, everyday...); len(wanted) > 0; wanted = wanted[1:] {
		if seen[wanted[0]] {
			continue
		}
		seen[wanted[0]] = true
		folder, err := readFolder(wanted[0])
		if err != nil {
			return nil, err
		}
		maps.DeleteFunc(folder, func(name string, _ []byte) bool { return strings.HasSuffix(name, "_test.go") })
		imports, err := libraryImports(folder)
		if err != nil {
			return nil, err
		}
		maps.Copy(library, folder)
		wanted = append(wanted, imports...)
	}
	return library, nil
}

// libraryImports returns the folders of the library that some files import, for any platform.
func libraryImports(sources files) (folders []string, err error) {
	for name, source := range sources {
		if path.Ext(name) != ".go" {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
		if err != nil {
			return nil, err
		}
		for _, spec := range file.Imports {
			if folder, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), libraryPath+"/"); ours {
				folders = append(folders, folder)
			}
		}
	}
	return folders, nil
}

// moduleName makes a module path from the name of a folder. The prefix keeps a
// folder called "time" or "image" from clashing with a standard package.
func moduleName(folder string) string {
	words := strings.FieldsFunc(strings.ToLower(folder), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	name := "my/" + strings.Join(words, "-")
	if _, _, ok := module.SplitPathVersion(name); !ok || module.CheckImportPath(name) != nil {
		return "my/program"
	}
	return name
}
