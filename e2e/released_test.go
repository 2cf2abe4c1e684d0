package e2e

import (
	"bytes"
	"strings"
	"testing"

	"example.com/kindling/internal/testkit/browsertest"
)

// released returns a sample that release 0.1.0 wrote.
func released(t *testing.T, name string) string {
	return strings.TrimSpace(contentOf(t, "../testdata/stored/"+name))
}

func TestAReleasedClassPagesPackPlaysInTodaysPage(t *testing.T) {
	const place = `<script type="application/json" id="pack">`
	html := bytes.Replace(browsertest.Page(t), []byte(place), []byte(place+released(t, "class-page-pack.json")), 1)
	tab, url := browsertest.NewTab(t), browsertest.FileURL(t, html)
	tab.Go(url + "#game=crystals&level=1")
	tab.Want(`(move("d"), move("d"), gameState().status)`, `"won"`)
	tab.Go(url + "#game=firegrid")
	tab.WaitText("#title", "Yard")
	tab.Go(url + "#exercise=round-the-wall")
	tab.WaitText("#code-text", "Get to the *flag* with moveForward().")
	tab.Wait(browsertest.Code + `.startsWith("moveForward();")`)
}

func TestAReleasedLinkBringsItsExerciseAndKeepsItsVerdict(t *testing.T) {
	tab := open(t, "#"+released(t, "exercise-link.txt"))
	tab.Wait(browsertest.Code + `.startsWith("for (let i = 0; i < 9; i++)")`)
	tab.Click("#code-run")
	tab.WaitText("#code-result", "Passed")
}
