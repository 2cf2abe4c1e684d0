package e2e

import (
	"strings"
	"testing"

	"example.com/kindling/internal/browsertest"
	"example.com/kindling/internal/grade/jsengine"
	"example.com/kindling/internal/lessons"
	"example.com/kindling/internal/lessons/lessonstest"
)

// writeCode replaces the program, as a paste does.
func writeCode(tab *browsertest.Tab, code string) {
	tab.Run(`{ const area = document.querySelector("#code"); area.focus(); area.select(); }`)
	tab.Type(code)
}

func chooseExercise(tab *browsertest.Tab, id string) {
	tab.Run(`location.hash = "#exercise=` + id + `"`)
	tab.Wait(`document.querySelector("#code-exercise")?.value.startsWith("` + id + `@")`)
}

// checkCode presses Check, and returns the words of the result.
func checkCode(tab *browsertest.Tab, code string) string {
	writeCode(tab, code)
	tab.Run(`document.querySelector("#code-check").click()`)
	tab.WaitText("#code-result", "Passed ")
	return tab.Text("#code-result p")
}

func compareWithGrader(t *testing.T, sample lessonstest.Sample, got string) {
	t.Helper()
	e, err := lessons.Find(lessons.Builtin(), sample.Exercise)
	if err != nil {
		t.Fatal(err)
	}
	report := e.Suite(0).Check(jsengine.Compile(e, sample.Code).Run)
	want := report.Summary()
	if worst := report.Worst(); worst != nil {
		want += " " + worst.Message
	}
	if strings.TrimSpace(got) != want || !strings.Contains(got, sample.Want) {
		t.Errorf("%s, %s\n  page: %s\ngrader: %s\n  want: %s", sample.Exercise, sample.Name, got, want, sample.Want)
	}
}

func TestPageAndGraderSayTheSameOfEveryProgram(t *testing.T) {
	tab := open(t, "")
	for _, sample := range lessonstest.Samples(t, "../testdata/answers") {
		chooseExercise(tab, sample.Exercise)
		compareWithGrader(t, sample, checkCode(tab, sample.Code))
	}
	tab.Reload()
	tab.WaitText("#code-progress", "12 of 12 done")
}
