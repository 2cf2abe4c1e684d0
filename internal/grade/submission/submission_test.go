package submission_test

import (
	"archive/zip"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/kindling/internal/grade/submission"
)

func TestNoZipLosesAProgramOrLeavesItsFolder(t *testing.T) {
	top := t.TempDir()
	part := rapid.SampledFrom([]string{"/", `\`, "../", `..\`, "ada/", "bob/", "C:/", "é", " ", "x", "main.py/"})
	name := rapid.Custom(func(t *rapid.T) string {
		return strings.Join(rapid.SliceOfN(part, 0, 5).Draw(t, "parts"), "") + rapid.SampledFrom([]string{"main.py", "other.py"}).Draw(t, "file")
	})
	rapid.Check(t, func(t *rapid.T) {
		check := func(err error) {
			if err != nil {
				t.Fatal(err)
			}
		}
		names := rapid.SliceOfN(name, 1, 6).Draw(t, "names")
		file, err := os.Create(filepath.Join(top, "class.zip"))
		check(err)
		archive := zip.NewWriter(file)
		for _, name := range names {
			_, err := archive.Create(name)
			check(err)
		}
		check(archive.Close())
		check(file.Close())

		class, err := submission.Find([]string{file.Name()}, submission.Kind{Patterns: []string{"*.py"}, Folders: true})
		check(err)
		defer class.Close()
		files, rows := 0, map[string]bool{}
		for _, s := range class.Submissions {
			files, rows[s.Name] = files+len(s.Files), true
			scratch := filepath.Join(top, "a", "b", "c", "d", "e", "scratch")
			check(os.MkdirAll(scratch, 0o700))
			_, _ = s.Unpack(scratch) // It may refuse a name that is both a file and a folder.
			check(os.RemoveAll(scratch))
		}
		if files != len(names) || len(rows) != len(class.Submissions) {
			t.Fatalf("%d files became %v", len(names), class.Submissions)
		}
		check(filepath.WalkDir(top, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && path != file.Name() {
				t.Fatalf("%s was written", path)
			}
			return err
		}))
	})
}

func TestTheProgramNamedForTheExerciseWinsAndItsDataIsUntouched(t *testing.T) {
	dir, scratch := t.TempDir(), t.TempDir()
	const data = "\xff\xfe\x01\x02"
	for name, content := range map[string]string{"main.py": "", "maze.py": "", "table.bin": data} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	class, err := submission.Find([]string{dir}, submission.Kind{Patterns: []string{"*.py"}, Single: "maze"})
	if err != nil || class.Submissions[0].Name != "maze.py" {
		t.Fatalf("%+v, %v", class, err)
	}
	if class, err = submission.Find([]string{dir}, submission.Kind{Patterns: []string{"*.py"}, Folders: true, Single: "maze"}); err == nil {
		_, err = class.Submissions[0].Unpack(scratch)
	}
	if got, _ := os.ReadFile(filepath.Join(scratch, "table.bin")); err != nil || string(got) != data {
		t.Errorf("the data is %q, %v", got, err)
	}
}
