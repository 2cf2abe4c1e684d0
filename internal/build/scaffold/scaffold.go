// Package scaffold writes a learner's new module: a starter from examples/, and
// a copy of the library for it to import, so that it builds with no network.
package scaffold

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/kindling"
)

// Kind is one of the starters.
type Kind struct {
	Name    string // also its folder in examples/
	Summary string
	First   string // the file to open first
}

// Kinds lists the starters, easiest first.
var Kinds = []Kind{
	{"picture", "a picture made of shapes", "main.go"},
	{"animation", "a picture that moves with the clock", "main.go"},
	{"game", "a small game with keys, a score and tests", "main.go"},
	{"robot", "a plain Go program that drives the robot of Fire Grid", "main.go"},
	{"fireplane-lab", "build Fire Plane yourself, in ten tested steps", "README.md"},
}

// learnerOnly begins a starter's test that is meant to fail at first, and so keeps it out of this module's tests.
const learnerOnly = "//go:build learner\n\n"

// files maps slash-separated paths to contents.
type files map[string][]byte

// Find returns the kind with a name, or an error that lists the choices.
func Find(name string) (Kind, error) {
	var names []string
	for _, kind := range Kinds {
		if kind.Name == name {
			return kind, nil
		}
		names = append(names, kind.Name)
	}
	return Kind{}, fmt.Errorf("there is no starter called %q: choose from %s", name, strings.Join(names, ", "))
}

// Write makes a module of the named kind in dir, which may exist already. It
// overwrites nothing: if any of its files is in the way, it writes none.
func Write(kind, dir string) error {
	if _, err := Find(kind); err != nil {
		return err
	}
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	module, err := starter(kind)
	if err != nil {
		return err
	}
	if err := addLibrary(module, moduleName(filepath.Base(absolute))); err != nil {
		return err
	}
	if err := checkRoom(dir, module); err != nil {
		return err
	}
	return create(dir, module)
}

// LabAdapter returns a file of package main that declares labGame, the lab.Game of a learner's functions.
func LabAdapter() []byte {
	source, err := kindling.Source.ReadFile("examples/fireplane-lab/adapter_test.go")
	if err != nil {
		panic(err) // it is embedded
	}
	return source
}

func starter(kind string) (files, error) {
	folder, err := readFolder(path.Join("examples", kind))
	module := files{}
	for name, data := range folder {
		// A checkout on Windows may have CRLF.
		data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
		module[path.Base(name)] = bytes.TrimPrefix(data, []byte(learnerOnly))
	}
	return module, err
}

// readFolder reads the files that lie directly in a folder of the embedded source.
func readFolder(dir string) (files, error) {
	entries, err := kindling.Source.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	folder := files{}
	for _, entry := range entries {
		if name := path.Join(dir, entry.Name()); !entry.IsDir() {
			folder[name], err = kindling.Source.ReadFile(name)
			if err != nil {
				return nil, err
			}
		}
	}
	return folder, nil
}

// checkRoom also refuses a folder with other Go files, which would join the starter's package and break it.
func checkRoom(dir string, module files) error {
	if dir == "" {
		return errors.New(`name a folder for the program, or "." for this one`)
	}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file: name a new folder", dir)
	}
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	var inTheWay []string
	for _, entry := range entries {
		// Some file systems take readme.md and README.md for one file.
		clashes := func(name string) bool { return strings.EqualFold(name, entry.Name()) }
		if clashes(LibraryDir) || slices.ContainsFunc(slices.Collect(maps.Keys(module)), clashes) || filepath.Ext(entry.Name()) == ".go" {
			inTheWay = append(inTheWay, entry.Name())
		}
	}
	if len(inTheWay) > 0 {
		return fmt.Errorf("%s already has %s, so nothing was written: name a new folder", dir, strings.Join(inTheWay, ", "))
	}
	return nil
}

// create takes its files away again if it cannot write them all, so that a second try finds room.
func create(dir string, module files) error {
	var written []string
	for name, data := range module {
		name = filepath.Join(dir, filepath.FromSlash(name))
		file, err := createNew(name)
		if err == nil {
			written = append(written, name)
			_, err = file.Write(data)
			err = errors.Join(err, file.Close())
		}
		if err != nil {
			for _, name := range written {
				_ = os.Remove(name) // the first error is the one to report
			}
			_ = os.RemoveAll(filepath.Join(dir, LibraryDir))
			return err
		}
	}
	return nil
}

func createNew(name string) (*os.File, error) {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return nil, err
	}
	return os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
}
