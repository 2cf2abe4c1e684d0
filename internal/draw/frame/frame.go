// Package frame packs a picture into one buffer for play/painter.js to draw.
//
// A host page does three things:
//
//  1. When it is built, it includes the bytes of font.File() (internal/draw/font).
//     Before the first picture it runs: await loadFont(bytes).
//  2. It makes a painter for each canvas: const painter = new Painter(canvas).
//  3. For each picture, Go calls Encode on an [Encoder] and copies the result to
//     a Uint8Array (js.CopyBytesToJS), and the page calls painter.paint(array).
//     The array may be longer than the frame, so one can be reused.
//
// The painter sizes the canvas for the picture and devicePixelRatio, and sets its
// CSS width; the height follows. After the ratio changes, paint again.
//
// A frame is little-endian 32-bit words: its length in words, the picture's
// width and height, and then operations. Measures are floats; the rest are integers.
package frame

import (
	"encoding/binary"
	"hash/fnv"
	"math"

	"example.com/kindling/internal/draw/scene"
	"example.com/kindling/picture"
)

// The operations and their arguments. The painter has the same list.
const (
	opMatrix    = iota // a b c d e f
	opColor            // rgba
	opClip             // x y w h
	opUnclip           //
	opRectangle        // x y w h pen radius
	opEllipse          // x y w h pen
	opPolygon          // x y w h pen count, then x y for each point
	opLine             // the same
	opText             // x y w h size baseline, then UTF-8 as a block
	opBitmap           // x y w h id id, then RGBA as a block
	opSprite           // x y w h id id, then a frame as a block
)

// Encoder packs pictures. The zero Encoder is ready to use, for any number of
// canvases. Keeping one saves work on bitmaps and frozen images that come again.
type Encoder struct {
	// Stream leaves out the bitmaps and frozen images that the previous frame
	// had. One painter must then be given every frame, in order.
	Stream bool

	buffer         []byte
	parts, earlier map[*scene.Figure]part
}

// part is the content of a bitmap or sprite. Its id is a hash, so that it
// means the same in every frame of every program.
type part struct {
	id      uint64
	content []byte
}

// Encode returns the frame of a picture. The bytes are valid until the next call.
func (e *Encoder) Encode(img picture.Image) []byte { return e.encode(scene.Image(img).Root()) }

func (e *Encoder) encode(root *scene.Node) []byte {
	e.earlier, e.parts = e.parts, map[*scene.Figure]part{}
	w := writer{Encoder: e, matrix: &scene.Identity}
	e.buffer = e.buffer[:0]
	w.word(0)
	w.floats(root.W, root.H)
	scene.Walk(root, &w)
	binary.LittleEndian.PutUint32(e.buffer, uint32(len(e.buffer)/4))
	return e.buffer
}

// writer is the surface for one frame. It knows what the painter has been told.
type writer struct {
	*Encoder
	matrix *scene.Matrix
	color  scene.Color
}

func (w *writer) Clip(n *scene.Node, at scene.Place) { w.begin(opClip, n, at) }

func (w *writer) Unclip() { w.word(opUnclip) }

func (w *writer) Draw(n *scene.Node, at scene.Place) {
	f := n.Figure
	if f.Kind != scene.Bitmap && f.Kind != scene.Sprite {
		if f.Color.A == 0 {
			return
		}
		if f.Color != w.color {
			w.color = f.Color
			w.word(opColor)
			w.buffer = append(w.buffer, f.Color.A, f.Color.B, f.Color.G, f.Color.R)
		}
	}
	w.begin(opRectangle+uint32(f.Kind), n, at) // the figures' operations are in the order of their kinds
	switch f.Kind {
	case scene.Rectangle:
		w.floats(f.Pen, f.Radius)
	case scene.Ellipse:
		w.floats(f.Pen)
	case scene.Polygon, scene.Line:
		w.floats(f.Pen)
		w.word(uint32(len(f.Points)))
		for _, p := range f.Points {
			w.floats(p.X, p.Y)
		}
	case scene.Text:
		w.floats(f.Size, f.Size*scene.Ascent)
		w.block([]byte(f.Text))
	case scene.Bitmap, scene.Sprite:
		w.part(f)
	}
}

func (w *writer) begin(op uint32, n *scene.Node, at scene.Place) {
	if m := at.Matrix; m != w.matrix {
		w.matrix = m
		w.word(opMatrix)
		w.floats(m.A, m.B, m.C, m.D, m.E, m.F)
	}
	w.word(op)
	w.floats(at.X, at.Y, n.W, n.H)
}

// part writes an id, and the content unless the painter has it already.
func (w *writer) part(f *scene.Figure) {
	p, painterHasIt := w.parts[f]
	if !painterHasIt {
		var known bool
		p, known = w.earlier[f]
		if !known {
			p = newPart(f)
		}
		w.parts[f] = p
		painterHasIt = known && w.Stream
	}
	w.buffer = binary.LittleEndian.AppendUint64(w.buffer, p.id)
	if painterHasIt {
		p.content = nil
	}
	w.block(p.content)
}

func newPart(f *scene.Figure) part {
	var p part
	hash := fnv.New64a()
	if f.Kind == scene.Bitmap {
		p.content = f.Pixels.Pix
		hash.Write(binary.LittleEndian.AppendUint32(nil, uint32(f.Pixels.Stride)))
	} else {
		p.content = new(Encoder).encode(f.Frozen)
	}
	hash.Write(p.content)
	p.id = hash.Sum64() >> 11 // a JavaScript number holds 53 bits
	return p
}

func (w *writer) word(v uint32) { w.buffer = binary.LittleEndian.AppendUint32(w.buffer, v) }

func (w *writer) floats(values ...float64) {
	buffer := w.buffer
	for _, v := range values {
		buffer = binary.LittleEndian.AppendUint32(buffer, math.Float32bits(float32(v)))
	}
	w.buffer = buffer
}

// block writes a count of bytes, and the bytes padded to whole words.
func (w *writer) block(data []byte) {
	w.word(uint32(len(data)))
	w.buffer = append(append(w.buffer, data...), "\x00\x00\x00"[:-len(data)&3]...)
}
