package load_test

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"strings"
	"testing"

	"example.com/kindling/load"
	"example.com/kindling/picture"
	"example.com/kindling/picture/raster"
	"example.com/kindling/sound"
	"example.com/kindling/world/worldtest"
)

func TestLoading(t *testing.T) {
	t.Chdir(t.TempDir())
	ship := picture.Triangle(20, picture.Solid, picture.Teal)
	var file bytes.Buffer
	if err := png.Encode(&file, raster.Render(ship)); err != nil {
		t.Fatal(err)
	}
	for name, data := range map[string][]byte{"ship.png": file.Bytes(), "cut.png": file.Bytes()[:60], "beep.wav": []byte("RIFF")} {
		if err := os.WriteFile(name, data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if !worldtest.Equal(load.Picture("ship.png"), ship) || load.Sound("beep.wav") != sound.Recording([]byte("RIFF")) {
		t.Error("a file came back changed")
	}
	for want, call := range map[string]func(){
		`load.Picture: "shp.png": there is no such file`: func() { load.Picture("shp.png") },
		`load.Picture: "cut.png": it is damaged`:         func() { load.Picture("cut.png") },
		`load.Picture: "beep.wav": it is not a PNG`:      func() { load.Picture("beep.wav") },
		`load.Sound: "ship.png": it is not a WAV`:        func() { load.Sound("ship.png") },
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.HasPrefix(got, want) {
					t.Errorf("got %q, want %q", got, want)
				}
			}()
			call()
		}()
	}
}
