package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/kindling/internal/grade/handin"
	"example.com/kindling/internal/testkit/browsertest"
)

const teachersUnit = `{"id": "week-3", "title": "Week 3", "exercises": [
	{"version": 2, "id": "wall", "title": "To the end", "game": "firegrid", "generate": "corridors", "count": 8, "rules": {"crash": true},
		"answer": {"javascript": ["while (frontIsClear()) moveForward();"]}},
	{"id": "double", "function": "double", "cases": [{"args": [2], "want": 4}]}]}`

const wouldAskBeforeLeaving = `!dispatchEvent(new Event("beforeunload", {cancelable: true}))`

func waitForMarks(tab *browsertest.Tab, learners int) {
	tab.WaitText("#marking-status", fmt.Sprintf("Marked %d of %[1]d. The marks are not saved", learners))
}

func markCell(line, column int) string {
	return fmt.Sprintf("#marking-table tbody tr:nth-child(%d) td:nth-of-type(%d) button", line, column)
}

// solve has a pupil answer the exercises of a class page, and returns the file that they hand in.
func solve(t *testing.T, classPage string, ids []string, name, language string, programs ...string) string {
	tab := browsertest.NewTab(t)
	for i, source := range programs {
		tab.Go(classPage + "#exercise=" + ids[i] + "&language=" + language)
		tab.WriteCode(source)
		tab.WaitText("#code", source[:8])
	}
	tab.Click("#code-menu-button")
	tab.Click("#code-hand-in")
	tab.Type(name)
	return tab.Download("dialog form button")
}

func TestTheWholeRoundNeedsNoCommandAndAgreesWithIt(t *testing.T) {
	browsertest.Require(t, "python3")
	teacher := open(t, "#panel=exercises")
	writeHarvest(teacher, "Wheat")
	writeHarvest(teacher, "Barley")
	saved, unit := saveUnit(teacher, "Week 3")
	classPage := fileURL(t, []byte(contentOf(t, saved)))
	var written struct{ Exercises [2]struct{ ID string } }
	if err := json.Unmarshal([]byte(contentOf(t, unit)), &written); err != nil {
		t.Fatal(err)
	}
	ids := []string{written.Exercises[0].ID, written.Exercises[1].ID}

	ada := solve(t, classPage, ids, "Ada <b>", "javascript", harvestAnswer, "moveForward();\nwhile (seedsHere()) take();")
	const walk = "while front_is_clear():\n    move_forward()\n"
	zoe := solve(t, classPage, ids, "Zoë", "python", walk+"    if seeds_here():\n        take()", walk+"    while seeds_here():\n        take()")

	teacher.Click("#marking-tab")
	teacher.WaitText("#marking-by", "Week 3")
	fillIn(teacher, "#marking-seed", "4711")
	teacher.Click("#play-button")
	teacher.Drop("#board", ada, zoe)
	waitForMarks(teacher, 2)
	teacher.Want(wouldAskBeforeLeaving, "true")
	teacher.WaitText("#marking-table tbody th", "Ada <b>")
	teacher.WaitText("#marking-causes", "Barley")
	marks := contentOf(t, teacher.Download("#marking-save-marks"))
	teacher.Wait("!" + wouldAskBeforeLeaving)
	teacher.Want(`/Ada <|Zoë|if seeds_here/.test(JSON.stringify([localStorage, sessionStorage]))`, "false")

	command := exec.Command("go", "run", "../cmd/kindling", "grade", unit, ada, zoe, "--seed", "4711", "--format", "csv", "--in-container")
	var complaints strings.Builder
	command.Stderr = &complaints
	output, _ := command.Output() // Its status is 1, since not all pass.
	want := "\ufeff" + strings.Replace(string(output), strings.Join(ids, ","), "Wheat,Barley", 1)
	if marks != want || !strings.Contains(marks, "Ada <b>,1,0") || !strings.Contains(marks, "Zoë,0") {
		t.Errorf("the page gives\n%s\nand the command\n%s%s", marks, want, &complaints)
	}

	teacher.Click(markCell(2, 1))
	teacher.WaitText("#marking-program", "if seeds_here")
	teacher.WaitText("#marking-message", "should have")
	teacher.WaitText("#marking-replay code", ": move_forward()")
	teacher.CheckAccess("a marked program")
}

func handInFor(packID, name string, programs ...handin.Program) string {
	return string(handin.File{Pupil: handin.Pupil{ID: name, Name: name}, Pack: handin.Pack{ID: packID, Title: packID}, Programs: programs}.Encode())
}

func TestNoPupilAndNoFileCostsAnotherAMark(t *testing.T) {
	dir := t.TempDir()
	work := func(name, source string) string {
		return putFile(t, dir, "class/"+name+".kindling.json", handInFor("week-3", name, handin.Program{Exercise: "wall", Language: "javascript", Source: source}))
	}
	const right = "while (frontIsClear()) moveForward();"
	for i := range 4 { // Each worker meets one of these before a right answer.
		work(fmt.Sprint("a", i), `Object.defineProperty(globalThis, "left", {value: 1}); Object.freeze(Array.prototype);
			console.log(typeof localStorage, typeof postMessage, typeof indexedDB); while (true) {}`)
		work(fmt.Sprint("b", i), `if (typeof left === "undefined") `+right)
	}
	putFile(t, dir, "class/cut.kindling.json", contentOf(t, work("cut", right))[:100])
	putFile(t, dir, "class/other.kindling.json", handInFor("week-9", "other"))
	if err := os.Truncate(putFile(t, dir, "class/video.zip", ""), 300<<20); err != nil {
		t.Fatal(err)
	}

	tab := open(t, "#panel=marking")
	tab.Do(chromedp.EmulateViewport(1366, 650))
	tab.CheckAccess("marking, before any files")
	tab.Pick("#marking-teacher", putFile(t, dir, "week-3.json", teachersUnit))
	tab.WaitText("#marking-by", "Week 3")
	tab.Run(`new MutationObserver((_, self) => {
		if (!document.querySelector("#marking-status").textContent.includes("of 11")) return;
		self.disconnect();
		document.querySelector("#marking-stop").click();
	}).observe(document.querySelector("#marking-status"), {childList: true})`)
	tab.Drop("#marking-drop", filepath.Join(dir, "class"))
	tab.WaitText("#marking-continue", "Resume")
	tab.Click("#marking-continue")
	waitForMarks(tab, 11)
	for _, line := range []string{"the file is damaged", `another unit, "week-9"`, "video.zip is larger than the limit of 64 MiB"} {
		tab.WaitText("#marking-notes", line)
	}
	const totals = `[...document.querySelectorAll("#marking-table td:last-child")].map((cell) => cell.textContent).join("")`
	tab.Want(totals, `"00001111000"`)
	tab.CheckAccess("marking")

	if err := os.Remove(filepath.Join(dir, "class", "b0.kindling.json")); err != nil {
		t.Fatal(err)
	}
	seed := tab.JSON(`document.querySelector("#marking-seed").value`)
	tab.Reload()
	waitForMarks(tab, 11)
	tab.Want(`document.querySelector("#marking-seed").value`, seed)
	tab.Want(totals, `"00001111000"`)
	tab.Pick("#marking-files", work("late", right))
	waitForMarks(tab, 12)
	tab.Want(totals, `"000011110001"`)

	tab.Run(`document.querySelector("#marking-table [tabindex='0']").focus()`)
	tab.Press("ArrowDown", "Enter")
	tab.WaitText("#marking-cell h2", "a1: To the end")
	tab.WaitText("#marking-said", "undefined undefined undefined")
	tab.Press("Escape")

	tab.Phone()
	tab.Want("document.documentElement.scrollWidth <= innerWidth", "true")
	tab.Tap("#marking-clear")
	tab.Tap("#marking-clear-anyway")
	tab.Wait(`document.querySelector("#marking-table").hidden`)
	tab.Wait("!" + wouldAskBeforeLeaving)
}

func TestEachBrowserMarksAClassAndKeepsIt(t *testing.T) {
	url := fileURL(t, pageHTML(t)) + "#panel=marking"
	work := handInFor("", "Ada", handin.Program{Exercise: "to-the-wall", Language: "javascript", Source: "while (frontIsClear()) moveForward();"})
	browsertest.InEachBrowser(t, func(_ *testing.T, w browsertest.Window) {
		w.Go(url)
		w.Wait(`document.querySelector("#marking-by option")`)
		w.JSON(`{
			const dataTransfer = new DataTransfer();
			dataTransfer.items.add(new File([` + browsertest.Quote(work) + `], "Ada.kindling.json"));
			document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
		}`)
		w.Wait(`document.querySelector("#marking-status").textContent.includes("The marks are not saved")`)
		w.Go(url)
		w.Wait(`document.querySelector("#marking-table .passed")`)
	})
}

func TestMarkingGoesOnWhenNothingCanBeKept(t *testing.T) {
	tab := browsertest.NewTab(t)
	tab.BeforeLoad(`IDBObjectStore.prototype.put = function () { this.transaction.abort(); }`)
	tab.Go(fileURL(t, pageHTML(t)) + "#panel=marking")
	tab.Drop("#marking-drop", putFile(t, t.TempDir(), "ada_to-the-wall.js", "while (frontIsClear()) moveForward();"))
	tab.WaitText("#marking-status", "Marked 1 of 1. This browser’s storage is blocked or full")
}

func TestMarkingThatIsStoppedWhileItReadsCanGoOn(t *testing.T) {
	tab := browsertest.NewTab(t)
	// By the first reading, the work has suggested one unit in place of the whole course.
	tab.BeforeLoad(`window.filesHeld = [];
		const post = Worker.prototype.postMessage;
		Worker.prototype.postMessage = function (message) {
			if (message.name === "marking.read") filesHeld.push(message.files.size);
			if (message.name === "marking.read" && filesHeld.length === 1) document.querySelector("#marking-stop").click();
			else post.call(this, message);
		}`)
	tab.Go(fileURL(t, pageHTML(t)) + "#panel=marking")
	work := handin.Program{Exercise: "to-the-wall", Language: "javascript", Source: "while (frontIsClear()) moveForward();"}
	ada := putFile(t, t.TempDir(), "Ada.kindling.json", handInFor("", "Ada", work))
	tab.Drop("#marking-drop", ada)
	tab.WaitText("#marking-continue", "Resume")
	tab.Click("#marking-continue")
	waitForMarks(tab, 1)

	tab.Drop("#marking-drop", ada) // Its first copy is then of no use.
	tab.Wait("filesHeld.length === 3")
	tab.Want("filesHeld", "[1,1,1]")
}
