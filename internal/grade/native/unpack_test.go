package native

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/grade/submission"
)

func classOf(t rapid.TB, files map[string]string) *submission.Class {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for name, content := range files {
		file, _ := archive.Create(name)
		_, _ = file.Write([]byte(content))
	}
	_ = archive.Close()
	kind := submission.Kind{Exercises: []string{"maze"}, Patterns: []string{"*.py"}, Command: true}
	class, err := submission.Find([]submission.Input{{Name: "ada.zip", Data: packed.Bytes(), Depth: new(0)}}, kind)
	if err != nil {
		t.Fatal(err)
	}
	return class
}

func TestNoZipLeavesItsFolder(t *testing.T) {
	top := t.TempDir()
	part := rapid.SampledFrom([]string{"/", `\`, "../", `..\`, "ada/", "C:/", "é", " ", "x", "main.py/"})
	name := rapid.Custom(func(t *rapid.T) string {
		return strings.Join(rapid.SliceOfN(part, 0, 5).Draw(t, "parts"), "") + rapid.SampledFrom([]string{"main.py", "other.py"}).Draw(t, "file")
	})
	rapid.Check(t, func(t *rapid.T) {
		for _, s := range classOf(t, rapid.MapOfN(name, rapid.Just(""), 1, 6).Draw(t, "files")).Submissions {
			scratch := filepath.Join(top, "a", "b", "c", "d", "e", "scratch")
			_ = os.MkdirAll(scratch, 0o700)
			_, _ = unpack(s, scratch) // It may refuse a name that is both a file and a folder.
			_ = os.RemoveAll(scratch)
		}
		_ = filepath.WalkDir(top, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.IsDir() {
				t.Fatalf("%s was written: %v", path, err)
			}
			return nil
		})
	})
}

func TestAProgramsDataIsUntouched(t *testing.T) {
	const data = "\xff\xfe\x01\x02"
	scratch := t.TempDir()
	_, err := unpack(classOf(t, map[string]string{"maze.py": "", "table.bin": data}).Submissions[0], scratch)
	if got, _ := os.ReadFile(filepath.Join(scratch, "table.bin")); err != nil || string(got) != data {
		t.Errorf("the data is %q, %v", got, err)
	}
}

func TestACommandOnWindowsKeepsItsBackslashes(t *testing.T) {
	got, err := splitCommand(`C:\Python\python.exe "C:\My Course\run.py" '..\x' {}`, '\\')
	if want := []string{`C:\Python\python.exe`, `C:\My Course\run.py`, `..\x`, "{}"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("%q, %v", got, err)
	}
}

func TestRunsThatDifferAreNamed(t *testing.T) {
	passed := 94
	row, _ := twice(func() (grade.Row, error) {
		passed++
		return grade.Row{Passed: passed}, nil
	})
	if !strings.Contains(row.Message, "differed, and passed 95 and 96") {
		t.Error(row)
	}
}
