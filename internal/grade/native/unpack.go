package native

import (
	"errors"
	"os"
	"path"
	"path/filepath"
	"slices"

	"example.com/kindling/internal/grade/submission"
)

// unpack writes a submission's files into dir, which nothing can lead it out of, and returns the name of the program there.
func unpack(s submission.Submission, dir string) (program string, err error) {
	if err := s.CheckSize(); err != nil {
		return "", err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return "", err
	}
	defer func() { _ = root.Close() }()
	program = s.Files[0].PlainName()
	for i, file := range slices.Backward(s.Files) { // The program last, so that no other file takes its place.
		read := file.Read
		if path.Ext(file.Name) == path.Ext(s.Files[0].Name) { // source code, and not the program's data
			read = file.Text
		}
		data, err := read(submission.MostBytes)
		if errors.Is(err, submission.ErrNotPlain) && i > 0 {
			continue // A virtual environment is full of links.
		}
		name := filepath.FromSlash(file.Name)
		if i == 0 {
			name = program
		}
		if err == nil {
			err = errors.Join(root.MkdirAll(filepath.Dir(name), 0o700), root.WriteFile(name, data, 0o700))
		}
		if err != nil {
			return "", err
		}
	}
	return program, nil
}
