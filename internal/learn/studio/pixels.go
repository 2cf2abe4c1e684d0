package studio

import (
	"encoding/base64"
	"slices"

	"example.com/kindling/internal/draw/frame"
	"example.com/kindling/internal/draw/scene"
	"example.com/kindling/picture"
)

// mostPixels bounds a list of colors, which takes a program some hundred bytes for each.
const mostPixels = 500 * 500

// unpainted is a frame in base64. The page's Go cannot draw pixels, so the reply that
// holds one is "paint FRAME", and the worker has the browser turn it into the real reply.
type unpainted string

func imageToColorList(u use, args []any) any {
	img := argument[picture.Image](u, args, "picture")
	figure := scene.Image(img).Root().Figure
	colors := []any{}
	switch {
	case img.Width()*img.Height() > mostPixels:
		u.refuse("picture must have at most %d pixels, but it is a %v.", mostPixels, img)
	case img.Width() == 0 || img.Height() == 0:
	case figure != nil && figure.Kind == scene.Bitmap: // Painting would round the colors that are partly transparent.
		for c := range slices.Chunk(figure.Pixels.Pix, 4) {
			colors = append(colors, []any{float64(c[0]), float64(c[1]), float64(c[2]), float64(c[3])})
		}
	case u.canPaint:
		return unpainted(base64.StdEncoding.EncodeToString(new(frame.Encoder).Encode(img)))
	default:
		u.refuse("the pixels of shapes can be read only while a program runs in the studio.")
	}
	return colors
}
