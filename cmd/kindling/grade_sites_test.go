package main

import (
	"os"
	"path/filepath"
	"testing"

	"example.com/kindling/internal/testkit/browsertest"
)

func classZip(t *testing.T, pairs ...string) string {
	return filepath.Join(tree{"class.zip": zipOf(pairs...)}.write(t), "class.zip")
}

const noProgram = "error 0 No program was found"

func TestEveryLearnerOfACourseSiteHasOneRow(t *testing.T) {
	const attempt = "_attempt_2027-01-04-10-22-31"
	for site, c := range map[string]struct {
		files []string
		want  map[string]string
	}{
		"Canvas": {[]string{
			"ada_31_40961_wall-2.js", toTheWall, "ada_31_40962_screen shot.png", "", "ada_31_40963_notes.zip", zipOf("notes.txt", ""),
			"bob_LATE_32_40964_wall.docx", "", "bob_LATE_32_40965_wall.pdf", "",
			"cy_33_text.html", toTheWall,
		}, map[string]string{
			"ada_31_40961_wall-2.js": "passed 1", "bob_LATE_32": noProgram + ", only wall.docx, wall.pdf", "cy_33_text.html": noProgram,
		}},
		"Moodle": {[]string{
			"Ada L_1_assignsubmission_file_/wall.js", toTheWall, "Ada L_1_assignsubmission_onlinetext_/onlinetext.html", "",
			"Bob K_2_assignsubmission_onlinetext/onlinetext.html", "",
			"Cy M_3_assignsubmission_file_wall.js", toTheWall,
		}, map[string]string{
			"Ada L_1_assignsubmission_file_/wall.js": "passed 1", "Bob K_2": noProgram, "Cy M_3_assignsubmission_file_wall.js": "passed 1",
		}},
		"Blackboard, in a folder beside a roster": {[]string{
			"roster.csv", "",
			"hw/Wall_ada" + attempt + ".txt", "Name: Ada", "hw/Wall_ada" + attempt + "_wall.js", toTheWall,
			"hw/Wall_bob" + attempt + ".txt", "Name: Bob",
		}, map[string]string{"hw/Wall_ada" + attempt + "_wall.js": "passed 1", "hw/Wall_bob" + attempt: noProgram}},
		"by hand": {[]string{
			"ada.txt", toTheWall, "bob.js.txt", toTheWall, "cy.docx", "", "dee", toTheWall,
			"eve.js", toTheWall, "eve.pdf", "", "marks.csv", "", "index.html", "",
		}, map[string]string{
			"ada.txt": noProgram, "bob.js.txt": "passed 1", "cy.docx": noProgram, "dee": noProgram, "eve.js": "passed 1",
		}},
	} {
		t.Run(site, func(t *testing.T) { wantRows(t, c.want, exerciseFile(t, corridor), classZip(t, c.files...)) })
	}
}

func TestALabHandedInAsLooseFiles(t *testing.T) {
	var pairs []string
	for i, name := range []string{"draw", "main", "rules", "world"} {
		text, id := string(sure(os.ReadFile("../../testdata/lab/plain/"+name+".go"))), string(rune('1'+i))
		pairs = append(pairs,
			"ada_31_4096"+id+"_"+name+"-1.go", text,
			"Bob K_2_assignsubmission_file_"+name+".go", text,
			"Lab_cy_attempt_2027-01-04-10-22-31_"+name+".go", text,
			"dee/"+[]string{"画图.go", "(main).go", "规则.go", "état.GO"}[i], text)
	}
	pairs = append(pairs, "ada_31_40969_adapter_test-1.go", string(sure(os.ReadFile("../../examples/fireplane-lab/adapter_test.go"))))
	const done = "passed 2"
	wantRows(t, map[string]string{"ada_31": done, "Bob K_2": done, "Lab_cy_attempt_2027-01-04-10-22-31": done, "dee": done},
		"fireplane-lab", classZip(t, pairs...), "--through", "2")
}

func TestATeachersModuleHidesNoLearner(t *testing.T) {
	const program = "package main\nimport \"example.com/kindling/robot\"\nfunc main() { for robot.MoveForward() {} }"
	wantRows(t, map[string]string{"ada.go": "passed 1", "bob.go": "passed 1", "cy": "passed 1"},
		exerciseFile(t, corridor), classZip(t, "go.mod", "module class", "ada.go", program, "bob.go", program, "cy/main.go", program))
}

func TestAPythonProgramKeepsItsOtherFiles(t *testing.T) {
	browsertest.Require(t, "python3")
	exercise := exerciseFile(t, corridor)
	wantRows(t, map[string]string{
		"ada_31_40961_main-1.py":   "passed 1",
		"bob_32_40964_solution.py": "passed 1",
		"main.py":                  "passed 1", "cy.py.txt": "passed 1",
	}, exercise, classZip(t,
		"ada_31_40961_main-1.py", "import steps", "ada_31_40962_steps-1.py", walker, "ada_31_40963_kindling.py", "spoilt",
		"bob_32_40964_solution.py", "import steps", "bob_32_40965_steps.py", walker,
		"main.py", walker, "cy.py.txt", walker,
	), "--exec", "python3 {}")

	late := classZip(t, "work/main.py", "from steps import *", "work/steps.py", walker)
	wantRows(t, map[string]string{"work/main.py": "passed 1"}, exercise, late, "--exec", "python3 {}")
}
