package film_test

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"slices"
	"testing"

	"example.com/kindling/game"
	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/internal/draw/film"
	"example.com/kindling/picture/raster"
	"example.com/kindling/world"
)

func TestFilmEndsOnTheLastWorld(t *testing.T) {
	l, err := level.ReadOne("test", []byte(`{"grid":[[0,4,3,2,7],[1,5,6,0,1]],"start":[0,0]}`))
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		keys          []world.Key
		fewest, limit int
	}{
		"no moves":     {nil, 1, 1},
		"only blocked": {[]world.Key{"w", "a"}, 1, 1},
		"a win":        {[]world.Key{"d", "d", "d", "d"}, 17, 18},
		"a long walk":  {slices.Repeat([]world.Key{"d", "a"}, 25_400), 300, 602},
	} {
		var last game.World = crystals.Begin(l)
		data, err := film.GIF(last, c.keys)
		if err != nil {
			t.Fatal(name, err)
		}
		decoded, err := gif.DecodeAll(bytes.NewReader(data))
		if err != nil {
			t.Fatal(name, err)
		}
		if n := len(decoded.Image); n < c.fewest || n > c.limit {
			t.Errorf("%s: %d frames", name, n)
		}
		for _, key := range c.keys {
			last, _ = last.Press(key)
		}
		want := raster.Render(last.Picture(game.View{Width: 640, Height: 640}))
		got := image.NewRGBA(want.Rect)
		for _, frame := range decoded.Image {
			draw.Draw(got, frame.Rect, frame, frame.Rect.Min, draw.Over)
		}
		for i, value := range want.Pix {
			if opaque := want.Pix[i|3] == 255; opaque && max(value, got.Pix[i])-min(value, got.Pix[i]) > 40 {
				t.Fatalf("%s: byte %d of the last picture is %d, want %d", name, i, got.Pix[i], value)
			}
		}
	}
}
