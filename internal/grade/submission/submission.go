// Package submission finds each learner's program in files, folders and zips.
// It lists them without reading them, so a large class takes little memory.
package submission

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/dustin/go-humanize"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MostBytes limits the files of one submission together, and a zip inside a zip or a folder.
const MostBytes = 64 << 20

// File is one file of a submission, on disk or in a zip.
type File struct {
	Name string // slash-separated, within the submission
	Size int64

	listed string // its name in its folder or zip, which a course site may have made longer
	open   func() (io.ReadCloser, error)
}

// Read returns the file's content, unless that is more than limit bytes.
func (f File) Read(limit int64) ([]byte, error) {
	tooLarge := fmt.Errorf("%s is larger than the limit of %s", f.Name, humanize.IBytes(uint64(limit)))
	if f.Size > limit || f.Size < 0 {
		return nil, tooLarge
	}
	reader, err := f.open()
	var data []byte
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(reader, limit+1))
		_ = reader.Close()
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read: %w", f.Name, err)
	} else if int64(len(data)) > limit {
		return nil, tooLarge
	}
	return data, nil
}

// Text is Read for source code: UTF-16 becomes UTF-8, and a byte-order mark is dropped.
func (f File) Text(limit int64) ([]byte, error) {
	data, err := f.Read(limit)
	if err == nil {
		data, _, err = transform.Bytes(utf.BOMOverride(transform.Nop), data)
	}
	return data, err
}

// Submission is what one row of a report is about.
type Submission struct {
	Name    string // differs from that of every other in its Class
	Files   []File // the program comes first
	Problem error  // why there is nothing to run
}

// Unpack writes the files into dir, which nothing can lead it out of, and returns the name of the program there.
func (s Submission) Unpack(dir string) (program string, err error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return "", err
	}
	defer func() { _ = root.Close() }()
	if err := s.CheckSize(); err != nil {
		return "", err
	}
	program = PlainName(s.Files[0].Name)
	for i, file := range slices.Backward(s.Files) { // The program last, so that no other file takes its place.
		read := file.Read
		if path.Ext(file.Name) == path.Ext(s.Files[0].Name) { // source code, and not the program's data
			read = file.Text
		}
		data, err := read(MostBytes)
		if errors.Is(err, errNotPlain) && i > 0 {
			continue // A virtual environment is full of links.
		}
		name := filepath.FromSlash(file.Name)
		if i == 0 {
			name = program
		}
		if err := cmp.Or(err, root.MkdirAll(filepath.Dir(name), 0o700), root.WriteFile(name, data, 0o700)); err != nil {
			return "", err
		}
	}
	return program, nil
}

// CheckSize says whether the files together are too large or too many.
func (s Submission) CheckSize() error {
	var total int64
	for _, file := range s.Files {
		total += min(max(file.Size, 0), MostBytes+1)
	}
	if total > MostBytes || len(s.Files) > mostFiles {
		return fmt.Errorf("the submission is larger than the limit of %s or %d files", humanize.IBytes(MostBytes), mostFiles)
	}
	return nil
}

// PlainName returns the last part of a name, in a form that no shell or command takes for anything else.
func PlainName(name string) string {
	const longest = 100
	plain := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) || r == '.' || r == '-' {
			return r
		}
		return '_'
	}, path.Base(name))
	return strings.ToValidUTF8(plain[max(0, len(plain)-longest):], "")
}
