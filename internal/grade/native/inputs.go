package native

import (
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"example.com/kindling/internal/grade/submission"
)

// disk is the machine's files, by any path. Unlike os.DirFS, it opens names that are not UTF-8, as old zips leave them.
type disk struct{}

func (disk) Open(name string) (fs.File, error) { return os.Open(name) }

func (disk) Stat(name string) (fs.FileInfo, error) { return os.Stat(name) }

// Expand does what a shell on Windows leaves undone: a pattern such as *.js that names no file stands for those that match it.
func Expand(paths []string) (expanded []string) {
	for _, name := range paths {
		matches := []string{name}
		if _, err := os.Lstat(name); err != nil {
			if found, _ := filepath.Glob(name); found != nil { // What is no pattern is a missing file.
				matches = found
			}
		}
		expanded = append(expanded, matches...)
	}
	return expanded
}

// Inputs makes an input of each file, folder or zip. It reads a pipe at once, and standard input for "-".
func Inputs(paths []string) ([]submission.Input, error) {
	inputs := make([]submission.Input, len(paths))
	for i, name := range shortNames(paths) {
		var err error
		info, _ := os.Stat(paths[i]) // Find says what cannot be read.
		switch {
		case paths[i] == "-":
			inputs[i], err = readStream("-", os.Stdin)
		case info != nil && !info.IsDir() && !info.Mode().IsRegular():
			inputs[i], err = readPipe(name, paths[i])
		default:
			inputs[i] = submission.Input{Name: name, FS: disk{}, Path: paths[i]}
		}
		if err != nil {
			return nil, err
		}
	}
	return inputs, nil
}

func readPipe(name, location string) (submission.Input, error) {
	pipe, err := os.Open(location)
	if err != nil {
		return submission.Input{}, err
	}
	defer func() { _ = pipe.Close() }()
	return readStream(name, pipe)
}

func readStream(name string, stream io.Reader) (submission.Input, error) {
	data, err := io.ReadAll(io.LimitReader(stream, submission.MostBytes+1))
	return submission.Input{Name: name, Data: data}, err
}

// shortNames leaves out the folders that all paths start with.
func shortNames(paths []string) []string {
	names := make([]string, len(paths))
	var shared string
	for i, p := range paths {
		absolute, _ := filepath.Abs(p)
		names[i] = filepath.ToSlash(absolute)
		if i == 0 {
			shared, _ = path.Split(names[i])
		}
		for !strings.HasPrefix(names[i], shared) {
			shared, _ = path.Split(strings.TrimSuffix(shared, "/"))
		}
	}
	for i := range names {
		names[i] = names[i][len(shared):]
		if len(names[i]) > len(paths[i]) && filepath.IsLocal(paths[i]) && paths[i] != "." {
			names[i] = filepath.ToSlash(filepath.Clean(paths[i])) // as it was typed is shorter
		}
	}
	return names
}
