package webbuild

import (
	"bytes"
	"compress/gzip"
	"strings"
)

// Pack compresses bytes with gzip and writes them as text for a script element.
// web/unpack.js reads it back.
func Pack(data []byte) string {
	var zipped bytes.Buffer
	zipper, _ := gzip.NewWriterLevel(&zipped, gzip.BestCompression) // the level is valid, and a buffer never fails
	_, _ = zipper.Write(data)
	_ = zipper.Close()
	return asText(zipped.Bytes())
}

// asText writes seven bits to a character, which makes a page an eighth smaller than
// base64 would. A character that HTML would change or act on is
// written 128 higher. The last byte is padded with zeros.
func asText(data []byte) string {
	var text strings.Builder
	write := func(sevenBits rune) {
		if sevenBits == 0 || sevenBits == '\r' {
			sevenBits += 128
		}
		text.WriteRune(sevenBits)
	}
	bits, count := rune(0), 0
	for _, b := range data {
		for bits, count = bits<<8|rune(b), count+8; count >= 7; count -= 7 {
			write(bits >> (count - 7) & 127)
		}
	}
	if count > 0 {
		write(bits << (7 - count) & 127)
	}
	return strings.NewReplacer("</", "\u00bc/", "<!", "\u00bc!").Replace(text.String())
}
