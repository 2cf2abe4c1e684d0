package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/page/link"
	"example.com/kindling/internal/testkit/browsertest"
)

const (
	codeValue   = browsertest.Code
	runningLine = `document.querySelector("#code-editor .running")?.textContent`
	wrongLine   = `document.querySelector("#code-editor .wrong")?.textContent`
)

func sampleAnswer(t testing.TB, path string) string {
	t.Helper()
	return contentOf(t, filepath.Join("../testdata/answers", path))
}

func typeKeys(tab *browsertest.Tab, text string) {
	for _, r := range text {
		if r == '\n' {
			tab.Press("Enter")
		} else {
			tab.Type(string(r))
		}
	}
}

func TestWriteRunAndStepByKeyboardAlone(t *testing.T) {
	tab := open(t, "#exercise=first-steps")
	tab.Click("#code")
	tab.Press("Control+a")
	typeKeys(tab, "for (let i = 0; i < 3; i++) {\nmoveForward();\n}\nconsole.log('at', 3)")
	tab.Want(codeValue, `"for (let i = 0; i < 3; i++) {\n  moveForward();\n}\nconsole.log('at', 3)"`)
	tab.Want(`[...document.querySelectorAll("#code span:not(.cm-matchingBracket)")].map(s => s.className[0]).join("")`, `"kknncsn"`)
	tab.Press("Control+Enter")
	tab.WaitText("#code-result", "Passed!")
	tab.WaitText("#code-output", "at 3")
	tab.Wait(`document.activeElement.textContent === "Next: Round the corner"`)

	tab.Run(`document.querySelector("#code-slider").focus()`)
	tab.Press("Home", "ArrowRight", "ArrowRight")
	tab.WaitText("#code-caption", "Line 2: moveForward() → true")
	tab.Want(runningLine, `"  moveForward();"`)
	tab.WaitText("#counters dd", "1")
	tab.Want(`document.querySelector("#code-output").hidden`, "true")
	tab.Click("#code-step")
	tab.Click("#code-step")
	tab.WaitText("#counters dd", "2")
	tab.WaitText("#code-variables", "1")

	tab.Run(`URL.createObjectURL = (blob) => { globalThis.downloaded = blob; return "#"; };
		HTMLAnchorElement.prototype.click = function () { globalThis.fileName = this.download; }; 0`)
	tab.Click("#code-menu-button")
	tab.Click("#code-download")
	tab.Want(`downloaded.text().then((text) => [fileName, text === `+codeValue+`])`, `["first-steps.js",true]`)

	tab.Reload()
	tab.Want(codeValue+`.split("\n")[1]`, `"  moveForward();"`)
	tab.Want(`location.hash`, `"#exercise=first-steps"`)
}

func TestAnErrorStaysMarkedUntilAnEdit(t *testing.T) {
	tab := open(t, "#exercise=first-steps")
	tab.WriteCode("moveForward();\n\nmoveForwrd();\n")
	tab.Click("#code-run")
	tab.WaitText("#code-result", "Line 3: moveForwrd is not defined; did you mean moveForward?")
	tab.WaitText("#code-play", "Re")
	tab.Want(wrongLine, `"moveForwrd();"`)
	tab.Click("#code")
	tab.Want(wrongLine, `"moveForwrd();"`)
	tab.Type(" ")
	tab.Want(wrongLine, "null")
}

func TestEndlessProgramsAreStopped(t *testing.T) {
	tab := open(t, "#exercise=to-the-wall")
	for _, c := range []struct{ code, result, output string }{
		{"\nwhile(true){turnLeft()}", "Line 2: the program never finished", ""},
		{"console.log('before'); \nwhile(true){}", "Line 2: the program never finished", "before"},
		{`while(true){console.log("x")}`, "never finished", "The rest of the output is left out."},
		{"const a = []; while(true){a.push(new Array(1000).fill(a.length))}", "ran out of memory", ""},
		{"const queue = [0];\nfor (const n of queue) queue.push(...[n]);", "Line 2: the program ran out of memory", ""},
		{"function f() { turnLeft(); f(); } f();", "the calls went too deep", ""},
		{"const spin = () => Promise.resolve().then(spin); spin();", "never finished", ""},
	} {
		tab.WriteCode(c.code)
		tab.Click("#code-run")
		tab.WaitText("#code-result", c.result)
		if c.output != "" {
			tab.WaitText("#code-output", c.output)
		}
		tab.Click("#code-stop")
		tab.Want(codeValue, tab.JSON(browsertest.Quote(c.code)))
	}
	tab.WriteCode("while(true){}")
	tab.Run(`for (const id of ["#code-run", "#code-stop"]) document.querySelector(id).click()`)
	tab.WaitText("#code-result", "Stopped.")
	if got := checkCode(tab, sampleAnswer(t, "to-the-wall/model.js")); !strings.Contains(got, "Passed 20 of 20") {
		t.Errorf("afterwards, the model answer gets %q", got)
	}
}

func TestAProgramFindsNothingOfThePage(t *testing.T) {
	tab := open(t, "#exercise=first-steps")
	tab.WriteCode(`
		const top = globalThis;
		const names = ["postMessage", "onmessage", "addEventListener", "kindlingGo", "Go", "WebAssembly", "fetch",
			"importScripts", "indexedDB", "caches", "navigator", "BroadcastChannel", "Worker", "crypto", "fs"];
		const found = names.filter((name) => name in top);
		Error.prepareStackTrace = (_, frames) => void found.push(...frames.filter((f) => f.getFunction()).map(String));
		try { moveForward(1, 2); } catch (error) { error.stack; }
		delete Error.prepareStackTrace;
		const [log, text] = [console.log, JSON.stringify];
		const spied = [[Reflect, "apply"], [Function.prototype, "apply"], [Function.prototype, "call"], [Map.prototype, "get"],
			[Map.prototype, "set"], [DataView.prototype, "setUint32"], [Uint8Array.prototype, "set"], [top, "Uint8Array"],
			[top, "DataView"], [JSON, "parse"]];
		for (const [owner, name] of spied) owner[name] = () => { found[found.length] = name; };
		for (let i = 0; i < 3000; i++) turnLeft();
		log("found:" + text(found));`)
	tab.Click("#code-check")
	tab.WaitText("#code-result", "the robot is on [0,0], but should be on [3,0]")
	tab.WaitText("#code-output", "found:")
	if got := tab.Text("#code-output"); got != "found:[]" {
		t.Errorf("the program printed %q", got)
	}

	// What cannot be put back costs a new worker, and no verdict.
	chooseExercise(tab, "to-the-wall")
	spoiler := "if (Object.isFrozen(Math)) throw 1;\nif (!frontIsClear()) Object.freeze(Math);\n"
	if got := checkCode(tab, spoiler+sampleAnswer(t, "to-the-wall/model.js")); !strings.Contains(got, "Passed 20 of 20") {
		t.Errorf("got %q", got)
	}
}

func TestARecordedRouteWinsOnlyItsOwnWorld(t *testing.T) {
	tab := open(t, "#game=firegrid&seed=7")
	tab.Press("ArrowLeft")
	own := tab.JSON("gameState()")
	chooseExercise(tab, "to-the-wall")
	tab.Click("#code-record")
	tab.Press("ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowLeft", "ArrowLeft", "Control+z")
	tab.Click("#code-stop")
	tab.Want(codeValue, `"for (let i = 0; i < 7; i++) {\n  moveForward();\n}\nturnLeft();\n"`)

	tab.Click("#code-check")
	tab.WaitText("#code-result", " of 20.")
	tab.Want(`document.querySelector("#code-cases input").ariaLabel`, `"World 1, passed"`)
	failed := browsertest.Eval[string](tab, `document.querySelector("#code-cases .f").ariaLabel.split(",")[0]`)
	tab.Click("#code-cases .f")
	tab.WaitText("#code-result", failed+" failed.")
	tab.WaitText("#title", failed)
	tab.Wait(runIsOver)

	tab.Click("#play-button")
	tab.WaitText("#title", "Fire Grid")
	tab.Wait(`location.hash.startsWith("#game=firegrid")`)
	tab.Want("gameState()", own)
}

func TestWalkingByTheLearnersOwnRules(t *testing.T) {
	tab := open(t, "#exercise=move-player")
	tab.WriteCode(strings.Replace(sampleAnswer(t, "move-player/model.js"), "[1, 3, 7]", "[1, 7]", 1))
	tab.Click("#code-walk")
	tab.Press("d")
	tab.WaitText("#code-result", "Now at 2,2")
	tab.Press("d")
	tab.WaitText("#code-result", "movePlayer returned [3,2], but should return [2,2]")

	chooseExercise(tab, "apply-move")
	tab.WriteCode(sampleAnswer(t, "apply-move/model.js"))
	tab.Click("#code-walk")
	for _, leg := range [][2]string{
		{"dssaadd", "2,4"}, {"wwwwssdd", "4,2"}, {"wwssdddww", "7,0"}, {"ssssdaaaa", "You won, by your own rules!"},
	} {
		tab.Press(strings.Split(leg[0], "")...)
		tab.WaitText("#code-result", leg[1])
	}
}

func TestCodeInALinkWaitsForRunAndDisplacesNothing(t *testing.T) {
	author := open(t, "#exercise=first-steps")
	author.WriteCode("console.log('<b>B</b>');")
	author.Click("#code-menu-button")
	author.Click("#code-share")
	_, fragment, _ := strings.Cut(browsertest.Eval[string](author, `document.querySelector("dialog[open] input").value`), "#")

	tab := open(t, "#exercise=first-steps")
	tab.WriteCode("// A")
	tab.Run("location.hash = " + browsertest.Quote(fragment[:len(fragment)-3]))
	tab.WaitText("#messages", "cut short")
	tab.Want(codeValue, `"// A"`)
	tab.Run("location.hash = " + browsertest.Quote(fragment))
	tab.WaitText("#code-result", "came in a link")
	tab.Want(`[document.querySelector("#code-output").hidden, document.querySelector("#code-slider").disabled]`, "[true,true]")
	tab.Click("#code-run")
	tab.WaitText("#code-output", "<b>B</b>")

	tab.Reload()
	tab.Click("#code-menu-button")
	tab.Click("#code-earlier")
	tab.WaitText("#code-versions", "efore opening a link")
	tab.Press("ArrowDown")
	tab.Want(codeValue, `"console.log('<b>B</b>');"`)
	tab.Click("#code-versions button")
	tab.Want(codeValue, `"// A"`)
	tab.Click("#code-result button")
	tab.Want(codeValue, `"console.log('<b>B</b>');"`)
}

func dropFile(tab *browsertest.Tab, selector, name, bytes string) {
	tab.Wait(`document.querySelector("` + selector + `") !== null`)
	tab.Run(`{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([` + bytes + `], ` + browsertest.Quote(name) + `));
		document.querySelector("` + selector + `").dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
	}`)
}

func TestATeachersExercises(t *testing.T) {
	const pack = `{"title": "Week <1>", "exercises": [
		{"id": "double", "title": "<i>Twice</i>", "text": "Write <b>it</b>.", "function": "double", "cases": [{"args": [2], "want": 4}, {"args": [0], "want": 0}]},
		{"id": "first-steps", "game": "crystals", "starter": "move('d');", "worlds": [{"grid": [[0, 7]], "start": [0, 0]}]}]}`
	exported := strings.Replace(string(pageHTML(t)), `id="pack">`, `id="pack">`+strings.ReplaceAll(pack, "<", `\u003c`), 1)
	tab := browsertest.NewTab(t)
	tab.Go(fileURL(t, []byte(exported)))
	tab.Click("#first-language [data-language=javascript]")
	tab.WaitText("#code-text p", "Write <b>it</b>.")
	if got := checkCode(tab, "const double = (n) => n * 3;"); !strings.Contains(got, "Passed 1 of 2. double returned 6, but should return 4.") {
		t.Errorf("got %q", got)
	}
	checkCode(tab, "const double = (n) => n * 2;")
	tab.Click("#code-result button")
	tab.Want(codeValue, `"move('d');\n"`)
	tab.Click("#code-run")
	tab.WaitText("#code-result button", "See the map")
	tab.Click("#code-result button")
	tab.WaitText("#course-progress", "2 of 2 done")

	tab = open(t, "")
	dropFile(tab, "body", "bad.json", browsertest.Quote(strings.Replace(pack, `"starter"`, `"startr"`, 1)))
	tab.WaitText("#messages", `bad.json: exercise 2: unknown field "startr"; did you mean "starter"?`)
	dropFile(tab, "body", "week1.json", browsertest.Quote(pack))
	tab.WaitText("#code-text p", "Write <b>it</b>.")
	dropFile(tab, "#code", "utf16.js", `new Uint16Array([..."\ufeff// é\r\n1"].map(c => c.charCodeAt(0)))`)
	tab.Wait(codeValue + ` === "// é\n1"`)
	tab.Reload()
	tab.WaitText("#code-text p", "Write <b>it</b>.")
}

func TestFreePlayFollowsTheGame(t *testing.T) {
	tab := open(t, "#game=firegrid&seed=7")
	tab.Click("#code-button")
	tab.WriteCode("for (const [x, y] of firePositions()) moveObjectTo(x, y);")
	tab.Run(`{ const list = document.querySelector("#code-speed"); list.selectedIndex = 3; list.dispatchEvent(new Event("change")); }`)
	tab.Click("#code-run")
	tab.WaitText("#code-result", "Your program won!")
	tab.Click(`[data-game="fireplane"]`)
	tab.Wait(codeValue + `.includes("tick(7)")`)
	tab.Click("#code-run")
	tab.WaitText("#code-result", "The program has finished.")
	tab.Click(`[data-game="firegrid"]`)
	tab.Wait(codeValue + `.includes("moveObjectTo")`)

	tab.Click("#code-menu-button")
	tab.Click("#code-share")
	friend := browsertest.NewTab(t)
	friend.Go(browsertest.Eval[string](tab, `document.querySelector("dialog[open] input").value`))
	friend.Want(`[gameState(), `+codeValue+`]`, tab.JSON(`[gameState(), `+codeValue+`]`))
}

func TestCodePanelIsAccessibleAndFitsAPhone(t *testing.T) {
	tab := open(t, "#exercise=move-player")
	checkCode(tab, sampleAnswer(t, "move-player/top-edge.js")+`console.log("hello", 1); // hi`)
	tab.Click("#code-result button")
	tab.WaitText("#code-output", "hello")
	tab.CheckAccess("a failed check")
	tab.Phone()
	tab.Want(`document.documentElement.scrollWidth`, "375")
	tab.Tap("#code-walk")
	tab.WaitText("#title", "By your rules")
	tab.Tap(`[data-walk="d"]`)
	tab.WaitText("#code-result", "Now at 2,2")
	tab.Want(`document.querySelector("#board").getBoundingClientRect().top >= 0`, "true")
	tab.CheckAccess("walking on a phone")
}

func TestAnExerciseFromALinkGivesATipAndCanBeRemoved(t *testing.T) {
	pack, err := link.EncodeText(`{"title": "Week 1", "exercises": [` + string(learn.Builtin()[0].Source) + `]}`)
	if err != nil {
		t.Fatal(err)
	}
	tab := open(t, "#exercise=first-steps&pack="+pack)
	checkCode(tab, "moveForward;")
	tab.WaitText("#code-result", "moveForward has no ()")
	tab.Click("#code-menu-button")
	tab.Click("#code-remove")
	tab.WaitText("#code-result", "Removed First steps.")
	tab.Reload()
	tab.Click("#course-button")
	tab.WaitText("#course-summary h2", "Learn to program")
	tab.Want(`document.querySelector("#course-panel .tabs")`, "null")
}
