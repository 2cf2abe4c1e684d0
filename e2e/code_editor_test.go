package e2e

import (
	"fmt"
	"strings"
	"testing"

	"example.com/kindling/internal/testkit/browsertest"
)

func TestEachProgramHasItsOwnUndo(t *testing.T) {
	tab := open(t, "#exercise=first-steps")
	first := tab.JSON(codeValue)
	tab.WriteCode("// pasted")
	chooseExercise(tab, "staircase")
	second := tab.JSON(codeValue)
	tab.Click("#code")
	tab.Press("Control+z", "Control+z")
	tab.Want(codeValue, second)

	tab.Run(`location.hash = "#exercise=first-steps&language=python"`)
	tab.WaitText("#code-text code", "move_forward()")
	python := tab.JSON(codeValue)
	tab.Click("#code")
	tab.Press("Control+z")
	tab.Want(codeValue, python)
	tab.WriteCode("")
	typeKeys(tab, "if front_is_clear():\nmove_forward()\nelse:\npass")
	tab.Want(codeValue, `"if front_is_clear():\n    move_forward()\nelse:\n    pass"`)

	tab.Run(`document.querySelector("#code-language").focus()`)
	tab.Press("j")
	tab.Wait(codeValue + ` === "// pasted"`)
	tab.Click("#code")
	tab.Press("Control+z", "Control+z")
	tab.Want(codeValue, first)
	tab.Reload()
	tab.Want(codeValue, first)
}

func TestTidyKeepsTheCaretAndTheView(t *testing.T) {
	var code strings.Builder
	for line := 1; line <= 60; line += 3 {
		fmt.Fprintf(&code, "if (a%d) {\nb%d();\n}\n", line, line+1)
	}
	const line41 = `[...document.querySelectorAll("#code .cm-line")].find((line) => line.textContent.includes("b41"))`
	tab := open(t, "#exercise=first-steps")
	tab.WriteCode(code.String())
	for range 20 {
		tab.Press("ArrowUp")
	}
	tab.Press("ArrowRight", "ArrowRight", "ArrowRight")
	tab.Wait(`document.querySelector("#code-starting").hidden`) // The editor grows when that notice goes.
	tab.Centre("#code-menu-button")
	top := tab.JSON(line41 + `.getBoundingClientRect().top`)
	tab.Click("#code-menu-button")
	tab.Click("#code-tidy")
	tab.Want(line41+`.getBoundingClientRect().top`, top)
	tab.Type("x")
	tab.Wait(line41 + `.textContent === "  b41x();"`)
	tab.Press("Control+z", "Control+z")
	tab.Want(line41+`.textContent`, `"b41();"`)
}

func TestTheEditorHelpsToWriteCalls(t *testing.T) {
	tab := open(t, "#exercise=go-to")
	tab.WriteCode("// mine\n")
	typeKeys(tab, "turnL")
	tab.WaitText(".cm-completionDetail", "Turn a quarter to the left")
	tab.CheckAccess("completion")
	tab.Press("Enter")
	tab.Want(codeValue, `"// mine\nturnLeft()"`)

	tab.Click("#code-functions button")
	typeKeys(tab, "\nlet turn = 1\nturn\nif (turn)")
	tab.Want(codeValue, `"// mine\nturnLeft()\nmoveForward();\nlet turn = 1\nturn\nif (turn)"`)
	tab.Wait(`document.querySelectorAll(".cm-matchingBracket").length === 2`)

	const size = `getComputedStyle(document.querySelector("#code")).fontSize`
	tab.Click("#code-menu-button")
	tab.Click("#code-larger")
	tab.Reload()
	tab.Want(size, `"16px"`)

	tab.Phone()
	tab.WriteCode("pick")
	tab.Tap(".symbols :nth-child(4)")
	tab.Tap(".symbols :nth-child(5)")
	tab.Tap(`.symbols [aria-label="Indent more"]`)
	tab.Wait(codeValue + ` === "  pick()"`)
	tab.Want(`document.activeElement.id`, `"code"`)
}

func TestUndoNeverTakesBackAnotherTabsWork(t *testing.T) {
	tab := open(t, "#exercise=first-steps")
	other := tab.Sibling()
	other.Go(browsertest.Eval[string](tab, "location.href"))
	tab.WriteCode("// from the first")
	other.Wait(`dispatchEvent(new Event("focus")) && ` + codeValue + ` === "// from the first"`)
	other.Click("#code")
	other.Press("Control+z")
	other.Want(codeValue, `"// from the first"`)
}

func TestTheEditorWorksInEachBrowser(t *testing.T) {
	url := browsertest.FileURL(t, pageHTML(t))
	browsertest.InEachBrowser(t, func(_ *testing.T, w browsertest.Window) {
		w.Go(url + "#exercise=first-steps")
		w.Wait(`document.querySelector("#code-text p") && document.querySelector("#code")`)
		w.Click("#code-functions button")
		w.Press("Enter", "x", "=", "7")
		w.Wait(codeValue + `.endsWith("moveForward();\nx=7")`)
		w.Click("#code-run")
		w.Wait(`document.querySelector("#code-variables mark")?.textContent.startsWith("7")`)
	})
}
