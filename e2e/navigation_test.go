package e2e

import (
	"testing"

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
		tab.Run("history.back()")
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
