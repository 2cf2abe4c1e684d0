package e2e

import (
	"testing"

	"example.com/kindling/internal/testkit/browsertest"
)

func waitForWords(window browsertest.Window, selector, words string) {
	window.Wait(`document.querySelector("` + selector + `")?.textContent.includes(` + browsertest.Quote(words) + `)`)
}

func TestTheMainPathOfEachScreenInEachBrowser(t *testing.T) {
	browsertest.InEachBrowser(t, func(t *testing.T, window browsertest.Window) {
		window.Go(fileURL(t, pageHTML(t)) + "#game=crystals")
		for _, path := range []func(browsertest.Window){playALevel, beginTheCourse, makeAPicture, judgeALevel, judgeAnExercise, markAPupil} {
			path(window)
		}
	})
}

func playALevel(window browsertest.Window) {
	window.Wait(`canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3] === 255`)
	window.Press("d", "h")
	waitForWords(window, "#notice", "Hint: right")
	window.Press("d", "d", "d", "d", "ArrowRight")
	window.Wait(`gameState().level === 2`)
	window.Click("[data-game=fireplane]")
	window.Wait(`gameState().ticks > 5`)
}

func beginTheCourse(window browsertest.Window) {
	window.Click("#course-button")
	window.Click("#course-next")
	window.Click("#first-language [data-language=blocks]")
	window.Wait(`document.querySelector(".when_run")`)
	window.Click("#code-run")
	waitForWords(window, "#code-result", "should be on")
}

func makeAPicture(window browsertest.Window) {
	window.Click("#studio-button")
	window.Wait(`performance.getEntriesByName("studio-ran").length && document.querySelector("#studio-picture").width > 100`)
}

func judgeALevel(window browsertest.Window) {
	window.Click("#editor-button")
	window.Click("#editor-canvas")
	window.Wait(`document.querySelector("#editor-verdict")?.ariaBusy === "false"`)
}

func judgeAnExercise(window browsertest.Window) {
	window.Click("#exercises-tab")
	window.Click("[data-begin=garden]")
	window.Wait(`document.querySelector("#author-verdict")?.textContent`)
}

func markAPupil(window browsertest.Window) {
	window.Click("#marking-tab")
	window.Wait(`document.querySelector("#marking-by")`)
	window.JSON(`(() => {
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([JSON.stringify({kindling_hand_in: 1, pupil: {id: "1", name: "Ada"}, pack: {}, saved: "2027-01-01T09:00:00Z",
			programs: [{exercise: "to-the-wall", language: "javascript", source: "while (frontIsClear()) moveForward();"}]})], "Ada.kindling.json"));
		return document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
	})()`)
	waitForWords(window, "#marking-status", "Marked 1 of 1")
	waitForWords(window, "#marking-table", "✓")
}
