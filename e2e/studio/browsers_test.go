package studio

import (
	"testing"

	"example.com/kindling/game"
	"example.com/kindling/internal/page/link"
	"example.com/kindling/internal/page/projects"
	"example.com/kindling/internal/testkit/browsertest"
)

func TestASharedGamePlaysInEachBrowser(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts Python in three browsers")
	}
	// The picture is as wide as the world is large, and the world starts as the green of a teal pixel.
	const start = `imageToColorList(square(1, "solid", "teal"))[0][1]`
	sources := map[string]string{
		"python":     `big_bang(` + start + `, to_draw=lambda n: overlay(text("a", 9, "red"), scene(n, 20, "gold")), on_key=lambda n, key: n + 2)`,
		"javascript": `bigBang(` + start + `, {toDraw: (n) => overlay(text("a", 9, "red"), scene(n, 20, "gold")), onKey: (n) => n + 2})`,
	}
	page := browsertest.FileURL(t, browsertest.Page(t))
	browsertest.InEachBrowser(t, func(t *testing.T, w browsertest.Window) {
		for language, source := range sources {
			value, err := link.EncodeText(game.JSON(projects.Game{Version: 1, ID: language, Language: language, Source: source}))
			if err != nil {
				t.Fatal(err)
			}
			w.Go(page + "#play=" + value)
			w.Wait(`document.querySelector("#studio-picture")?.style.width === "256px"`)
			w.Press("a")
			w.Wait(`document.querySelector("#studio-picture").style.width === "260px"`)
		}
	})
}
