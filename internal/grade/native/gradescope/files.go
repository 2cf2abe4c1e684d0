package gradescope

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"

	"example.com/kindling/internal/grade/native"
	"example.com/kindling/internal/grade/native/sandbox"
)

// mostFileBytes limits the teacher's files together.
const mostFileBytes = 256 << 20

// addFiles packs what a job's command and its readable paths name, and returns the options that name the copies.
func (z *zipper) addFiles(job native.Job) (options []string) {
	command := slices.Clone(job.Command)
	for i, word := range command {
		if isTeachersFile(word, i == 0) {
			command[i] = z.addTree(word, nil)
		}
	}
	if command != nil {
		options = append(options, "--exec="+shellquote.Join(command...))
	}
	for _, location := range job.Read {
		if _, err := os.Stat(location); err == nil {
			options = append(options, "--allow-read="+z.addTree(location, job.Secrets))
		}
		if strings.HasPrefix(location, "/") { // setup.sh puts it there, or the teacher's own lines in it do.
			options = append(options, "--allow-read="+location)
		}
	}
	return options
}

// isTeachersFile tells a file of the teacher's from other words, and from a language that is installed.
func isTeachersFile(word string, first bool) bool {
	info, err := os.Stat(word)
	installed := filepath.Base(word) == word || filepath.IsAbs(word) && filepath.Base(filepath.Dir(word)) == "bin"
	return err == nil && info.Mode().IsRegular() && (!first || !installed)
}

// addTree packs a file or a folder, less any secrets in it, and returns its path in FilesDir.
func (z *zipper) addTree(location string, secrets []string) string {
	place := path.Join("here", filepath.ToSlash(location))
	absolute, _ := filepath.Abs(location) // It has been found, so there is a current folder.
	if !filepath.IsLocal(location) {
		place = path.Join("root", filepath.ToSlash(strings.TrimPrefix(absolute, filepath.VolumeName(absolute))))
	}
	top, err := filepath.EvalSymlinks(absolute)
	z.fail(err)
	for _, part := range sandbox.Except([]string{top}, secrets) {
		z.fail(filepath.WalkDir(part, func(file string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.Type().IsRegular() {
				return err
			}
			return z.addFile(path.Join(FilesDir, place, filepath.ToSlash(strings.TrimPrefix(file, top))), file, entry)
		}))
	}
	return place
}

func (z *zipper) addFile(name, file string, entry fs.DirEntry) error {
	info, err := entry.Info()
	if err != nil || z.added[name] {
		return err
	}
	z.size += info.Size()
	if z.size > mostFileBytes {
		return fmt.Errorf("the files of --exec and --allow-read come to more than the limit of %d MiB; install large ones in setup.sh", mostFileBytes>>20)
	}
	content, err := os.ReadFile(file)
	z.add(name, 0o755, content)
	return err
}
