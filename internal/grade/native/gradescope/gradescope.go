// Package gradescope writes the zip that makes a Gradescope assignment grade with Kindling.
package gradescope

import (
	"archive/zip"
	"bytes"
	"debug/elf"
	"embed"
	"errors"
	"io/fs"
	"strings"
	"text/template"
	"time"

	"github.com/kballard/go-shellquote"

	"example.com/kindling/internal/grade"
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

// Zip returns an autograder that runs program, a build of Kindling, with the options given.
func Zip(job native.Job, options []string, program []byte) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	var failed error
	add := func(name string, mode fs.FileMode, content []byte) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()}
		header.SetMode(mode)
		file, err := archive.CreateHeader(header)
		if err == nil {
			_, err = file.Write(content)
		}
		failed = errors.Join(failed, err)
	}
	exercise := grade.LabID
	if job.Exercise != nil {
		exercise = "exercise.json"
		add(exercise, 0o644, job.Exercise.Source)
	}
	add("kindling", 0o755, program)
	for _, name := range []string{"setup.sh", "run_autograder"} {
		var text strings.Builder
		failed = errors.Join(failed, template.Must(template.ParseFS(scripts, name+".tmpl")).Execute(&text, map[string]any{
			"Exercise": exercise, "Options": shellquote.Join(options...),
			"Python": job.Command.IsPython(), "Go": job.NeedsGo(), "Lab": job.Exercise == nil,
		}))
		add(name, 0o755, []byte(strings.ReplaceAll(text.String(), "\r\n", "\n"))) // A checkout on Windows may have CRLF.
	}
	failed = errors.Join(failed, archive.Close())
	return packed.Bytes(), failed
}
