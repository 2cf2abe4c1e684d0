package e2e

import (
	"testing"
)

func TestANewLearnerFindsTheCourseAndFillsTheMap(t *testing.T) {
	tab := open(t, "")
	tab.Phone()
	tab.Wait(inView("#course-start", "#canvas", "#play-button", "#editor-button", "#menu-button"))
	tab.Tap("#course-start")
	tab.Centre("#first-language")
	tab.CheckAccess("the choice of a language")
	tab.Tap("#first-language [data-language=javascript]")
	waitAt(tab, "#exercise=first-steps", "Learn")
	tab.WriteCode("moveForward(); moveForward(); turnLeft(); turnRight(); moveForward();")
	tab.Tap("#code-run")
	tab.Wait(`document.querySelectorAll("#code-result .finished .lit").length === 2`)
	tab.WaitText("#code-result", "use at most 3 statements")
	tab.CheckAccess("a pass")
	tab.Press("Enter")
	waitAt(tab, "#exercise=round-the-corner", "Learn")

	tab.Tap("#course-button")
	tab.WaitText("#course-progress", "2 of ")
	tab.WaitText(".passed", "Make it shorter.")
	tab.Want(`document.documentElement.scrollWidth`, "375")
	tab.CheckAccess("the map")
	tab.Back()
	tab.WaitText("#code-title", "Round the corner")

	tab.Tap("#play-button")
	tab.Reload()
	tab.WaitText("#course-start", "Go on learning")
	tab.Tap("#course-start")
	waitAt(tab, "#exercise=round-the-corner", "Learn")
	tab.Want(`document.querySelector("#first-language")`, "null")
}
