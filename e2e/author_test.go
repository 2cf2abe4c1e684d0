package e2e

import (
	"bytes"
	"image"
	"image/png"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"example.com/kindling/internal/testkit/browsertest"
)

// fillIn types over what a field holds.
func fillIn(tab *browsertest.Tab, selector, text string) {
	tab.Click(selector)
	tab.Press("Control+a")
	tab.Type(text)
}

// beginExercise adds an exercise on an empty garden to the pack in the editor, in the unit that is last.
func beginExercise(tab *browsertest.Tab, title, width, height string) {
	tab.Click("#exercises-tab")
	tab.Click("#author-new")
	tab.Click(".sheet [data-begin=garden]")
	tab.Wait(`!document.querySelector("dialog[open]")`)
	fillIn(tab, "#author-title", title)
	fillIn(tab, "#editor-width", width)
	tab.Press("Enter")
	fillIn(tab, "#editor-height", height)
	tab.Press("Enter")
}

// letVary adds a rule of variation. The next drag on the board marks its cells.
func letVary(tab *browsertest.Tab, kind string) {
	tab.Click("#author-vary")
	tab.Click(`[data-offer^="` + kind + `"]`)
}

// writeProgram types the answer (0), the starter (1) or a wrong answer of the exercise in the editor.
func writeProgram(tab *browsertest.Tab, number, language, source string) {
	tab.Click("#author-step-programs")
	tab.Click("#author-program-" + number)
	tab.Click("#author-language-" + language)
	tab.Wait(`document.querySelector("#author-language-` + language + `").ariaPressed === "true"`)
	fillIn(tab, "#author-editor #code", source)
}

// harvestAnswer passes the exercise of writeHarvest. Its comment is for looking for it in files.
const harvestAnswer = "while (frontIsClear()) {\n  moveForward(); // only for teachers\n  while (seedsHere() > 0) take();\n}"

// writeHarvest writes a sound exercise: take every seed in a row of any length.
func writeHarvest(tab *browsertest.Tab, title string) {
	beginExercise(tab, title, "3", "1")
	tab.Click("[data-brush=seeds]")
	tab.Drag(editorCell(tab, 1, 0))
	tab.Centre("#author-goal")
	choose(tab, "#author-goal", "answer")
	letVary(tab, "Columns repeat")
	tab.Drag(editorCell(tab, 1, 0))
	letVary(tab, "Piles differ")
	tab.Drag(editorCell(tab, 1, 0), editorCell(tab, 2, 0))
	tab.WaitText("#author-rule-1", "At 1,0 to 2,0")
	writeProgram(tab, "0", "javascript", harvestAnswer)
	tab.WaitText("#author-verdict", "Ready")
}

// saveUnit names the pack in the editor, and returns the paths of the page for the class and of the teacher's file.
func saveUnit(tab *browsertest.Tab, title string) (classPage, teachersFile string) {
	fillIn(tab, "#editor-title", title)
	classPage = tab.Download("#editor-html")
	tab.WaitText("#messages", "Give this page to the class")
	teachersFile = tab.Download("#editor-json")
	tab.WaitText("#messages", "Keep this file to yourself")
	tab.Click("#messages button")
	return classPage, teachersFile
}

func TestADownloadIsAnnouncedAndLeavesTheWayToMarkingClear(t *testing.T) {
	tab := open(t, "#panel=exercises")
	tab.Do(chromedp.EmulateViewport(1366, 650))
	beginExercise(tab, "Harvest", "3", "1")
	tab.Run(`window.said = [];
		const messages = document.querySelector("#messages");
		new MutationObserver(() => said.push(messages.textContent)).observe(messages, { childList: true })`)
	tab.Download("#editor-json")
	tab.WaitText("#messages", "Keep this file")
	tab.Want(`said.some((text) => text.startsWith("Making the file"))`, "true")
	tab.Wait(inView("#messages p", "#marking-tab"))

	// Marking shows no card before it has something to put in it.
	tab.Run(`window.sawEmptyCard = false;
		new MutationObserver(() => {
			sawEmptyCard ||= Boolean(document.querySelector("#marking-by:empty")?.checkVisibility());
		}).observe(document.body, { childList: true, subtree: true })`)
	tab.Click("#marking-tab")
	tab.WaitText("#marking-by", "Learn to program")
	tab.Want("sawEmptyCard", "false")
}

func TestATeacherWritesAnExerciseAndAPupilPassesIt(t *testing.T) {
	tab := open(t, "#panel=exercises")
	tab.WaitText("#author-empty", "Write an exercise")
	tab.CheckAccess("no exercise yet")
	writeHarvest(tab, "Harvest")
	tab.WaitText("#author-verdict", "unseen ones among them. No lazy program passes.")
	tab.Click("#author-add-wrong")
	writeProgram(tab, "2", "javascript", "while (frontIsClear()) { moveForward(); if (seedsHere()) take(); } // only for teachers")
	fillIn(tab, "#author-advice", "Some piles are larger.")
	writeProgram(tab, "1", "javascript", "// Begin here.")
	tab.WaitText("#author-commands", "take(), put(), paint(color)")
	tab.CheckAccess("the programs")

	tab.Click("#author-step-task")
	fillIn(tab, "#author-text", "Take **every** seed.")
	var picture bytes.Buffer
	_ = png.Encode(&picture, image.NewGray(image.Rect(0, 0, 900, 90)))
	tab.Pick("#author-add-picture", fileWith(t, "A row.png", picture.String()))
	tab.Wait(`document.querySelector("#author-preview img[alt='A row']")?.naturalWidth === 640`)
	tab.Click("#author-add-hint")
	tab.Type("Ask `seedsHere()`.")
	tab.WaitText("#author-preview ol", "Ask seedsHere().")
	tab.CheckAccess("the task")
	tab.Click("#author-step-rules")
	tab.Click("#author-languages-python")
	tab.Click("#author-use-while")
	tab.CheckAccess("the rules")
	tab.Click("#author-new-unit")
	tab.Type("Loops")
	tab.Press("Enter")
	tab.WaitText("#author-list", "Loops")

	tab.Click("#author-try")
	tab.WaitText("#code-text", "Take every seed.")
	tab.WriteCode("// typed as a pupil")
	tab.Click("#author-back")
	tab.Click("#author-step-world")
	tab.Reload()
	tab.WaitText("#author-rule-0", "Column 1")
	tab.WaitText("#author-verdict", "Ready")
	tab.CheckAccess("the world")

	classPage, teachersFile := saveUnit(tab, "Week 3")
	if filepath.Base(classPage) != "week-3-for-the-class.html" || filepath.Base(teachersFile) != "week-3-teacher-with-answers.json" {
		t.Errorf("the files are %s and %s", classPage, teachersFile)
	}
	if strings.Contains(contentOf(t, classPage), "only for teachers") || strings.Count(contentOf(t, teachersFile), "only for teachers") != 2 {
		t.Error("the teacher's file must have both programs, and the page for the class neither")
	}

	pupil := browsertest.NewTab(t)
	pupil.Go("file://" + filepath.ToSlash(classPage))
	pupil.Click("#first-language [data-language=javascript]")
	pupil.Want(`/"answer":|"program":|moveForward/.test(document.querySelector("#pack").textContent)`, "false")
	pupil.WaitText("#code-text", "Use a while loop.")
	pupil.WaitText("#code", "// Begin here.")
	pupil.WriteCode("while (frontIsClear()) {\n  moveForward();\n  if (seedsHere() > 0) take();\n}")
	pupil.Click("#code-check")
	pupil.WaitText("#code-result", "Some piles are larger.")
	pupil.WriteCode("while (frontIsClear()) {\n  moveForward();\n  for (let n = seedsHere(); n > 0; n--) take();\n}")
	pupil.Click("#code-check")
	pupil.WaitText("#code-result", "Passed 20 of 20")
}

func TestAnExerciseInBlocksSurvivesDoubleClicksUndoAndASecondTab(t *testing.T) {
	const titles = `[...document.querySelectorAll("#author-list span")].map((title) => title.textContent).join()`
	const twoSteps = "moveForward();\nmoveForward();"
	tab := open(t, "#exercise=first-steps&language=javascript")
	tab.WriteCode("// my own")
	tab.Click("#editor-button")
	tab.Click("#exercises-tab")
	tab.DoubleClick("[data-begin=course]")
	tab.WaitText("#author-verdict", "No answer yet")
	tab.Want(titles, `"First steps"`)
	fillIn(tab, "#editor-width", "3")
	tab.Press("Enter")
	writeProgram(tab, "1", "javascript", "// the starter")
	tab.Click("#author-program-0")
	tab.Click("#author-language-blocks")
	tab.Centre(inToolbox + ".block-moveForward")
	for _, text := range []string{"moveForward();", twoSteps} {
		tab.Drag(carry(tab, ".block-moveForward", ".when_run", 0, 46)...)
		waitForText(tab, text)
	}
	tab.WaitText("#author-verdict", "The answer in Blocks passes 1 world")

	other := tab.Sibling()
	other.Go(browsertest.Eval[string](tab, "location.href"))
	waitForText(other, twoSteps)
	other.DoubleClick("#author-duplicate")
	other.Wait(titles + ` === "First steps,First steps (copy)"`)
	other.Click("#author-exercise-0")
	other.DoubleClick("#author-delete")
	other.Wait(titles + ` === "First steps (copy)"`)
	other.Press("Control+z")
	other.Wait(titles + ` === "First steps,First steps (copy)"`)
	other.Click("#author-language-javascript")
	other.Click("#author-program-1")
	other.WaitText("#author-editor #code", "// the starter")
	other.Run(`location.hash = "exercise=first-steps&language=javascript"`)
	other.WaitText("#code-editor #code", "// my own")

	browsertest.Call(tab, page.BringToFront, cdp.Empty{})
	tab.Wait(titles + ` === "First steps,First steps (copy)"`)
}
