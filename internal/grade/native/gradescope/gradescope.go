// Package gradescope writes the zip that makes a Gradescope assignment grade with Kindling.
package gradescope

import (
	"archive/zip"
	"bytes"
	"cmp"
	"debug/elf"
	"embed"
	"encoding/json"
	"errors"
	"io/fs"
	"strings"
	"text/template"
	"time"

	"example.com/kindling/internal/grade/native"
)

//go:embed *.tmpl
var scripts embed.FS

// CheckProgram says why a build of Kindling would not run on Gradescope, or returns nil.
func CheckProgram(program []byte) error {
	file, err := elf.NewFile(bytes.NewReader(program))
	if err != nil || file.Machine != elf.EM_X86_64 || file.OSABI != elf.ELFOSABI_NONE && file.OSABI != elf.ELFOSABI_LINUX {
		return errors.New("it is not built for Linux on amd64, which Gradescope runs")
	}
	return nil
}

// The names in the zip that "kindling autograde" reads.
const (
	// JobFile is a Job, as JSON. The seed is there and not on a command line, which any process can read.
	JobFile = "job.json"
	// PackFile has the teacher's exercises, unless they are built in.
	PackFile = "exercise.json"
	// FilesDir has the teacher's files that programs need.
	FilesDir = "files"
)

// Job is the arguments of "kindling grade" that an autograder gives.
type Job struct {
	Part    string   `json:"part"`    // of PackFile, or a built-in name if the zip has none
	Options []string `json:"options"` // with paths that start at FilesDir
}

// Autograder is what goes into a zip.
type Autograder struct {
	Job
	Grading native.Job
	Pack    []byte // nil for built-in exercises and the lab
	Program []byte // a build of Kindling
}

// Zip packs the autograder. It adds the options --exec and --allow-read, and the files that they name.
func (a Autograder) Zip() ([]byte, error) {
	var packed bytes.Buffer
	z := &zipper{archive: zip.NewWriter(&packed), added: map[string]bool{}}
	a.Options = append(z.addFiles(a.Grading), a.Options...)
	job, _ := json.MarshalIndent(a.Job, "", "  ") // Strings always encode.
	z.add(JobFile, 0o600, job)
	if a.Pack != nil {
		z.add(PackFile, 0o600, a.Pack)
	}
	z.add("kindling", 0o755, a.Program)
	needs := map[string]bool{
		"Go": a.Grading.NeedsGo(), "Lab": a.Grading.IsLab(),
		"Python": a.Grading.Command.IsPython(), "Languages": !a.Grading.Kind().Command,
	}
	for _, name := range []string{"setup.sh", "run_autograder"} {
		var text strings.Builder
		z.fail(template.Must(template.ParseFS(scripts, name+".tmpl")).Execute(&text, needs))
		z.add(name, 0o755, []byte(strings.ReplaceAll(text.String(), "\r\n", "\n"))) // A checkout on Windows may have CRLF.
	}
	z.fail(z.archive.Close())
	return packed.Bytes(), z.err
}

// zipper writes a zip, and keeps the first error.
type zipper struct {
	archive *zip.Writer
	added   map[string]bool
	size    int64 // of the teacher's files
	err     error
}

func (z *zipper) fail(err error) { z.err = cmp.Or(z.err, err) }

func (z *zipper) add(name string, mode fs.FileMode, content []byte) {
	header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()}
	header.SetMode(mode)
	file, err := z.archive.CreateHeader(header)
	if err == nil {
		_, err = file.Write(content)
	}
	z.added[name] = true
	z.fail(err)
}
