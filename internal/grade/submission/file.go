package submission

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"
	"time"
	"unicode"

	"example.com/kindling/internal/pack/scan"
)

// Limits on one submission, and on a zip that lies in a folder or in another zip.
const (
	MostBytes = 64 << 20
	mostFiles = 5000
)

// ErrNotPlain is why a link cannot be read: it could lead to another learner's answer.
var ErrNotPlain = errors.New("it is a link or a device, and only plain files are graded")

// File is one file that was handed in, in a folder or in a zip.
type File struct {
	Name string // as its learner knows it; slash-separated, within a submission
	Path string // as the teacher finds it
	Size int64

	time time.Time // when it was handed in, as far as that is known
	open func() (io.ReadCloser, error)
}

// FileOf returns a file that is held in memory.
func FileOf(location string, data []byte) File {
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }
	return File{Name: path.Base(location), Path: location, Size: int64(len(data)), open: open}
}

// Read returns the file's content, unless that is more than limit bytes.
func (f File) Read(limit int64) ([]byte, error) {
	if f.Size > limit || f.Size < 0 {
		return nil, f.tooLarge(limit)
	}
	data, err := f.start(limit + 1)
	if int64(len(data)) > limit {
		return nil, f.tooLarge(limit)
	}
	return data, err
}

func (f File) tooLarge(limit int64) error {
	if limit < 1<<20 {
		return fmt.Errorf("%s is larger than the limit of %d KB", f.Name, limit>>10)
	}
	return fmt.Errorf("%s is larger than the limit of %d MiB", f.Name, limit>>20)
}

// start returns up to size bytes from the start of the file.
func (f File) start(size int64) ([]byte, error) {
	reader, err := f.open()
	var data []byte
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(reader, size))
		_ = reader.Close()
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read: %w", f.Name, err)
	}
	return data, nil
}

// Text is Read for source code: UTF-16 becomes UTF-8, and a byte-order mark is dropped.
func (f File) Text(limit int64) ([]byte, error) {
	data, err := f.Read(limit)
	return scan.UTF8(data), err
}

// PlainName returns the last part of the file's name, in a form that no shell or command takes for anything else.
func (f File) PlainName() string {
	const longest = 100
	plain := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) || r == '.' || r == '-' {
			return r
		}
		return '_'
	}, path.Base(f.Name))
	return strings.ToValidUTF8(plain[max(0, len(plain)-longest):], "")
}

// stem is a file's name less its ending, and less the .txt that Windows editors add.
func stem(name string) string {
	if strings.EqualFold(path.Ext(name), ".txt") {
		name = name[:len(name)-len(".txt")]
	}
	return strings.TrimSuffix(name, path.Ext(name))
}
