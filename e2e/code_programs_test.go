package e2e

import (
	"fmt"
	"strings"
	"testing"

	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/testkit/browsertest"
	"example.com/kindling/internal/testkit/learntest"
)

func writeCode(tab *browsertest.Tab, code string) { tab.WriteCode(code) }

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

func compareWithGrader(t *testing.T, sample learntest.Sample, got string) {
	t.Helper()
	var want string
	gradeSources(t, gradingJob(t, sample.Exercise), map[string]string{"program.js": sample.Code}, func(row grade.Row) error {
		want = fmt.Sprintf("Passed %d of %d.", row.Passed, row.Total)
		if row.Par > 0 && row.Passed == row.Total {
			want += " " + learn.AgainstPar(row.Actions, row.Par)
		}
		want = strings.TrimSpace(want + " " + row.Message)
		return nil
	})
	if strings.TrimSpace(got) != want || !strings.Contains(got, sample.Want) {
		t.Errorf("%s, %s\n  page: %s\ngrader: %s\n  want: %s", sample.Exercise, sample.Name, got, want, sample.Want)
	}
}

func TestPageAndGraderSayTheSameOfEveryProgram(t *testing.T) {
	tab := open(t, "")
	for _, sample := range learntest.Samples(t, "../testdata/answers") {
		chooseExercise(tab, sample.Exercise)
		compareWithGrader(t, sample, checkCode(tab, sample.Code))
	}
	tab.Reload()
	tab.WaitText("#code-progress", "12 of 12 done")
}
