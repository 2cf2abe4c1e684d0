package scaffold

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
)

var mediaEndings = []string{".png", ".jpg", ".jpeg", ".gif", ".wav", ".mp3", ".ogg"}

// OwnFiles returns the slash-separated paths of a program's folders and files,
// without the hidden ones, such as its copy of the library, and without its tests' data.
func OwnFiles(dir string) (folders, files []string, err error) {
	err = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		own := name == "." || !strings.HasPrefix(entry.Name(), ".") && entry.Name() != "testdata"
		switch {
		case own && entry.IsDir():
			folders = append(folders, name)
		case own:
			files = append(files, name)
		case entry.IsDir():
			return fs.SkipDir
		}
		return nil
	})
	return folders, files, err
}

// LoadedFiles returns the paths of the files that the program in dir gives to package load.
// If it works a name out as it runs, that may be any picture or sound in its folder.
func LoadedFiles(dir string) ([]string, error) {
	_, files, err := OwnFiles(dir)
	var loaded []string
	var computes bool
	for _, file := range files {
		if path.Ext(file) == ".go" && !strings.HasSuffix(file, "_test.go") {
			names, others := namesLoaded(path.Join(dir, file))
			loaded, computes = append(loaded, names...), computes || others
		}
	}
	for _, file := range files {
		if computes && slices.Contains(mediaEndings, strings.ToLower(path.Ext(file))) {
			loaded = append(loaded, file)
		}
	}
	slices.Sort(loaded)
	return slices.Compact(loaded), err
}

// namesLoaded returns the names that a Go file writes out in its calls of package load, and whether it may use others.
func namesLoaded(goFile string) (names []string, others bool) {
	file, err := parser.ParseFile(token.NewFileSet(), goFile, nil, parser.SkipObjectResolution)
	if err != nil {
		return nil, false // the compiler will say what is wrong
	}
	i := slices.IndexFunc(file.Imports, func(spec *ast.ImportSpec) bool { return spec.Path.Value == `"`+libraryPath+`/load"` })
	if i < 0 {
		return nil, false
	}
	isLoad := func(node ast.Node) bool {
		selector, ok := node.(*ast.SelectorExpr)
		if !ok {
			return false
		}
		name, ok := selector.X.(*ast.Ident)
		return ok && name.Name == "load"
	}
	others = file.Imports[i].Name != nil
	ast.Inspect(file, func(node ast.Node) bool {
		if call, ok := node.(*ast.CallExpr); ok && isLoad(call.Fun) && len(call.Args) == 1 {
			if literal, ok := call.Args[0].(*ast.BasicLit); ok {
				name, _ := strconv.Unquote(literal.Value) // any other literal does not compile
				names = append(names, path.Clean(strings.ReplaceAll(name, `\`, "/")))
				return false
			}
		}
		others = others || isLoad(node)
		return true
	})
	return names, others
}
