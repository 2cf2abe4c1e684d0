package e2e

import (
	"testing"

	"example.com/kindling/internal/testkit/browsertest"
)

func TestPlayingInOtherBrowsers(t *testing.T) {
	for name, start := range map[string]func(testing.TB) browsertest.Window{"Firefox": browsertest.Firefox, "WebKit": browsertest.WebKit} {
		t.Run(name, func(t *testing.T) {
			window := start(t)
			window.Go(fileURL(t, pageHTML(t)) + "#game=crystals")
			window.Wait(`canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3] === 255`)
			window.Press("d", "h")
			window.Wait(`notice.innerText.includes("Hint: right")`)
			window.Press("d", "d", "d", "d", "ArrowRight")
			window.Wait(`gameState().level === 2`)
			window.Wait(`location.hash = "#game=fireplane"`)
			window.Wait(`gameState().ticks > 5`)

			window.JSON(`location.hash = "#exercise=first-steps"`)
			window.Click("#code-check")
			window.Wait(`document.querySelector("#code-result").innerText.includes("should be on")`)
		})
	}
}
