package film

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"maps"
	"slices"
)

// changes returns the least frame that turns one image into the next. Its
// pixels are transparent where the two agree. Before may be nil.
func changes(before, after *image.RGBA) *image.Paletted {
	var area image.Rectangle
	counts := map[color.RGBA]int{}
	eachChange(before, after, func(left, right, y int, c color.RGBA) {
		area = area.Union(image.Rect(left, y, right, y+1))
		counts[c] += right - left
	})
	palette, index := choose(counts)
	frame := image.NewPaletted(area, palette)
	eachChange(before, after, func(left, right, y int, c color.RGBA) {
		for x, i := left, index[c]; x < right; x++ {
			frame.SetColorIndex(x, y, i)
		}
	})
	return frame
}

// eachChange visits the runs of one color that begin with a changed pixel.
func eachChange(before, after *image.RGBA, visit func(left, right, y int, c color.RGBA)) {
	for y := range after.Rect.Dy() {
		if start, end := y*after.Stride, (y+1)*after.Stride; before != nil && bytes.Equal(before.Pix[start:end], after.Pix[start:end]) {
			continue
		}
		for x, width := 0, after.Rect.Dx(); x < width; {
			left, c := x, after.RGBAAt(x, y)
			x++
			if before != nil && before.RGBAAt(left, y) == c {
				continue
			}
			for x < width && after.RGBAAt(x, y) == c {
				x++
			}
			visit(left, x, y, c)
		}
	}
}

// choose returns a palette whose first color is transparent, and the place in
// it of each color counted. The commonest come first, so flat areas are exact;
// then a color is taken only if it is not close to one there already.
func choose(counts map[color.RGBA]int) (color.Palette, map[color.RGBA]uint8) {
	const size, exact, near = 256, 48, 150
	colors := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	chosen := []color.RGBA{{}}
	palette, index := color.Palette{color.Transparent}, make(map[color.RGBA]uint8, len(colors))
	for _, c := range colors {
		best, least := 0, 1<<30
		for i := 1; i < len(chosen); i++ {
			r, g, b := int(c.R)-int(chosen[i].R), int(c.G)-int(chosen[i].G), int(c.B)-int(chosen[i].B)
			if gap := r*r + g*g + b*b; gap < least {
				best, least = i, gap
			}
		}
		if len(chosen) <= exact || len(chosen) < size && least > near {
			best, chosen, palette = len(chosen), append(chosen, c), append(palette, color.RGBA{c.R, c.G, c.B, 255})
		}
		index[c] = uint8(best)
	}
	return palette, index
}
