package picture

import (
	"strings"

	"example.com/kindling/internal/draw/scene"
)

// Text returns words in the font Go Regular, with letters about size pixels
// high. "\n" begins a new line.
func Text(text string, size float64, color Color) Image {
	call("Text").size("size", size)
	first, rest, more := strings.Cut(text, "\n")
	img := textLine(first, size, color)
	for more {
		first, rest, more = strings.Cut(rest, "\n")
		img = AboveAlign(Left, img, textLine(first, size, color))
	}
	return img
}

func textLine(text string, size float64, color Color) Image {
	text = scene.Compose(strings.Map(printable, text))
	width := 0.0
	for _, r := range text {
		width += scene.Advance(r)
	}
	n := scene.Leaf(width*size, scene.LineHeight*size, scene.Figure{Kind: scene.Text, Color: scene.Color(color), Text: text, Size: size})
	n.Descent = (scene.LineHeight - scene.Ascent) * size
	return wrap(n)
}

// printable turns a tab into a space and drops the characters that are never drawn.
func printable(r rune) rune {
	const softHyphen, zeroWidthSpace, emojiStyle, byteOrderMark = 0xad, 0x200b, 0xfe0f, 0xfeff
	switch {
	case r == '\t':
		return ' '
	case r < ' ', r >= 0x7f && r < 0xa0, r == softHyphen, r == zeroWidthSpace, r == emojiStyle, r == byteOrderMark:
		return -1
	}
	return r
}
