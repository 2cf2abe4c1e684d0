package submission_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"pgregory.net/rapid"

	"example.com/kindling/internal/grade/handin"
	"example.com/kindling/internal/grade/submission"
)

var (
	script = submission.Kind{Exercises: []string{"maze"}, Others: []string{"hurdles"}, Patterns: []string{"*.js", "*.py"}}
	python = submission.Kind{Exercises: []string{"maze"}, Patterns: []string{"*.py"}, Command: true}
	golang = submission.Kind{Exercises: []string{"maze"}, Patterns: []string{"*.go"}, Command: true, Go: true}
	unit   = submission.Kind{Exercises: []string{"maze", "hurdles-2"}, Patterns: script.Patterns}
)

// zipOf packs files given as "path" or "path=content".
func zipOf(files ...string) []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, file := range files {
		name, content, _ := strings.Cut(file, "=")
		w, _ := archive.Create(name)
		_, _ = w.Write([]byte(content))
	}
	_ = archive.Close()
	return packed.Bytes()
}

func find(kind submission.Kind, depth *int, files ...string) (*submission.Class, error) {
	return submission.Find([]submission.Input{{Name: "class.zip", Data: zipOf(files...), Depth: depth}}, kind)
}

// outline writes each row as "learner:file", with "!" for one that has no program, and then the ignored.
func outline(class *submission.Class, err error) string {
	if doubt, ok := errors.AsType[*submission.Ambiguity](err); ok {
		return fmt.Sprintf("ask %s at %d", doubt.Folder, doubt.Depth)
	} else if err != nil {
		return err.Error()
	}
	var words []string
	for _, s := range class.Submissions {
		if s.Problem != nil {
			words = append(words, s.Learner.Name+"!")
		} else {
			words = append(words, s.Learner.Name+":"+s.Files[0].Name)
		}
	}
	for _, ignored := range class.Ignored {
		words = append(words, "-"+ignored.Path)
	}
	return strings.Join(words, ", ")
}

func handIn(id, name string, day int, exercises ...string) string {
	file := handin.File{Pupil: handin.Pupil{ID: id, Name: name}, Saved: time.Date(2027, 1, day, 0, 0, 0, 0, time.UTC)}
	for _, exercise := range exercises {
		file.Programs = append(file.Programs, handin.Program{Exercise: exercise, Language: "javascript", Source: name})
	}
	return "=" + string(file.Encode())
}

func TestLayouts(t *testing.T) {
	const ada, bo = "397063-2557369 - Ada L - Sep 24, 2024 926 PM", "397064-2557369 - Bo M - Sep 24, 2024 927 PM"
	matched := script
	matched.Patterns = []string{"wall.js"}
	for name, c := range map[string]struct {
		kind  submission.Kind
		depth *int
		files []string
		want  string
	}{
		"a main among a section's programs": {python, nil, []string{"s1/ada.py", "s1/bo.py", "s1/main.py", "s2/cy.py"}, "ask s1 at 1"},
		"which is a section":                {python, new(2), []string{"s1/ada.py", "s1/main.py", "s2/cy.py"}, "s1/ada:ada.py, s1/main:main.py, s2/cy:cy.py"},
		"which is a learner":                {python, new(1), []string{"ada/old.py", "ada/main.py", "bo/mine.py"}, "ada:main.py, bo:mine.py"},
		"a main among the class":            {python, nil, []string{"ada.py", "main.py", "bo/main.py"}, "ada:ada.py, bo:main.py, main:main.py"},
		"that imports one of them":          {python, nil, []string{"ada.py", "bo.py", "main.py=import ada"}, "ask class.zip at 0"},
		"a section with one program":        {script, nil, []string{"s1/ada.js", "s1/bo.docx", "s2/cy/main.js"}, "ask s1 at 1"},
		"and one with one folder":           {script, nil, []string{"s1/ada.js", "s2/cy/main.js", "s2/di/main.txt"}, "ask s2 at 1"},
		"both settled":                      {script, new(2), []string{"s1/ada.js", "s1/bo.docx", "s2/cy/main.js", "s2/di/main.txt"}, "s1/ada:ada.js, s1/bo!, s2/cy:main.js, s2/di!"},
		"plain sections":                    {script, nil, []string{"s1/ada.js", "s1/bo.js", "s2/cy/main.js", "s2/di/main.js", "s2/ed.docx"}, "s1/ada:ada.js, s1/bo:bo.js, s2/cy:main.js, s2/di:main.js, s2/ed!"},
		"plain learners": {python, nil, []string{"ada/main.py", "ada/util.py", "bo/main.py", "bo/util.py", "cy/mine.py=import steps", "cy/steps.py", "di/x.py"},
			"ada:main.py, bo:main.py, cy:mine.py, di:x.py"},
		"Canvas groups and anonymous marking": {python, nil, []string{
			"lab3group1_35_40965_main.py", "lab3group1_35_40966_helper.py", "anon_a1B2c_40967_main.py", "anon_a1B2c_40968_helper.py",
			"LATE_anon_Zz9_40969_main-1.py", "group2_41_40971_kindling-saves.json",
		}, "anon_Zz9:main.py, anon_a1B2c:main.py, group2!, lab3group1:main.py"},
		"Brightspace": {python, nil, []string{"index.html", ada + " - main.py", ada + " - helper.py", bo + "/main.py", bo + "/helper.py"},
			"Ada L:main.py, Bo M:main.py, -index.html"},
		"two sections, the same names": {script, nil, []string{"9a/ada.js", "9a/bo.js", "9b/ada.js", "9b/bo.js"}, "ask 9a at 1"},
		"a year in the names":          {script, nil, []string{"hw_2_2027_ada.js", "hw_2_2027_bo.js"}, "hw_2_2027_ada:hw_2_2027_ada.js, hw_2_2027_bo:hw_2_2027_bo.js"},
		"Gradescope's export":          {script, nil, []string{"s_1/main.js", "s_2/main.js", "submission_metadata.yml"}, "s_1:main.js, s_2:main.js, -submission_metadata.yml"},
		"Moodle and one name":          {script, nil, []string{". Ada_31_assignsubmission_file/maze.js", "Bo M_32_assignsubmission_file/maze.js", ".git/x.js"}, "Ada:maze.js, Bo M:maze.js, -.git"},
		"one learner, matched":         {matched, nil, []string{"ada/wall.js", "ada/other.js"}, "ada:wall.js, -ada/other.js"},
		"one learner's course":         {script, nil, []string{"ada/maze.js", "ada/hurdles.js", "bo/maze.js"}, "ada:maze.js, bo:maze.js, -ada/hurdles.js"},
		"Go": {golang, nil, []string{"go.mod", "ada.go=\nfunc main(", "bo.go=\nfunc main(", "cy/game.go=\nfunc main(", "cy/draw.go", "cy/notes.pdf"},
			"ada:ada.go, bo:bo.go, cy:game.go, -go.mod"},
		"Google Classroom": {unit, nil, []string{
			"Week 3/Ada L - maze.js", "Week 3/hurdles-2 - Ada L.py", "Week 3/maze.js", "Week 3/maze(1).js", "Week 3/a(1).json" + handIn("1", "Bo", 1, "maze"),
		}, "Ada L:Ada L - maze.js, Ada L:hurdles-2 - Ada L.py, Bo:a(1).json, Bo!, maze(1):maze(1).js, maze(1)!, maze:maze.js, maze!"},
		"a unit on Canvas": {unit, nil, []string{"ada_31_40961_maze-1.js", "ada_31_40962_hurdles-2.js", "ada_31_40963_old.js"}, "ada:maze.js, ada:hurdles-2.js, -ada_31_40963_old.js"},
		"a later attempt": {unit, nil, []string{ada + " - maze.js", strings.Replace(ada, "926", "1001", 1) + " - maze (1).js"},
			"Ada L:maze (1).js, Ada L!, -" + ada + " - maze.js"},
		"two files from one pupil": {unit, nil, []string{"a.json" + handIn("1", "Sam", 2, "maze"), "late/b.json" + handIn("1", "Sam", 3, "maze", "hurdles-2")}, "Sam:b.json, Sam:b.json, -a.json"},
		"two pupils with one name": {script, nil, []string{"a.json" + handIn("1", "Sam", 2, "maze"), "b.json" + handIn("2", "sam", 2, "maze")}, "Sam:a.json, sam (2):b.json"},
		"a friend's file, renamed": {script, nil, []string{"a.json" + handIn("1", "Ada", 2, "maze"), "b.json" + handIn("1", "Bo", 3, "maze")}, "Ada:a.json, Bo:b.json"},
	} {
		if got := outline(find(c.kind, c.depth, c.files...)); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, c.want)
		}
	}
}

func randomLayout(t *rapid.T) []string {
	folder := rapid.SampledFrom([]string{
		"", "", "s1/", "s2/", "ada/", "bo/", "lib/", ".hidden/", "ada_31_40961_", "anon_a1_40962_", ". Cy_7_assignsubmission_file/",
		"101-7 - Di - Sep 24, 2024 926 PM - ", "Lab_ed_attempt_2027-01-04-10-22-31_",
	})
	file := rapid.SampledFrom([]string{
		"main.py", "main.py=import helper, lib", "helper.py", "ada.py", "bo.js", "maze.js", "maze (1).js", "hurdles-2.py", "bo_maze.py", "ada.docx", "marks.csv",
		".DS_Store", "go.mod", "main.go=\nfunc main(", "bo.go=\nfunc main(", "draw.go", "kindling-saves.json=cut", "broken.zip", "empty.zip=" + string(zipOf()),
		"a.json" + handIn("1", "Ada", 1, "maze"), "b.json" + handIn("1", "Ada", 2, "maze"), "c.json" + handIn("2", "Ada", 1),
	})
	entry := rapid.Custom(func(t *rapid.T) string {
		return strings.Join(rapid.SliceOfN(folder, 0, 3).Draw(t, "folders"), "") + file.Draw(t, "file")
	})
	return rapid.SliceOfNDistinct(entry, 1, 10, pathOf).Draw(t, "files")
}

func pathOf(file string) string {
	path, _, _ := strings.Cut(file, "=")
	return path
}

func TestEachFileIsOneLearnersOrIsIgnored(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		kind, files := rapid.SampledFrom([]submission.Kind{script, python, golang, unit}).Draw(t, "kind"), randomLayout(t)
		class, err := find(kind, nil, files...)
		if doubt, ok := errors.AsType[*submission.Ambiguity](err); ok {
			class, err = find(kind, new(doubt.Depth+rapid.IntRange(0, 1).Draw(t, "answer")), files...)
		}
		if err != nil {
			t.Fatal(err)
		}
		owners, rows := map[string]map[string]bool{}, map[[2]string]int{}
		note := func(path, owner string) {
			if owners[path] == nil {
				owners[path] = map[string]bool{}
			}
			owners[path][owner] = true
		}
		for _, s := range class.Submissions {
			rows[[2]string{s.Learner.Name, s.Exercise}]++
			for _, answer := range s.Answers() {
				for _, file := range answer.Files {
					note(file.Path, s.Learner.Name)
				}
			}
		}
		for _, ignored := range class.Ignored {
			note(ignored.Path, "nobody")
		}
		for _, file := range files {
			path, found := pathOf(file), map[string]bool{}
			for listed, whose := range owners {
				if listed == path || whose["nobody"] && strings.HasPrefix(path, listed+"/") {
					maps.Copy(found, whose)
				}
			}
			// A zip with nothing to read in it has no files, but is its learner's all the same.
			if len(found) != 1 && (len(found) > 1 || !strings.HasSuffix(path, ".zip")) {
				t.Fatalf("%s is with %v, in %s", path, found, outline(class, nil))
			}
		}
		if want := len(class.Learners) * len(kind.Exercises); len(rows) != want || kind.IsUnit() && len(class.Submissions) != want {
			t.Fatalf("%d learners have the rows %v", len(class.Learners), rows)
		}
	})
}

// Each learner's files have the learner's name in them, and the folders are as people make them.
func TestNoLearnerIsSwallowed(t *testing.T) {
	forms := []string{"@.py", "@.docx", "@/main.py", "@/main.txt", "@/main.py|@/helper.py", "@/maze.py|@/notes.pdf", "@/src/main.py", "@.zip"}
	rapid.Check(t, func(t *rapid.T) {
		names := []string{"ada", "bo", "cy", "di", "ed"}[:rapid.IntRange(3, 5).Draw(t, "size")]
		sections := rapid.SampledFrom([][]string{{""}, {"class/"}, {"s1/", "s2/"}}).Draw(t, "sections")
		var files []string
		for i, name := range names {
			form := forms[0] // Someone in each section has a program.
			if i >= len(sections) {
				form = rapid.SampledFrom(forms).Draw(t, name)
			}
			files = append(files, strings.Split(strings.ReplaceAll(form, "@", sections[i%len(sections)]+name), "|")...)
		}
		if rapid.Bool().Draw(t, "a loose main") {
			files = append(files, sections[0]+"main.py")
		}
		class, err := find(python, nil, files...)
		if _, asked := errors.AsType[*submission.Ambiguity](err); asked {
			class, err = find(python, new(1+strings.Count(sections[0], "/")), files...)
		}
		for _, name := range names {
			if err != nil || !slices.ContainsFunc(class.Submissions, func(s submission.Submission) bool { return strings.Contains(s.Name, name) }) {
				t.Fatalf("%s is not in %s", name, outline(class, err))
			}
		}
	})
}

func TestAZipInAFolderIsReadAgainOnceItIsForgotten(t *testing.T) {
	files := fstest.MapFS{"class/ada.zip": {Data: zipOf("maze.js=moveForward()")}, "class/bo.js": {}}
	class, err := submission.Find([]submission.Input{{Name: "class", FS: files, Path: "class"}}, script)
	if err != nil {
		t.Fatal(err)
	}
	runtime.GC()
	if _, source, err := class.Submissions[0].Program(); source != "moveForward()" {
		t.Errorf("%q, %v", source, err)
	}
}
