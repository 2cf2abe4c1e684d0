// Package film records a game being played as an animated GIF.
package film

import (
	"bytes"
	"image"
	"image/gif"

	"example.com/kindling/game"
	"example.com/kindling/picture"
	"example.com/kindling/picture/raster"
	"example.com/kindling/world"
)

const (
	// room is the most pixels that a side takes. A larger board scrolls with the player.
	room = 640
	// mostFrames bounds time and memory. A long game gets fewer frames a move, and then skips moves.
	mostFrames   = 600
	framesPerKey = 4

	// Times, in hundredths of a second.
	firstPause, keyTime, lastPause = 70, 16, 200
)

// GIF returns a looping film of a world while some keys are pressed in turn.
func GIF(w game.World, keys []world.Key) ([]byte, error) {
	smoothness := min(max(mostFrames/max(len(keys), 1), 1), framesPerKey)
	stride := 1 + len(keys)/(mostFrames+1)
	var r reel
	r.add(w, game.View{}, firstPause)
	for i, key := range keys {
		from := w
		var moved bool
		w, moved = w.Press(key)
		if !moved || i%stride != 0 {
			continue
		}
		for frame := 1; frame <= smoothness; frame++ {
			r.add(w, game.View{From: from, Progress: float64(frame) / float64(smoothness)}, keyTime/framesPerKey)
		}
	}
	r.add(w, game.View{}, lastPause)
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &r.GIF)
	return file.Bytes(), err
}

type reel struct {
	gif.GIF
	shown *image.RGBA
}

// add appends what has changed since the last frame.
func (r *reel) add(w game.World, view game.View, delay int) {
	view.Width, view.Height = room, room
	img := w.Picture(view)
	// A GIF has no soft transparency, so the picture needs something behind it.
	pixels := raster.Render(picture.Overlay(img, picture.Scene(img.Width(), img.Height(), picture.White)))
	if frame := changes(r.shown, pixels); frame.Rect.Empty() {
		r.Delay[len(r.Delay)-1] += delay
	} else {
		r.Image, r.Delay, r.Disposal = append(r.Image, frame), append(r.Delay, delay), append(r.Disposal, gif.DisposalNone)
	}
	r.shown = pixels
}
