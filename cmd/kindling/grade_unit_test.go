package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/kindling/game"
	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/grade/handin"
)

const (
	week = `{"id": "w3", "title": "Week 3", "exercises": [` + corridor + `,
		{"id": "double", "title": "Double", "function": "double", "cases": [{"args": [2], "want": 4}, {"args": [3], "want": 6}]}]}`
	double = "function double(n) { return 2 * n }"
)

// handInOf has programs given as exercise, language and source in turn.
func handInOf(pack, id, name string, day int, programs ...string) string {
	file := handin.File{Pack: handin.Pack{ID: pack, Title: "Week " + pack[1:]}, Pupil: handin.Pupil{ID: id, Name: name}}
	file.Saved = time.Date(2027, 1, day, 0, 0, 0, 0, time.UTC)
	for ; len(programs) > 0; programs = programs[3:] {
		file.Programs = append(file.Programs, handin.Program{Exercise: programs[0], Language: programs[1], Source: programs[2]})
	}
	return string(file.Encode())
}

func TestAWholeUnit(t *testing.T) {
	const js = "javascript"
	hash := game.LevelID([]byte("Week 3"))
	class := tree{
		"ada/corridor.js": toTheWall, "ada/double.js": double, "ada/scratch.js": "",
		"Bo.kindling.json":       handInOf("w3", "1", "=Bo", 4, "corridor", js, "", "double", js, "function double(n) { return n * n }"),
		"late/Bo.kindling.json":  handInOf("w3", "1", "=Bo", 5, "corridor", "lisp", "", "corridor", js, toTheWall),
		"Sam.kindling.json":      handInOf("w3", "2", "Sam", 4, "double", js, "\nfunction double(n) { return n + 2 }"),
		"Sam.kindling (1).json":  handInOf("w3", "3", "Sam", 4, "double", js, double),
		"Cy.kindling.json":       handInOf("w3", "4", "Cy", 4, "double", js, double)[:90],
		"Di.kindling.json":       handInOf("w2", "5", "Di", 4, "double", js, double),
		"ed/kindling-saves.json": fmt.Sprintf(`{"kindling_saves":1,"records":{"code/double@%s":%q,"code/corridor@%[1]s~1":%[3]q,"passed/corridor@%[1]s":true}}`, hash, double, toTheWall),
		"fay.zip":                zipOf("double.js", strings.Repeat(" ", 1<<20)),
	}.write(t)
	pack := exerciseFile(t, week)

	var rows []grade.Row
	sure(0, json.Unmarshal(runGrade(t, pack, class, "--format", "json"), &rows))
	var got []string
	for _, row := range rows {
		got = append(got, fmt.Sprintf("%s %s %d %.32s", row.Learner, row.Exercise, row.Passed, row.Message))
	}
	const want = `=Bo corridor 1 |=Bo double 1 double returned 9, but should re|` +
		`Cy corridor 0 The file is damaged: it may have|Cy double 0 The file is damaged: it may have|` +
		`Di corridor 0 The file is for another unit, "W|Di double 0 The file is for another unit, "W|` +
		`Sam corridor 0 No program was handed in for thi|Sam double 2 |` +
		`Sam (2) corridor 0 No program was handed in for thi|Sam (2) double 1 double returned 5, but should re|` +
		`ada corridor 1 |ada double 2 |ed corridor 0 No program was handed in for thi|ed double 2 |` +
		`fay corridor 0 No program was handed in for thi|fay double 0 double.js is larger than the lim`
	if strings.Join(got, "|") != want || rows[0].Submission != "late/Bo.kindling.json" || fmt.Sprint(rows[0].Replaces) != "[Bo.kindling.json]" {
		t.Errorf("the rows are\n%s\nand the first %+v", strings.Join(got, "\n"), rows[0])
	}

	if sheet := string(runGrade(t, pack, class, "--format", "csv")); !strings.HasPrefix(sheet, "learner,corridor,double,total\n'=Bo,1,0.5,1.5\nCy,0,0,0\n") {
		t.Errorf("the sheet is\n%s", sheet)
	}
	text, _ := exec.Command("kindling", "grade", pack, class).CombinedOutput()
	for _, part := range []string{`"ada/scratch.js"`, `the later "late/Bo.kindling.json" counts`, `More than one pupil is called "Sam"`, `No marks for "Di.kindling.json"`, "      =Bo, Sam (2)\n"} {
		if !bytes.Contains(text, []byte(part)) {
			t.Errorf("no %s in\n%s", part, text)
		}
	}

	sheets := filepath.Join(t.TempDir(), "feedback.zip")
	runGrade(t, pack, class, "-o", sheets)
	archive := sure(zip.OpenReader(sheets))
	defer func() { _ = archive.Close() }()
	sheet := string(sure(fs.ReadFile(archive, "Sam 2.txt")))
	if len(archive.File) != 8 || !strings.HasPrefix(sheet, "Sam\nWeek 3\nTotal: 0.5 of 2\n") || !strings.Contains(sheet, "returned 5") || strings.Contains(sheet, "Bo") {
		t.Errorf("one of %d sheets is\n%s", len(archive.File), sheet)
	}
}

func TestGradebooks(t *testing.T) {
	pack := exerciseFile(t, week)
	class := classZip(t, "lovelaceada_LATE_31_40961_double-1.js", double, "anon_a1B2c_40962_double.js", double, "Bo M_7_assignsubmission_file/corridor.js", toTheWall)
	for format, want := range map[string]string{
		"canvas": "Student,ID,SIS User ID,SIS Login ID,Section,Week 3\nPoints Possible,,,,,15\nlovelaceada,31,,,,7.5\n",
		"moodle": "Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\nParticipant 7,Bo M,7.5,15,-\n",
	} {
		if got := string(runGrade(t, pack, class, "--format", format, "--points", "15")); got != want {
			t.Errorf("%s:\n%s", format, got)
		}
	}
}
