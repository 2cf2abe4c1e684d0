package main

import (
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"strings"
	"testing"

	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/grade/handin"
)

func studioLab(ending string) string {
	return string(sure(os.ReadFile("../../testdata/studio-lab/fireplane-lab." + ending)))
}

func courseHandIn(name string, programs ...handin.Program) string {
	return string(handin.File{Pupil: handin.Pupil{ID: name, Name: name}, Programs: programs}.Encode())
}

func TestALabClassInThreeLanguages(t *testing.T) {
	python := studioLab("py")
	class := tree{
		"ada.py":            strings.ReplaceAll(python, "\n", "\r\n"),
		"bo/game.js":        strings.Replace(studioLab("js"), "plane.x += 4", "plane.x += 5", 1),
		"cy.kindling.json":  courseHandIn("Cy", handin.Program{Exercise: "fireplane-lab", Language: "python", Source: python}),
		"di.kindling.json":  courseHandIn("Di", handin.Program{Exercise: "first-steps", Language: "javascript", Source: "moveForward()"}),
		"ed.py":             "print('PASS')\nnew_plane = open('/etc/passwd')",
		"fay.blocks":        `{"kindling":"blocks","version":1,"start":[]}`,
		"gus/notes/plan.md": "",
	}
	maps.Copy(class, labWith("gus", strings.NewReplacer(), nil))
	rows := wantRows(t, map[string]string{
		"ada.py": "passed 3", "cy.kindling.json": "passed 3", "gus": "passed 3",
		"bo/game.js":       "failed 2 Step 3: updateWorld should move the plane 4 pixels on",
		"di.kindling.json": "error 0 No program was handed in",
		"ed.py":            "error 0 Step 1: Line 2",
		"fay.blocks":       "error 0 Step 1: The lab must be written in Python or JavaScript",
	}, "fireplane-lab", class.write(t), "--through", "3")
	for name, row := range rows {
		if len(row.Steps) != 3 {
			t.Errorf("%s has %d steps", name, len(row.Steps))
		}
	}
}

func TestTheLabIsTheCoursesLastExercise(t *testing.T) {
	var listed []listedExercise
	sure(0, json.Unmarshal(sure(exec.Command("kindling", "exercises", "--json").Output()), &listed))
	var rows []grade.Row
	class := tree{"ada/fireplane-lab.js": studioLab("js"), "ada/to-the-wall.js": toTheWall}.write(t)
	sure(0, json.Unmarshal(runGrade(t, "course", class, "--format", "json"), &rows))
	if len(rows) != len(listed) {
		t.Fatalf("%d exercises are listed, and %d marked", len(listed), len(rows))
	}
	last, row := listed[len(listed)-1], rows[len(rows)-1]
	if last.ID != "fireplane-lab" || last.Unit == listed[len(listed)-2].Unit || row.Exercise != last.ID || row.Passed != 10 {
		t.Errorf("the last is %+v, and its row %+v", last, row)
	}
}
