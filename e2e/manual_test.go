package e2e

import (
	"encoding/json"
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"example.com/kindling/course"
	"example.com/kindling/games/firegrid"
	"example.com/kindling/internal/grade/handin"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/testkit/browsertest"
)

var picturesFolder = flag.String("pictures", "", "write the manual's picture of each screen to this folder")

// screens are the manual's pictures: where each starts, and what is done there first.
var screens = []struct {
	name, fragment string
	pose           func(*testing.T, *browsertest.Tab)
}{
	{"play", "#seed=7", posePlay},
	{"map", "", poseMap},
	{"lesson", "#exercise=snail-shell&language=python", poseLesson},
	{"blocks", "#exercise=fill-the-gaps&language=blocks", poseBlocks},
	{"studio", "#panel=studio", poseStudio},
	{"lab", "#exercise=fireplane-lab&language=python", poseLab},
	{"levels", "#panel=editor", poseLevels},
	{"exercises", "#panel=exercises", poseExercises},
	{"marking", "#panel=marking", poseMarking},
}

func TestThePicturesOfTheManual(t *testing.T) {
	if *picturesFolder == "" {
		t.Skip(`"make pictures" runs it`)
	}
	for _, screen := range screens {
		t.Run(screen.name, func(t *testing.T) {
			tab := browsertest.NewTab(t)
			tab.Do(chromedp.EmulateViewport(1280, 720))
			tab.Go(fileURL(t, pageHTML(t)) + screen.fragment)
			screen.pose(t, tab)
			tab.Run(`document.querySelector("#messages").hidden = true; document.activeElement.blur()`)
			settle(tab)
			tab.Screenshot(filepath.Join(*picturesFolder, screen.name+".png"))
		})
	}
}

func unitOfCourse(title string) []*learn.Exercise {
	return slices.DeleteFunc(slices.Clone(course.Exercises()), func(e *learn.Exercise) bool { return e.Unit != title })
}

func posePlay(_ *testing.T, tab *browsertest.Tab) {
	pressAll(tab, firegrid.Advise(firegrid.New(7), time.Minute).Keys[:10])
	tab.Press("h")
	tab.WaitText("#notice", "The shortest win from here")
}

func poseMap(_ *testing.T, tab *browsertest.Tab) {
	for _, e := range course.Exercises()[:5] {
		tab.Run(`location.hash = "exercise=` + e.ID + `&language=javascript"`)
		tab.WaitText("#code-title", e.Title)
		tab.WriteCode(e.Answer.In("javascript"))
		tab.Click("#code-check")
		tab.Wait(`document.querySelector("#code-result .finished")`)
	}
	tab.Click("#course-button")
	tab.WaitText("#course-progress", " of ")
}

func poseLesson(_ *testing.T, tab *browsertest.Tab) {
	shown := slices.IndexFunc(course.Exercises(), func(e *learn.Exercise) bool { return e.ID == "snail-shell" })
	tab.WriteCode(course.Exercises()[shown].Answer.In("python"))
	tab.Click("#code-step")
	tab.Wait(`document.querySelector("#code-slider").max > 20`)
	tab.Run(`{
		const slider = document.querySelector("#code-slider");
		slider.value = slider.max * 0.6;
		slider.dispatchEvent(new Event("input"));
	}`)
	tab.Centre("#code-variables")
}

func poseBlocks(_ *testing.T, tab *browsertest.Tab) {
	tab.Wait(`document.querySelector(".blocklyFlyout .block-repeat")`)
	choose(tab, "#blocks-text-language", "python")
	tab.WaitText("#blocks-text", "move_forward")
}

func poseStudio(_ *testing.T, tab *browsertest.Tab) {
	const ran = `performance.getEntriesByName("studio-ran").length`
	tab.Wait(ran)
	tab.Click("#studio-new")
	choose(tab, "#studio-language", "python")
	tab.Run(`performance.clearMarks("studio-ran")`)
	tab.Click("[data-starter=breakout]")
	tab.Wait(ran)
}

func poseLab(_ *testing.T, tab *browsertest.Tab) {
	tab.Wait(`performance.getEntriesByName("studio-ran").length`)
	tab.Click("#studio-check")
	tab.Wait(`document.querySelector("#lab-result .failed")`)
}

func poseLevels(t *testing.T, tab *browsertest.Tab) {
	levels := strings.Split(contentOf(t, "../games/crystals/campaign/levels.txt"), "\n\n")
	last := levels[len(levels)-5:]
	tab.Drop("#editor-canvas", fileWith(t, "caves.txt", "title: Caves\n\n"+strings.Join(last, "\n\n")))
	tab.Wait(`document.querySelector("#editor-title").value === "Caves"`)
	tab.WaitText(editorVerdict, "Par ")
}

func poseExercises(t *testing.T, tab *browsertest.Tab) {
	var exercises []string
	for _, name := range []string{"hurdles", "harvest", "maze", "checkerboard"} {
		exercises = append(exercises, contentOf(t, "../docs/exercises/"+name+".json"))
	}
	tab.Drop("#author-empty", fileWith(t, "week-3.json", `{"title": "Week 3", "exercises": [`+strings.Join(exercises, ",")+"]}"))
	tab.WaitText("#author-verdict", "Ready")
}

// poseMarking marks a class in which some programs are the exercises' known wrong answers.
func poseMarking(t *testing.T, tab *browsertest.Tab) {
	const title, pupils = "Conditions", 6
	var sources []json.RawMessage
	programs := make([][]handin.Program, pupils)
	for i, e := range unitOfCourse(title) {
		sources = append(sources, e.Source)
		for pupil := range pupils {
			written := e.Answer
			if i > 0 && (i+1)*(pupil+1)%5 == 2 {
				written = e.Wrong[0].Program
			}
			programs[pupil] = append(programs[pupil], handin.Program{Exercise: e.ID, Language: "javascript", Source: written.In("javascript")})
		}
	}
	var files []string
	for pupil := range pupils {
		name := fmt.Sprint("Pupil ", pupil+1)
		files = append(files, fileWith(t, name+".kindling.json", handInFor(title, name, programs[pupil]...)))
	}
	tab.Pick("#marking-teacher", fileWith(t, "unit.json", browsertest.Quote(map[string]any{"title": title, "exercises": sources})))
	tab.WaitText("#marking-by", title)
	fillIn(tab, "#marking-seed", "4711")
	tab.Press("Tab")
	tab.Drop("#marking-drop", files...)
	waitForMarks(tab, pupils)
}
