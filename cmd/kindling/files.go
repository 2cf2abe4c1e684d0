package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/moby/sys/atomicwriter"

	"example.com/kindling/course"
	"example.com/kindling/games"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/languages"
	"example.com/kindling/internal/pack"
)

// inputName is what errors call a file to read.
func inputName(path string) string {
	if path == "-" {
		return "standard input"
	}
	return path
}

// readFile returns a name for errors and the content of a file, or of standard input for "-".
func readFile(path string) (name string, data []byte, err error) {
	name, file := inputName(path), os.Stdin
	if path != "-" {
		file, err = os.Open(path)
		if err != nil {
			return name, nil, err
		}
		defer func() { _ = file.Close() }()
	}
	var content bytes.Buffer
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		if err := pack.CheckFileSize(info.Size()); err != nil {
			return name, nil, fmt.Errorf("%s: %w", name, err)
		}
		content.Grow(int(info.Size()) + bytes.MinRead)
	}
	size, err := content.ReadFrom(io.LimitReader(file, pack.MaxFileSize+1))
	if err != nil {
		return name, nil, err
	}
	if err := pack.CheckFileSize(size); err != nil {
		return name, nil, fmt.Errorf("%s: %w", name, err)
	}
	return name, content.Bytes(), nil
}

// readPack reads a LEVELS argument.
func readPack(path string) (pack.Pack, error) {
	if namesCourse(path) {
		return course.Pack(), nil
	}
	name, data, err := readFile(path)
	if err != nil {
		return pack.Pack{}, err
	}
	p, err := games.ReadPack(name, data)
	if path != "-" {
		p.File = path
	}
	return p, languages.Misplaced(name, err)
}

// namesCourse reports whether an argument stands for the built-in course, rather than for a file of that name.
func namesCourse(path string) bool {
	info, err := os.Stat(path)
	return path == course.Name && (err != nil || info.IsDir())
}

// readKarelPair reads a world and its end world as an exercise.
func readKarelPair(path string) (pack.Pack, error) {
	_, start, startErr := readFile(path)
	_, end, endErr := readFile(learn.EndName(path))
	if err := cmp.Or(startErr, endErr); err != nil {
		return pack.Pack{}, err
	}
	return learn.KarelPack(path, start, end)
}

// readPacks joins several LEVELS arguments into one pack, with the first title among them.
func readPacks(paths []string) (all pack.Pack, err error) {
	for _, group := range learn.Together(paths) {
		path, read := paths[group[0]], readPack
		if len(group) > 1 {
			read = readKarelPair
		}
		p, err := read(path)
		if err != nil {
			return pack.Pack{}, err
		}
		all = all.Join(p)
		if err := all.CheckLen(); err != nil {
			return pack.Pack{}, fmt.Errorf("%s: %w", path, err)
		}
	}
	return all, nil
}

// writeFile writes a whole file or none of it, or standard output for "-".
func writeFile(path string, data []byte) error {
	file, err := createFile(path)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return cannotWrite(path, cmp.Or(err, file.Close()))
}

// createFile begins a file that takes its place when it is closed, or standard output for "-".
// A link is followed, and a pipe or a device is written to rather than replaced.
func createFile(path string) (file io.WriteCloser, err error) {
	info, err := os.Stat(path)
	switch {
	case path == "-" || err == nil && isStandardOutput(info):
		return keptOpen{os.Stdout}, nil
	case err != nil:
		file, err = atomicwriter.New(path, 0o644)
	case info.Mode().IsRegular():
		var target string
		target, err = filepath.EvalSymlinks(path)
		if err == nil {
			file, err = atomicwriter.New(target, info.Mode().Perm())
		}
	default:
		file, err = os.OpenFile(path, os.O_WRONLY, 0)
	}
	return file, cannotWrite(path, err)
}

type keptOpen struct{ io.Writer }

func (keptOpen) Close() error { return nil }

func cannotWrite(path string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err // its path may be that of the temporary file
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

func isStandardOutput(file fs.FileInfo) bool {
	output, err := os.Stdout.Stat()
	return err == nil && os.SameFile(file, output)
}
