package studio

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/kindling/internal/testkit/browsertest"
)

// listen counts the tones that the page plays, and gathers the text that it draws.
const listen = `{
	Object.assign(globalThis, {tones: 0, drawn: new Set()});
	const {start} = OscillatorNode.prototype, {fillText} = CanvasRenderingContext2D.prototype;
	OscillatorNode.prototype.start = function (...args) { tones++; return start.apply(this, args); };
	CanvasRenderingContext2D.prototype.fillText = function (...args) { drawn.add(args[0]); return fillText.apply(this, args); };
}`

// shareAsPage downloads a starter's page, and opens that on a phone that has never seen Kindling.
func shareAsPage(t *testing.T, starter string) *browsertest.Tab {
	s := open(t)
	s.create(starter, "python")
	s.Click("#studio-share")
	path := s.Download("#studio-save-page")
	s.Go("about:blank")
	player := browsertest.NewTab(t)
	player.Phone()
	player.BeforeLoad(listen)
	player.Go("file://" + filepath.ToSlash(path))
	player.Wait(runs)
	return player
}

func waitDrawn(tab *browsertest.Tab, words string) {
	tab.Wait(`[...drawn].some((text) => /` + words + `/.test(text))`)
}

func TestSnakeIsPlayedFromItsSharedFile(t *testing.T) {
	player := shareAsPage(t, "snake")
	player.Want(`[document.title, [...document.querySelectorAll("button, select, input")].filter((e) => e.checkVisibility()).map((e) => e.textContent).join()]`,
		`["Snake","Sound,Full screen,See the code,←,↑,↓,→"]`)
	player.CheckAccess("a shared game")
	player.Tap(`#studio-keys [aria-label="right"]`)
	waitDrawn(player, "Game over")
	waitDrawn(player, "Score 1 +Best 1")
	player.Wait("tones >= 2")
	player.Tap("#studio-again")
	waitDrawn(player, "Score 0 +Best [1-9]")
	player.Reload()
	waitDrawn(player, "Score 0 +Best [1-9]")

	player.Tap("#studio-see-code")
	player.WaitText("#studio-file-row", "apple.png")
	player.Back()
	player.WaitText("#studio-player", "Snake")
}

func TestBreakoutIsPlayedFromItsSharedFile(t *testing.T) {
	player := shareAsPage(t, "breakout")
	player.Press(" ")
	waitDrawn(player, "Score 1 +Best 1")
	player.Wait("tones >= 1")
	player.Tap("#studio-full")
	player.Wait("document.fullscreenElement")
	player.Reload()
	waitDrawn(player, "Score 0 +Best [1-9]")
}

func TestADroppedPictureIsASpriteAndTravelsInALink(t *testing.T) {
	dir := t.TempDir()
	var file strings.Builder
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 33, 7))); err != nil {
		t.Fatal(err)
	}
	for name, content := range map[string]string{"My cat.png": file.String(), "broken.png": "no picture"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	const pixel = `{const canvas = document.querySelector("#studio-picture"); [canvas.width, ...canvas.getContext("2d").getImageData(1, 1, 1, 1).data]}`

	s := open(t)
	s.running(func() { s.Drop("#studio-code", filepath.Join(dir, "My cat.png"), filepath.Join(dir, "broken.png")) })
	s.WaitText("#messages", "broken.png is damaged")
	s.write("// </script><b>\n")
	s.Click("#studio-files button")
	s.press("run")
	s.Want(pixel, "[33,0,0,0,255]")
	s.Click("#studio-delete")
	s.running(func() { s.Click("#messages button") })
	s.Reload()
	s.Wait(runs)
	s.Want(pixel, "[33,0,0,0,255]")

	s.Click("#studio-share")
	s.CheckAccess("sharing")
	link := browsertest.Eval[string](s.Tab, `document.querySelector("dialog input").value`)
	player := browsertest.NewTab(t)
	player.Go(link)
	player.Wait(runs)
	player.Want(pixel, "[66,0,0,0,255]")
	player.Want(`location.href`, browsertest.Quote(link))
	player.Go(link[:len(link)-9])
	player.WaitText("#messages", "link")
}
