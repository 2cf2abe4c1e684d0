package submission

import (
	"errors"
	"io"
	"path"
	"strings"
	"sync"
	"weak"

	"example.com/kindling/internal/grade/handin"
	"example.com/kindling/internal/pack/scan"
)

// work is the table of contents of a hand-in file, or of a "Download all my work" file.
type work struct {
	pupil    handin.Pupil
	programs []handin.Program // without their sources
	problem  error

	// sources saves reading the file again for each program, until the garbage collector takes them.
	sources weak.Pointer[[]handin.Program]
	lock    sync.Mutex
}

// readWork returns nil unless the page saved the file, or it is named as if the page had.
func (k Kind) readWork(file *File) *work {
	name := strings.ToLower(file.Name)
	if !strings.Contains(name, ".json") && path.Ext(name) != ".txt" {
		return nil
	}
	start, _ := file.start(64)
	if !handin.IsWork(scan.UTF8(start)) && !handin.HasWorkName(name) {
		return nil
	}
	content, err := k.openWork(*file)
	if !content.Saved.IsZero() {
		file.time = content.Saved
	}
	for i := range content.Programs {
		content.Programs[i].Source = ""
	}
	return &work{pupil: content.Pupil, programs: content.Programs, problem: err}
}

func (k Kind) openWork(file File) (handin.File, error) {
	data, err := file.Text(handin.MostBytes)
	if err != nil {
		return handin.File{}, err
	}
	return handin.ReadFor(k.Pack, data)
}

// extract returns program i of a work file as a file of its own.
func (k Kind) extract(file File, w *work, i int) File {
	program := File{Name: file.Name, Path: file.Path, time: file.time}
	program.open = func() (io.ReadCloser, error) {
		programs := k.reread(file, w)
		if i >= len(programs) {
			return nil, errors.New("it has changed since it was first read")
		}
		return io.NopCloser(strings.NewReader(programs[i].Source)), nil
	}
	return program
}

// reread returns the programs of a work file with their sources, or none if it can no longer be read.
func (k Kind) reread(file File, w *work) []handin.Program {
	w.lock.Lock()
	defer w.lock.Unlock()
	if programs := w.sources.Value(); programs != nil {
		return *programs
	}
	content, _ := k.openWork(file)
	w.sources = weak.Make(&content.Programs)
	return content.Programs
}
