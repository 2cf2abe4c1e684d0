package e2e

import (
	"testing"

	"example.com/kindling/internal/grade/handin"
	"example.com/kindling/internal/page/link"
	"example.com/kindling/internal/testkit/browsertest"
)

// waitAt waits until the address has a fragment, and the bar marks an area.
func waitAt(tab *browsertest.Tab, fragment, area string) {
	tab.Wait("location.hash === " + browsertest.Quote(fragment))
	tab.WaitText("#areas [aria-current=true]", area)
}

func TestBackAndReloadRetraceTheWay(t *testing.T) {
	code, _ := link.EncodeText(`move("d");`)
	tab := open(t, "#game=crystals&level=2&code="+code)
	steps := []struct{ press, fragment, area, shows string }{
		{"", "#game=crystals&level=2&panel=code", "Play", "#code-run"},
		{"#editor-button", "#panel=editor", "Teach", "#editor-test"},
		{"#play-button", "#game=crystals&level=2", "Play", "#help"},
		{"[data-game=garden]", "#game=garden", "Play", "#help"},
	}
	for _, step := range steps {
		if step.press != "" {
			tab.Click(step.press)
		}
		tab.Wait("location.hash.startsWith(" + browsertest.Quote(step.fragment) + ")")
		tab.Centre(step.shows)
	}
	for i := len(steps) - 2; i >= 0; i-- {
		tab.Back()
		waitAt(tab, steps[i].fragment, steps[i].area)
		tab.Centre(steps[i].shows)
		tab.Reload()
		tab.Centre(steps[i].shows)
	}
	tab.Wait(codeValue + ` === 'move("d");'`)
}

func TestTheFourAreasStayInViewOnAPhone(t *testing.T) {
	tab := open(t, "")
	tab.Phone()
	for fragment, shows := range map[string]string{"exercise=put-out-fires": ".cm-line", "panel=editor": "#editor-test", "panel=studio": "#studio-run"} {
		tab.Run("location.hash = " + browsertest.Quote(fragment))
		tab.Centre(shows)
		dropFile(tab, "h1", "bad.json", `"{"`)
		tab.Centre("#messages button")
		tab.Run("scrollTo(0, 9999)")
		tab.Wait("scrollY > 100 && " + inView("#areas", "#messages"))
		tab.Tap("#course-button")
		tab.Centre("#course-progress")
		tab.Want(`document.querySelector("#messages").textContent`, `""`)
	}
}

func TestBackForwardAndReloadKeepTheWorkOnEachScreen(t *testing.T) {
	const keptRecords = `new Promise((resolve) => {
		indexedDB.open("kindling-marking").onsuccess = ({target}) => {
			target.result.transaction("records").objectStore("records").getAllKeys().onsuccess = ({target}) => resolve(target.result.join());
		};
	}).then((names) => names.includes("file-"))`
	work := handInFor("", "Ada", handin.Program{Exercise: "to-the-wall", Language: "javascript", Source: "while (frontIsClear()) moveForward();"})
	tab := open(t, "")
	screens := []struct {
		reach       func()
		shows, text string
	}{
		{func() { tab.DoubleClick("#studio-button"); tab.WriteIn("#studio-code", "// my game") }, "#studio-code", "// my game"},
		{func() {
			tab.DoubleClick("#studio-open-lab")
			tab.WaitText("#studio-code", "the checks")
			tab.WriteIn("#studio-code", "// my lab")
		}, "#studio-code", "// my lab"},
		{func() { tab.DoubleClick("#editor-button") }, "#editor-test", "Try as a player"},
		{func() { tab.DoubleClick("#editor-test") }, "#testing", "You are trying"},
		{func() { tab.Run(`location.hash = "panel=exercises"`); writeHarvest(tab, "Wheat") }, "#author-editor", "only for teachers"},
		{func() { tab.DoubleClick("#author-try") }, "#author-rehearsal", "Nothing that you do"},
		{func() {
			tab.DoubleClick("#marking-tab")
			tab.Drop("#marking-drop", putFile(t, t.TempDir(), "a.kindling.json", work))
		}, "#marking-status", "Marked 1 of 1. The marks are not saved"},
	}
	for _, screen := range screens {
		screen.reach()
		tab.WaitText(screen.shows, screen.text)
	}
	steps := tab.JSON("history.length")
	for i := len(screens) - 2; i >= 0; i-- {
		tab.Back()
		tab.WaitText(screens[i].shows, screens[i].text)
		tab.Reload()
		tab.WaitText(screens[i].shows, screens[i].text)
	}
	tab.Want(wouldAskBeforeLeaving, "true")
	for _, screen := range screens[1:] {
		tab.Forward()
		tab.WaitText(screen.shows, screen.text)
	}
	tab.Want("history.length", steps)

	other := tab.Sibling()
	other.Go(browsertest.Eval[string](tab, "location.href"))
	other.WaitText("#marking-drop", "Drop the pupils’ files here")
	other.Click("#exercises-tab")
	other.WaitText("#author-editor", "only for teachers")

	tab.Want(keptRecords, "true")
	tab.DoubleClick("#marking-clear")
	tab.DoubleClick("#marking-clear-anyway")
	tab.WaitText("#marking-drop", "Drop the pupils’ files here")
	tab.Want(keptRecords, "false")
}
