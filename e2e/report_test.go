package e2e

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/grade/native"
	"example.com/kindling/internal/grade/report"
	"example.com/kindling/internal/grade/report/webpage"
	"example.com/kindling/internal/grade/submission"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/testkit/browsertest"
)

func gradingJob(t *testing.T, exercise string) native.Job {
	t.Helper()
	e, err := learn.Find(learn.Builtin(), exercise)
	if err != nil {
		t.Fatal(err)
	}
	return native.Job{Task: grade.Task{Title: e.Title, Exercises: []*learn.Exercise{e}}, Settings: native.Settings{Time: 5 * time.Second, Memory: 256 << 20, Replays: true}}
}

// gradeSources grades as the command does, from files and in child processes.
func gradeSources(t *testing.T, job native.Job, sources map[string]string, emit func(grade.Row) error) {
	t.Helper()
	dir := t.TempDir()
	for name, source := range sources {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(source), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	class, err := submission.Find([]submission.Input{{Name: "class", FS: os.DirFS(dir), Path: "."}}, job.Kind())
	if err != nil {
		t.Fatal(err)
	}
	defer class.Close()
	grader, err := job.Grader(t.Context(), class.Submissions)
	if err != nil {
		t.Fatal(err)
	}
	defer grader.Close()
	if err := native.Run(t.Context(), grader, class.Submissions, 1, func() {}, emit); err != nil {
		t.Fatal(err)
	}
}

// openReport shows the HTML report on some programs. The global "shown" follows the state on its board.
func openReport(t *testing.T, exercise string, sources map[string]string) *browsertest.Tab {
	t.Helper()
	var html bytes.Buffer
	job, tally := gradingJob(t, exercise), report.Tally{Expected: len(sources)}
	writer := webpage.New(&html, job.Task, pageHTML(t))
	gradeSources(t, job, sources, func(row grade.Row) error { tally.Add(row); return writer.Row(row) })
	if err := writer.End(tally); err != nil {
		t.Fatal(err)
	}
	tab := browsertest.NewTab(t)
	tab.BeforeLoad(`Object.defineProperty(globalThis, "shown", {get: () => JSON.parse(globalThis.board?.dataset?.shown ?? "null")})`)
	tab.Go(fileURL(t, html.Bytes()))
	return tab
}

func TestAReportReplaysEachFailure(t *testing.T) {
	const markup = `<img src=x onerror="globalThis.hacked=1">`
	tab := openReport(t, "to-the-wall", map[string]string{
		"ada.js":       "while (frontIsClear()) moveForward()",
		markup + ".js": "for (let i = 0; i < 2 && frontIsClear(); i++) moveForward(); turnLeft(); throw new Error(`</script>" + markup + "`)",
	})
	tab.WaitText("#tally", "2 submissions: 1 passed, 1 error.")
	tab.WaitText("tbody", markup+".js")
	tab.CheckAccess("the report")

	tab.Run(`board.addEventListener("load", () => (globalThis.firstOpacity ??= getComputedStyle(board).opacity))`)
	tab.Click("tbody button")
	tab.Wait(`globalThis.shown?.facing === "north"`)
	tab.Want(`[+firstOpacity, +getComputedStyle(board).opacity]`, `[0,1]`) // hidden until it has a world of the exercise
	tab.Want(`[shown.player, document.querySelector("#failure").length]`, `[[2,1],20]`)
	tab.WaitText("#message", markup)
	tab.WaitText("#play", "Play")

	tab.Run(`document.querySelector("#step").focus()`)
	tab.Press("ArrowLeft", "ArrowLeft")
	tab.Wait(`shown.player[0] === 1 && shown.facing === "east"`)

	// In the second world there is no room to move.
	tab.Run(`document.querySelector("#failure").focus()`)
	tab.Press("ArrowDown")
	tab.Wait(`shown.player[0] === 0 && shown.facing === "north"`)
	tab.Want(`globalThis.hacked ?? 0`, "0")
}

func TestAReportReplaysRulesAndFlights(t *testing.T) {
	const throughWalls = `function movePlayer(level, move) {
		const [x, y] = JSON.parse(level).start;
		return { w: [x, y - 1], a: [x - 1, y], s: [x, y + 1], d: [x + 1, y] }[move];
	}`
	tab := openReport(t, "move-player", map[string]string{"bob.js": throughWalls})
	tab.Click("tbody button")
	tab.Wait(`globalThis.shown?.game === "crystals" && shown.grid[shown.player[1]][shown.player[0]] === 1`)
	tab.WaitText("#said", "1 of 1: it returned [")
	tab.WaitText("#program", "JSON.parse(level)")

	tab = openReport(t, "pilot", map[string]string{"cy.js": `function pilot() { return "left" }`})
	tab.Click("tbody button")
	tab.Wait(`globalThis.shown?.plane.direction === "left"`)
	tab.Run(`document.querySelector("#step").focus()`)
	tab.Press("End")
	tab.Wait(fmt.Sprint("shown.ticks === ", gradingJob(t, "pilot").Exercises[0].Ticks))
}
