package submission

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// Limits on what a learner's own zip can make the grader do.
const (
	mostFiles   = 5000
	mostNesting = 3       // zips inside one another
	mostDepth   = 64      // folders inside one another
	mostSpool   = 4 << 30 // bytes of inner zips, all together
)

// folder is a directory or a zip, or a folder in one.
type folder struct {
	name    string
	files   []File
	folders []*folder
	problem error
	// gathered marks one learner's entries of a course site's zip. It is no part of their paths.
	gathered bool

	byName map[string]*folder
}

var clutter = strings.Fields("__MACOSX __pycache__ node_modules vendor venv Thumbs.db desktop.ini kindling.py")

func isClutter(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains(clutter, name)
}

func isZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

// reader lists folders and zips, and holds open what their files are later read from.
type reader struct {
	open    []*os.File
	spool   *os.File // inner zips, one after another, since a zip cannot be read in one pass
	spooled int64
	// room is what is left for one learner's zip, with those inside it.
	room struct {
		files int
		bytes int64
	}
}

func (r *reader) close() {
	for _, file := range r.open {
		_ = file.Close()
	}
	if r.spool != nil {
		_ = r.spool.Close()
		_ = os.Remove(r.spool.Name())
	}
}

var errNotPlain = errors.New("it is a link or a device, and only plain files are graded")

func (r *reader) directory(dir string, depth int) *folder {
	f := &folder{name: filepath.Base(dir)}
	entries, err := os.ReadDir(dir)
	if f.problem = err; depth > mostDepth {
		return f
	}
	for _, entry := range entries {
		name := filepath.Join(dir, entry.Name())
		if isClutter(entry.Name()) {
			continue
		} else if entry.IsDir() {
			f.folders = append(f.folders, r.directory(name, depth+1))
			continue
		}
		file := File{Name: entry.Name(), open: func() (io.ReadCloser, error) { return nil, errNotPlain }}
		// A link could lead to another learner's answer.
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() {
			file.Size, file.open = info.Size(), func() (io.ReadCloser, error) { return os.Open(name) }
		}
		r.add(f, file, 1)
	}
	return f
}

// add puts a file in f, or a zip as a folder.
func (r *reader) add(f *folder, file File, nesting int) {
	if !isZip(file.Name) {
		file.listed = file.Name
		f.files = append(f.files, file)
		return
	}
	inner := &folder{name: file.Name}
	inner.problem = r.innerZip(inner, file, nesting)
	f.folders = append(f.folders, inner)
}

func (r *reader) innerZip(f *folder, file File, nesting int) error {
	if nesting > mostNesting {
		return fmt.Errorf("zips are nested more than %d deep", mostNesting)
	}
	if nesting == 1 {
		r.room.files, r.room.bytes = mostFiles, 2*MostBytes
	}
	data, err := file.Read(min(r.room.bytes, MostBytes))
	if err != nil {
		return err
	}
	size := int64(len(data))
	if r.room.bytes -= size; r.spooled+size > mostSpool {
		return fmt.Errorf("the zips inside zips and folders come to more than %d GiB; grade fewer at once", mostSpool>>30)
	}
	if r.spool == nil {
		if r.spool, err = os.CreateTemp("", "kindling-zips-"); err != nil {
			return err
		}
		_ = os.Remove(r.spool.Name()) // At once where the system allows it, so that no program can open it.
	}
	start := r.spooled
	if _, err := r.spool.WriteAt(data, start); err != nil {
		return err
	}
	r.spooled += size
	return r.zip(f, io.NewSectionReader(r.spool, start, size), size, nesting)
}

// zip lists an archive in f. At nesting 0 it is the teacher's own, and may hold any number of files.
func (r *reader) zip(f *folder, content io.ReaderAt, size int64, nesting int) error {
	archive, err := zip.NewReader(content, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return errors.New("it is not a zip file, or it is damaged")
	}
	entries := slices.DeleteFunc(archive.File, func(entry *zip.File) bool { return slices.ContainsFunc(parts(entry), isClutter) })
	if nesting > 0 {
		if r.room.files -= len(entries); r.room.files < 0 {
			return fmt.Errorf("the zip holds more than %d files", mostFiles)
		}
	}
	for _, entry := range entries {
		names := parts(entry)
		if len(names) > mostDepth {
			continue
		} else if entry.Mode().IsDir() || strings.HasSuffix(entry.Name, `\`) {
			f.at(names)
			continue
		}
		last := len(names) - 1
		r.add(f.at(names[:last]), File{Name: names[last], Size: int64(entry.UncompressedSize64), open: opener(entry)}, nesting+1)
	}
	return nil
}

func opener(entry *zip.File) func() (io.ReadCloser, error) {
	return func() (io.ReadCloser, error) {
		const encrypted = 1
		if entry.Flags&encrypted != 0 {
			return nil, errors.New("the zip has a password")
		} else if entry.Mode()&fs.ModeType != 0 {
			return nil, errNotPlain
		}
		return entry.Open()
	}
}

// parts splits an entry's name. None of them is "..", wherever the name tries to lead.
func parts(entry *zip.File) []string {
	name := entry.Name
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // Every byte has a meaning there.
	}
	return strings.Split(path.Clean("/" + strings.ReplaceAll(name, `\`, "/"))[1:], "/")
}

// at returns the folder at a path below f, and makes it if need be.
func (f *folder) at(names []string) *folder {
	for _, name := range names {
		if name == "" {
			continue
		}
		if f.byName == nil {
			f.byName = map[string]*folder{}
		}
		if f.byName[name] == nil {
			f.byName[name] = &folder{name: name}
			f.folders = append(f.folders, f.byName[name])
		}
		f = f.byName[name]
	}
	return f
}

// all lists the files in and below f, with prefix before their paths.
func (f *folder) all(prefix string) (files []File) {
	for _, file := range f.files {
		file.Name = path.Join(prefix, file.Name)
		files = append(files, file)
	}
	for _, inner := range f.folders {
		files = append(files, inner.all(path.Join(prefix, inner.name))...)
	}
	return files
}

// names lists the paths of the files in and below f.
func (f *folder) names() (names []string) {
	for _, file := range f.all("") {
		names = append(names, file.Name)
	}
	return names
}

// around lists the files in and below f, starting with program, which is one of its own.
func (f *folder) around(program File) []File {
	files := f.all("")
	i := slices.IndexFunc(files, func(file File) bool { return file.Name == program.Name })
	return append([]File{program}, slices.Delete(files, i, i+1)...)
}

func (f *folder) has(name string) bool {
	return slices.ContainsFunc(f.files, func(file File) bool { return file.Name == name })
}
