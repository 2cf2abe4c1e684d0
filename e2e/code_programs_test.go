package e2e

import (
	"testing"

	"example.com/kindling/internal/testkit/browsertest"
	"example.com/kindling/internal/testkit/learntest"
)

// chooseExercise opens an exercise in a typed language, and waits for its editor.
func chooseExercise(tab *browsertest.Tab, id string) {
	tab.Run(`location.hash = "#exercise=` + id + `"`)
	tab.Wait(`document.querySelector("#code-heading")?.dataset.key.startsWith("` + id + `@")`)
	tab.Wait(`document.querySelector("#code")`)
}

// checkCode presses Check, and returns the words of the result.
func checkCode(tab *browsertest.Tab, code string) string {
	tab.WriteCode(code)
	tab.Run(`document.querySelector("#code-check").click()`)
	tab.Wait(`/Passed|Not yet/.test(document.querySelector("#code-result").innerText)`)
	return tab.Text("#code-result p")
}

func TestTheModelAnswersEarnTheirTicks(t *testing.T) {
	tab := open(t, "")
	for _, sample := range learntest.Samples(t, "../testdata/answers") {
		if sample.Name == "model.js" {
			chooseExercise(tab, sample.Exercise)
			checkCode(tab, sample.Code)
		}
	}
	tab.Reload()
	tab.Click("#code-map")
	tab.WaitText("#course-progress", "12 of ")
}
