package link

// bitWriter gathers values of any number of bits, highest bit first.
type bitWriter struct {
	data  []byte
	count int
}

func (w *bitWriter) write(value, bits int) {
	for bit := bits - 1; bit >= 0; bit-- {
		if w.count%8 == 0 {
			w.data = append(w.data, 0)
		}
		w.data[w.count/8] |= byte(value>>bit&1) << (7 - w.count%8)
		w.count++
	}
}

// text writes each byte after a 1, and ends with a 0.
func (w *bitWriter) text(text string) {
	for _, b := range []byte(text) {
		w.write(1<<8|int(b), 9)
	}
	w.write(0, 1)
}

// bitReader reads what a bitWriter wrote. Past the end it gives zeros, and overran says so.
type bitReader struct {
	data  []byte
	count int
}

func (r *bitReader) read(bits int) (value int) {
	for range bits {
		value <<= 1
		if r.count/8 < len(r.data) {
			value |= int(r.data[r.count/8] >> (7 - r.count%8) & 1)
		}
		r.count++
	}
	return value
}

func (r *bitReader) text() string {
	var text []byte
	for r.read(1) == 1 {
		text = append(text, byte(r.read(8)))
	}
	return string(text)
}

func (r *bitReader) overran() bool { return r.count > 8*len(r.data) }
