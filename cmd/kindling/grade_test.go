package main

import (
	"archive/zip"
	"bufio"
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"example.com/kindling/internal/grade"
)

const toTheWall = "while (frontIsClear()) moveForward();\n"

type tree map[string]string

func sure[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (files tree) write(t *testing.T) string {
	dir := t.TempDir()
	files.writeIn(dir)
	return dir
}

func (files tree) writeIn(dir string) {
	for name, content := range files {
		sure(0, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		sure(0, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o700))
	}
}

// zipOf packs names and contents, given in turn.
func zipOf(pairs ...string) string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for pair := range slices.Chunk(pairs, 2) {
		sure(sure(archive.Create(pair[0])).Write([]byte(pair[1])))
	}
	sure(0, archive.Close())
	return packed.String()
}

func runGrade(t *testing.T, args ...string) []byte {
	t.Helper()
	var complaints strings.Builder
	command := exec.Command("kindling", append([]string{"grade", "--in-container"}, args...)...)
	command.Stderr = &complaints
	output, _ := command.Output()
	if code := command.ProcessState.ExitCode(); code != 0 && code != 1 {
		t.Fatalf("status %d: %s", code, &complaints)
	}
	return output
}

// wantRows grades, and checks that there is a row for just the names wanted, each
// of which reads as "STATUS PASSED MESSAGE" does up to a "…", and has what follows that.
func wantRows(t *testing.T, want map[string]string, args ...string) map[string]grade.Row {
	t.Helper()
	var list []grade.Row
	sure(0, json.Unmarshal(runGrade(t, append(args, "--format", "json")...), &list))
	rows := map[string]grade.Row{}
	for _, row := range list {
		rows[row.Submission] = row
		start, part, _ := strings.Cut(want[row.Submission], "…")
		if got := fmt.Sprint(row.Status, " ", row.Passed, " ", row.Message); start == "" || !strings.HasPrefix(got, start) || !strings.Contains(got, part) {
			t.Errorf("%s: %s\nwant: %s", row.Submission, got, want[row.Submission])
		}
	}
	if len(list) != len(want) || len(rows) != len(want) {
		t.Errorf("the rows are %q, want %q", slices.Sorted(maps.Keys(rows)), slices.Sorted(maps.Keys(want)))
	}
	return rows
}

func TestAZipFromACourseSite(t *testing.T) {
	nested := zipOf("deep.js", toTheWall)
	for range 4 {
		nested = zipOf("again.zip", nested)
	}
	dir := tree{"in/class.zip": zipOf(
		"Ada L_1_assignsubmission_file/wall.js", toTheWall,
		"Bob K_2_assignsubmission_file/wall.js", "moveForward()",
		"Bob K_2_assignsubmission_file/wall.js", toTheWall,
		"Cy M_3_assignsubmission_file/", "",
		`dee\WALL.JS`, sure(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(toTheWall)),
		"eve_4_77_work.zip", zipOf("work/wall.js.txt", "\uFEFF"+toTheWall, "work/node_modules/x/index.js", "", "__MACOSX/work/._wall.js", "x"),
		"fay_5_78_work.zip", "cut short",
		"gus.js", strings.Repeat(" ", 70<<20),
		"hal.zip", nested,
		"../../../out.js", toTheWall,
		"Zo\x89.js", toTheWall,
		"__MACOSX/._gus.js", "x", ".DS_Store", "x",
	)}.write(t)
	wantRows(t, map[string]string{
		"Ada L_1_assignsubmission_file/wall.js":     "passed 20",
		"Bob K_2_assignsubmission_file/wall.js":     "failed",
		"Bob K_2_assignsubmission_file/wall.js (2)": "passed 20",
		"Cy M_3":                                "error 0 No program",
		"dee/WALL.JS":                           "passed 20",
		"eve_4_77_work.zip/work/wall.js.txt":    "passed 20",
		"fay_5_78_work.zip":                     "error 0 It is not a zip",
		"gus.js":                                "error 0 gus.js is larger than the limit",
		"hal.zip/again.zip/again.zip/again.zip": "error 0 Zips are nested",
		"out.js":                                "passed 20",
		"Zoë.js":                                "passed 20",
	}, "to-the-wall", filepath.Join(dir, "in/class.zip"))
}

func TestALinkToAnotherLearnersAnswerEarnsNothing(t *testing.T) {
	dir := tree{"ada.js": toTheWall}.write(t)
	if err := os.Symlink("ada.js", filepath.Join(dir, "bob.js")); err != nil {
		t.Skip(err)
	}
	wantRows(t, map[string]string{"ada.js": "passed 20", "bob.js": "error 0…only plain files"}, "to-the-wall", dir)
}

func TestLearnersTextStaysText(t *testing.T) {
	class := filepath.Join(tree{"class.zip": zipOf(
		"=1+1.js", toTheWall, " @x.js", toTheWall, "a;-2.js", toTheWall, "\x1b[2J\nforged passed.js", `throw new Error("\x1b[31m;=3")`,
	)}.write(t), "class.zip")
	var cells []string
	for _, line := range sure(csv.NewReader(bytes.NewReader(runGrade(t, "to-the-wall", class, "--format", "csv"))).ReadAll())[1:] {
		cells = append(cells, line[0])
		if strings.Contains(line[4], ";=") {
			t.Errorf("the message %q", line[4])
		}
	}
	if want := []string{" [2J forged passed.js", "' @x.js", "'=1+1.js", "a;'-2.js"}; !slices.Equal(cells, want) {
		t.Errorf("the names are %q, want %q", cells, want)
	}
	if table := runGrade(t, "to-the-wall", class); bytes.Contains(table, []byte("\x1b")) || bytes.Contains(table, []byte("\nforged")) {
		t.Errorf("the table is %q", table)
	}
}

func TestCtrlCKeepsTheFinishedRows(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("one process cannot interrupt another")
	}
	dir := tree{"a.sh": "exit 1", "b.sh": "sleep 1000", "c.sh": "exit 1"}.write(t)
	command := exec.Command("kindling", "grade", "to-the-wall", dir, "--exec", "sh {}", "--in-container", "--time", "1h", "--jobs", "1", "--format", "json")
	output := bufio.NewReader(sure(command.StdoutPipe()))
	sure(0, command.Start())
	sure(output.Peek(10))
	sure(0, command.Process.Signal(os.Interrupt))
	var rows []grade.Row
	if err := json.NewDecoder(output).Decode(&rows); err != nil || len(rows) != 1 || rows[0].Submission != "a.sh" {
		t.Errorf("the report is %v, %v", rows, err)
	}
	_ = command.Wait()
	if command.ProcessState.ExitCode() != 2 {
		t.Error(command.ProcessState)
	}
}

func TestFilesFromOtherPrograms(t *testing.T) {
	const walk = "while (frontIsClear()) moveForward();\n"
	wantRows(t, map[string]string{
		"notepad.js":  "passed 1",
		"textedit.js": "error 0 The file is rich text",
		"word.js":     "error 0 The file is a document",
	}, exerciseFile(t, corridor), tree{
		"notepad.js":  "// a\xf1o\nconsole.log('caf\xe9');" + walk,
		"textedit.js": `{\rtf1\ansi ` + walk + "}",
		"word.js":     zipOf("word/document.xml", walk),
	}.write(t), "--match", "*")
}
