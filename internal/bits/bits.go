// Package bits packs values of any number of bits, highest bit first, for links that have to be short.
package bits

import "example.com/kindling/grid"

// sideBits is enough for grid.MaxSide.
const sideBits = 10

// Writer gathers values. The zero Writer is empty.
type Writer struct {
	Data  []byte
	count int
}

// Number writes the lowest bits of a value.
func (w *Writer) Number(value, bits int) {
	for bit := bits - 1; bit >= 0; bit-- {
		if w.count%8 == 0 {
			w.Data = append(w.Data, 0)
		}
		w.Data[w.count/8] |= byte(value>>bit&1) << (7 - w.count%8)
		w.count++
	}
}

// Flag writes one bit.
func (w *Writer) Flag(on bool) {
	if on {
		w.Number(1, 1)
	} else {
		w.Number(0, 1)
	}
}

// Point writes a cell.
func (w *Writer) Point(p grid.Point) {
	w.Number(p.X, sideBits)
	w.Number(p.Y, sideBits)
}

// Text writes each byte after a 1, and ends with a 0.
func (w *Writer) Text(text string) {
	for _, b := range []byte(text) {
		w.Number(1<<8|int(b), 9)
	}
	w.Flag(false)
}

// Reader reads what a Writer wrote. Past the end it gives zeros, and Overran says so.
type Reader struct {
	Data  []byte
	count int
}

// Number reads a value.
func (r *Reader) Number(bits int) (value int) {
	for range bits {
		value <<= 1
		if r.count/8 < len(r.Data) {
			value |= int(r.Data[r.count/8] >> (7 - r.count%8) & 1)
		}
		r.count++
	}
	return value
}

// Flag reads one bit.
func (r *Reader) Flag() bool { return r.Number(1) == 1 }

// Point reads a cell.
func (r *Reader) Point() grid.Point { return grid.Point{X: r.Number(sideBits), Y: r.Number(sideBits)} }

// Text reads a text.
func (r *Reader) Text() string {
	var text []byte
	for r.Flag() {
		text = append(text, byte(r.Number(8)))
	}
	return string(text)
}

// Overran reports whether more was read than there is.
func (r *Reader) Overran() bool { return r.count > 8*len(r.Data) }
