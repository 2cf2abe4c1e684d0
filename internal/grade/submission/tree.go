package submission

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
	"weak"

	"golang.org/x/text/encoding/charmap"
)

const (
	mostNesting = 3  // zips inside one another
	mostDepth   = 64 // folders inside one another
)

// folder is a directory or a zip, or a folder in one.
type folder struct {
	name, path string
	files      []*entry
	folders    []*folder
	problem    error

	// owner is set on a folder that gathers one learner's entries of a course site's zip.
	owner *owner
	// helper marks a folder that a program beside it imports.
	helper bool

	byName map[string]*folder
}

// entry is a file of a folder, with what survey has found out about it.
type entry struct {
	File
	role
}

var clutter = strings.Fields("__MACOSX __pycache__ node_modules vendor venv Thumbs.db desktop.ini kindling.py")

// isClutter reports whether a name is hidden or a tool's. Moodle writes a dot for a learner's missing first name.
func isClutter(name string) bool {
	return slices.Contains(clutter, name) || strings.HasPrefix(name, ".") && readSiteName(name) == nil
}

func isZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

// lister turns directories and zips into folders.
type lister struct {
	clutter []string // the paths that it has left out
	// What is left for one learner's zip, with those inside it.
	roomForFiles int
	roomForBytes int64
}

func (l *lister) leaveOut(path string) {
	if len(l.clutter) == 0 || l.clutter[len(l.clutter)-1] != path { // A zip names a folder again for each file in it.
		l.clutter = append(l.clutter, path)
	}
}

var errTooDeep = fmt.Errorf("the folders are nested more than %d deep", mostDepth)

// directory lists dir in f.
func (l *lister) directory(f *folder, files fs.FS, dir string, depth int) {
	if depth > mostDepth {
		f.problem = errTooDeep
		return
	}
	items, err := fs.ReadDir(files, dir)
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		f.problem = fmt.Errorf("the folder cannot be read: %w", cause.Err)
	}
	for _, item := range items {
		location := strings.TrimPrefix(dir+"/", "./") + item.Name()
		switch {
		case isClutter(item.Name()):
			l.leaveOut(path.Join(f.path, item.Name()))
		case item.IsDir():
			l.directory(f.child(item.Name()), files, location, depth+1)
		default:
			file := File{Name: item.Name(), open: func() (io.ReadCloser, error) { return nil, ErrNotPlain }}
			if info, err := item.Info(); err == nil && info.Mode().IsRegular() {
				file.Size, file.time = info.Size(), info.ModTime()
				file.open = func() (io.ReadCloser, error) { return files.Open(location) }
			}
			l.add(f, file, 1)
		}
	}
}

// add puts a file in f, or a zip as a folder.
func (l *lister) add(f *folder, file File, nesting int) {
	file.Path = path.Join(f.path, file.Name)
	if !isZip(file.Name) {
		f.files = append(f.files, &entry{File: file})
		return
	}
	inner := &folder{name: file.Name, path: file.Path}
	inner.problem = l.innerZip(inner, file, nesting)
	f.folders = append(f.folders, inner)
}

func (l *lister) innerZip(f *folder, file File, nesting int) error {
	if nesting > mostNesting {
		return fmt.Errorf("zips are nested more than %d deep", mostNesting)
	}
	if nesting == 1 {
		l.roomForFiles, l.roomForBytes = mostFiles, 2*MostBytes
	}
	if file.Size > min(l.roomForBytes, MostBytes) {
		return file.tooLarge(MostBytes)
	}
	l.roomForBytes -= file.Size
	content := &rereader{file: file}
	data, err := content.load()
	if err != nil {
		return err
	}
	return l.zip(f, content, int64(len(*data)), nesting)
}

// rereader gives random access to a file that can be read only from its start. It
// lets the garbage collector have the content, and reads it again when that has happened.
type rereader struct {
	file    File
	lock    sync.Mutex
	content weak.Pointer[[]byte]
}

func (r *rereader) load() (*[]byte, error) {
	r.lock.Lock()
	defer r.lock.Unlock()
	if data := r.content.Value(); data != nil {
		return data, nil
	}
	data, err := r.file.Read(MostBytes)
	if err == nil {
		r.content = weak.Make(&data)
	}
	return &data, err
}

func (r *rereader) ReadAt(buffer []byte, offset int64) (int, error) {
	data, err := r.load()
	if err != nil {
		return 0, err
	}
	return bytes.NewReader(*data).ReadAt(buffer, offset)
}

// zip lists an archive in f. At nesting 0 it is the teacher's own, and may hold any number of files.
func (l *lister) zip(f *folder, content io.ReaderAt, size int64, nesting int) error {
	archive, err := zip.NewReader(content, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return errors.New("it is not a zip file, or it is damaged")
	}
	items := slices.DeleteFunc(archive.File, func(item *zip.File) bool {
		names := parts(item)
		i := slices.IndexFunc(names, isClutter)
		if i >= 0 {
			l.leaveOut(path.Join(f.path, path.Join(names[:i+1]...)))
		}
		return i >= 0
	})
	if nesting > 0 {
		l.roomForFiles -= len(items)
		if l.roomForFiles < 0 {
			return fmt.Errorf("the zip holds more than the limit of %d files", mostFiles)
		}
	}
	for _, item := range items {
		names := parts(item)
		switch last := len(names) - 1; {
		case last > mostDepth:
			f.at(names[:mostDepth]).problem = errTooDeep
		case item.Mode().IsDir() || strings.HasSuffix(item.Name, `\`):
			f.at(names)
		default:
			file := File{Name: names[last], Size: int64(item.UncompressedSize64), time: item.Modified, open: opener(item)}
			l.add(f.at(names[:last]), file, nesting+1)
		}
	}
	return nil
}

func opener(item *zip.File) func() (io.ReadCloser, error) {
	return func() (io.ReadCloser, error) {
		const encrypted = 1
		if item.Flags&encrypted != 0 {
			return nil, errors.New("the zip has a password")
		} else if item.Mode()&fs.ModeType != 0 {
			return nil, ErrNotPlain
		}
		return item.Open()
	}
}

// parts splits an item's name. None of them is "..", wherever the name tries to lead.
func parts(item *zip.File) []string {
	name := item.Name
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // Every byte has a meaning there.
	}
	return strings.Split(path.Clean("/" + strings.ReplaceAll(name, `\`, "/"))[1:], "/")
}

// at returns the folder at a path below f, and makes it if need be.
func (f *folder) at(names []string) *folder {
	for _, name := range names {
		if name != "" {
			f = f.child(name)
		}
	}
	return f
}

func (f *folder) child(name string) *folder {
	if f.byName == nil {
		f.byName = map[string]*folder{}
	}
	if f.byName[name] == nil {
		f.byName[name] = &folder{name: name, path: path.Join(f.path, name)}
		f.folders = append(f.folders, f.byName[name])
	}
	return f.byName[name]
}

// walk visits f and the folders below it, each with its path from f.
func (f *folder) walk(prefix string, visit func(f *folder, prefix string)) {
	visit(f, prefix)
	for _, inner := range f.folders {
		inner.walk(path.Join(prefix, inner.name), visit)
	}
}

// all lists the files in and below f, named by their paths from there.
func (f *folder) all() (files []File) {
	f.walk("", func(inner *folder, prefix string) {
		for _, e := range inner.files {
			file := e.File
			file.Name = path.Join(prefix, file.Name)
			files = append(files, file)
		}
	})
	return files
}
