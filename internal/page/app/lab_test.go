package app_test

import (
	"os"
	"strings"
	"testing"

	"example.com/kindling/internal/page/coding"
	"example.com/kindling/internal/page/store"
	"example.com/kindling/internal/testkit/learntest"
)

func openLab(t *testing.T, storage store.Backend, step string) *browserTab {
	tab := openTab(t, storage)
	tab.call("lab.open", fields{"language": "javascript", "step": step})
	return tab
}

func (tab *browserTab) lab() coding.LabView { return reply[coding.LabView](tab, "lab.view") }

// checkLab returns the result of a program, and a mark for each step.
func (tab *browserTab) checkLab(t *testing.T, source string) (*coding.Result, string) {
	tab.call("lab.edit", source)
	learntest.RunJob(t, tab.app.Jobs(), reply[int](tab, "lab.check"))
	var marks strings.Builder
	for _, step := range tab.lab().Steps {
		marks.WriteString(map[bool]string{true: "#", false: "."}[step.Done])
	}
	return tab.lab().Result, marks.String()
}

func labAnswer(t *testing.T) string {
	text, err := os.ReadFile("../../../testdata/studio-lab/fireplane-lab.js")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestTheLabSaysWhichStepNeedsWork(t *testing.T) {
	storage := store.Memory{}
	tab, answer := openLab(t, storage, "4"), labAnswer(t)
	result, marks := tab.checkLab(t, strings.Replace(answer, "plane.x, plane.y, sky", "9, 9, sky", 1))
	if marks != "#.########" || result.Title != "Step 4 is done." || result.Offer.Address["step"] != "2" {
		t.Errorf("with step 2 broken: %s %+v", marks, result)
	}
	result, marks = tab.checkLab(t, answer+"\n)")
	if marks != "#.########" || result.Line == 0 {
		t.Errorf("with a slip that is in no step: %s %+v", marks, result)
	}
	if again := openLab(t, storage, "").lab(); again.Step != 2 || again.Source != answer+"\n)" {
		t.Errorf("another tab opens step %d", again.Step)
	}
	units := reply[coding.Map](tab, "course.map", "").Units
	if last := units[len(units)-1]; last.Done != 9 || last.Total != 10 || !last.Stops[1].Next {
		t.Errorf("the last unit is %+v", last)
	}
}

func TestTheLabIsHandedInAndNeverLost(t *testing.T) {
	tab := openLab(t, store.Memory{}, "")
	tab.call("pupil.setName", "Ada")
	tab.wantRefusal("nothing to hand in", "pupil.handIn")
	tab.call("lab.edit", "// mine")
	_, file := tab.handIn()

	home := openLab(t, store.Memory{}, "")
	home.openFile(file)
	if got := home.lab().Source; got != "// mine" {
		t.Fatalf("the file restored %q", got)
	}
	home.call("lab.reset")
	home.call("lab.bringBack", reply[[]coding.Version](home, "lab.versions")[0].Key)
	if got := home.lab().Source; got != "// mine" {
		t.Errorf("after Start again, %q came back", got)
	}
	home.wantRefusal("in the studio", "code.choose", "fireplane-lab")
}

func TestAStoredLabOpens(t *testing.T) {
	tab := openTab(t, store.Memory{})
	tab.openFile(stored(t, "saves-lab.json"))
	tab.call("lab.open", fields{})
	if got := tab.lab(); got.Source != "# mine" || got.Step != 3 {
		t.Errorf("it opens step %d of %q", got.Step, got.Source)
	}
}
