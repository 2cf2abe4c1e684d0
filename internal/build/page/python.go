package page

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/kindling/internal/build/webbuild"
	"example.com/kindling/internal/learn/lang/python"
)

// cpython is inside Pyodide's WebAssembly.
var cpython = []webbuild.Library{{Name: "CPython", Licence: "PSF-2.0", Home: "https://www.python.org"}}

// pythonHelpers are what Python needs to start, and what the runtime and python.Modules import.
var pythonHelpers = strings.Fields(`encodings/__init__ encodings/aliases encodings/ascii encodings/latin_1
	encodings/utf_8 encodings/utf_8_sig encodings/utf_16 encodings/unicode_escape encodings/cp437
	_ast_unparse _compat_pickle _opcode_metadata _py_warnings _pylong _strptime _weakrefset annotationlib ast calendar
	contextvars copyreg dis hashlib importlib/__init__ importlib/machinery inspect keyword linecache locale
	opcode reprlib struct threading token tokenize warnings weakref`)

// pythonLibrary is a zip of the runtime and of as much of the standard library as programs can reach.
// Its files are not compressed, since the part is, as a whole.
func pythonLibrary(project webbuild.Project, _ []string) (content, error) {
	const name = "pyodide/python_stdlib.zip"
	whole, err := os.ReadFile(filepath.Join(project.NodeModules, name))
	if err != nil {
		return content{}, err
	}
	standard, err := zip.NewReader(bytes.NewReader(whole), int64(len(whole)))
	if err != nil {
		return content{}, err
	}
	var trimmed bytes.Buffer
	archive := zip.NewWriter(&trimmed)
	if err := store(archive, standard, isReachable); err != nil {
		return content{}, err
	}
	if err := store(archive, python.Runtime, func(string) bool { return true }); err != nil {
		return content{}, err
	}
	err = archive.Close()
	return content{data: trimmed.Bytes(), files: []string{"node_modules/" + name}}, err
}

func isReachable(file string) bool {
	module := strings.TrimSuffix(file, ".py")
	top, _, _ := strings.Cut(module, "/")
	return slices.Contains(python.Modules, top) || slices.Contains(pythonHelpers, module)
}

// store adds the files that are wanted to an archive. Python finds their folders by itself.
func store(archive *zip.Writer, files fs.FS, wanted func(file string) bool) error {
	return fs.WalkDir(files, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !wanted(file) {
			return err
		}
		data, err := fs.ReadFile(files, file)
		if err != nil {
			return err
		}
		stored, err := archive.CreateHeader(&zip.FileHeader{Name: file, Method: zip.Store})
		if err == nil {
			_, err = stored.Write(data)
		}
		return err
	})
}
