package e2e

import (
	"os"
	"strings"
	"testing"

	"example.com/kindling/internal/testkit/browsertest"
)

func TestATeachersAnswersGiveGoalsAndAdviceInThePage(t *testing.T) {
	file, err := os.ReadFile("../testdata/stored/exercise-0.2.json")
	if err != nil {
		t.Fatal(err)
	}
	tab := open(t, "")
	const right = "while front_is_clear():\n    move_forward()\n    while seeds_here():\n        take()\n"
	const wrong = "while front_is_clear():\n    move_forward()\n    if seeds_here():\n        take()\n"
	row := func(source string) string {
		return `checkProgram(` + string(file) + `, "python", ` + browsertest.Quote(source) + `)`
	}
	tab.Want(row(right)+`.then((row) => [row.status, row.total])`, `["passed",6]`)
	tab.Want(row(wrong)+`.then((row) => row.message.endsWith("Some piles are larger."))`, "true")

	dropFile(tab, "body", "pick-up.json", browsertest.Quote(string(file)))
	tab.WaitText("#code-text", "take every seed")
	if got := checkCode(tab, "while (frontIsClear()) {\n  moveForward();\n  if (seedsHere() > 0) take();\n}"); !strings.Contains(got, "Some piles are larger.") {
		t.Errorf("got %q", got)
	}
	tab.Reload()
	tab.WaitText("#code-text", "take every seed")
	checkCode(tab, "moveForward();\nwhile (true) take();")
	tab.WaitText("#code-result", "Line 2: the program crashed at take")
}
