package labcheck

import (
	"fmt"
	"image"
	"maps"
	"slices"

	"example.com/kindling/picture"
)

// Any art is accepted. A thing counts as drawn if the picture near its location
// differs from the picture of a world in which the thing is gone or elsewhere.

// margin is how near to its location some part of a thing must be drawn.
const margin = 24

func around(x, y float64, distance int) image.Rectangle {
	return image.Rect(-distance, -distance, distance, distance).Add(image.Pt(int(x), int(y))).Intersect(image.Rect(0, 0, width, height))
}

// difference counts the pixels of an area in which two pictures differ, and returns the box round them.
func (l *learner) difference(a, b picture.Image, area image.Rectangle) (count int, box image.Rectangle) {
	first, second := l.sketch(a, area), l.sketch(b, area)
	for y := range area.Dy() {
		for x := range area.Dx() {
			if first.RGBAAt(x, y) != second.RGBAAt(x, y) {
				count++
				box = box.Union(image.Rect(x, y, x+1, y+1).Add(area.Min))
			}
		}
	}
	return count, box
}

// wantDrawn checks that the thing at x, y, which one world has and the other lacks, can be seen there.
// It returns the pictures of the two.
func (l *learner) wantDrawn(thing fmt.Stringer, x, y float64, has, lacks facts, hint string) (img, without picture.Image) {
	without = l.draw(l.make(lacks))
	img = l.draw(l.make(has))
	if count, _ := l.difference(img, without, around(x, y, margin)); count > 0 {
		return img, without
	}
	l.latest.got = "a picture with no sign of it"
	if count, box := l.difference(img, without, image.Rect(0, 0, width, height)); count > 0 {
		l.latest.got = fmt.Sprintf("a picture that changes somewhere else, between %d,%d and %d,%d", box.Min.X, box.Min.Y, box.Max.X, box.Max.Y)
		hint = "picture.PlaceImage takes x first and then y, and puts the center of the image there. Take both from the thing that you are drawing."
	}
	panic(l.failure(l.respell(fmt.Sprintf("DrawWorld should show the %v.", thing)), hint))
}

// checkDrawPlane is step 2.
func checkDrawPlane(l *learner) {
	const hint = "make an image of a plane, and write scene = picture.PlaceImage(thatImage, x, y, scene) with the x and y of w's plane. " +
		"That does not change the scene: it returns a new one, so keep its result and place the next thing on that."
	elsewhere := plane{300, 60, "right"}
	for _, drops := range [][]drop{{{50, 300}}, nil} {
		for _, p := range []plane{{150, 40, "right"}, {450, 140, "left"}} {
			l.wantDrawn(p, p.x, p.y, flying(p, drops...), flying(elsewhere, drops...), hint)
		}
	}
}

func eachHint(thing string) string {
	return "loop over the " + thing + "s, and place each one on the scene so far: scene = picture.PlaceImage(image, x, y, scene). " +
		"If each goes on a fresh background, only the last is left. Its color must differ from what is behind it."
}

func checkDrawDrops(l *learner) {
	drops := []drop{{100, 250}, {220, 120}, {380, 300}}
	for i, d := range drops {
		l.wantDrawn(d, d.x, d.y, falling(drops...), falling(slices.Concat(drops[:i], drops[i+1:])...), eachHint("drop"))
	}
}

// checkDrawFires is step 6.
func checkDrawFires(l *learner) {
	fires := []fire{{100, ground, 3}, {300, ground, 3}, {500, ground, 3}}
	for i, f := range fires {
		l.wantDrawn(f, f.x, f.y, with(fires), with(slices.Concat(fires[:i], fires[i+1:])), eachHint("fire"))
	}
	checkFireSizes(l)
}

// fireSize counts the pixels of a fire, in a world that has others before and after it.
func (l *learner) fireSize(intensity float64, before, after []fire) int {
	here, away := fire{150, ground, intensity}, fire{500, ground, intensity}
	img, without := l.wantDrawn(here, here.x, here.y, with(slices.Concat(before, []fire{here}, after)), with(slices.Concat(before, []fire{away}, after)),
		"every intensity above 0 needs an image, also one with a fraction and one on the border between two of your ranges. "+l.LastChoice)
	count, _ := l.difference(img, without, around(here.x, here.y, 120))
	return count
}

func checkFireSizes(l *learner) {
	hint := l.ChooseImage
	intensities := []float64{0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 6, 7, 7.5, 8, 9, maxIntensity}
	sizes := map[float64]int{}
	for _, intensity := range intensities {
		sizes[intensity] = l.fireSize(intensity, nil, nil)
	}
	show := func(weak float64, small, large int) {
		l.latest = call{got: fmt.Sprintf("a fire of intensity %v covers %d pixels\na fire of intensity 9 covers %d pixels", weak, small, large)}
	}
	wantLarger := func(small, large int, should, hint string) {
		show(1, small, large)
		l.want(large > small+small/10, should, hint)
	}
	wantLarger(sizes[1], sizes[9], "A strong fire should be drawn larger than a weak one.", hint)
	for _, weak := range intensities[:slices.Index(intensities, 9)] {
		show(weak, sizes[weak], sizes[9])
		l.want(sizes[weak] <= sizes[9]*3/2, "A weaker fire should not be drawn larger than a strong one.", hint) // with room for flicker
	}
	l.latest = call{got: "only two sizes, for the intensities from 0.5 to 10"}
	l.want(len(slices.Compact(slices.Sorted(maps.Values(sizes)))) >= 3, "Fires should be drawn in at least three sizes.", hint)

	first, last := []fire{{430, ground, 3}}, []fire{{570, ground, 3}}
	wantLarger(l.fireSize(1, first, last), l.fireSize(9, first, last), "Each fire should be drawn by its own intensity.",
		"choose the image inside the loop over the fires, from the fire that you are placing.")
}
