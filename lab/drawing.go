package lab

import (
	"fmt"
	"image"
	"maps"
	"slices"

	"example.com/kindling/picture"
	"example.com/kindling/picture/raster"
)

// Any art is accepted. A thing counts as drawn if the picture near its location
// differs from the picture of a world in which the thing is gone or elsewhere.

// margin is how near to its location some part of a thing must be drawn.
const margin = 24

func around(x, y float64, distance int) image.Rectangle {
	return image.Rect(-distance, -distance, distance, distance).Add(image.Pt(int(x), int(y))).Intersect(image.Rect(0, 0, width, height))
}

func render(img picture.Image, area image.Rectangle) *image.RGBA {
	return raster.Render(picture.Crop(float64(area.Min.X), float64(area.Min.Y), float64(area.Dx()), float64(area.Dy()), img))
}

// difference counts the pixels of an area in which two pictures differ, and returns the box round them.
func (l *learner) difference(a, b picture.Image, area image.Rectangle) (count int, box image.Rectangle) {
	first, second := l.render(a, area), l.render(b, area)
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
func (l *learner) wantDrawn(thing fmt.Stringer, x, y float64, has, lacks facts, hint string) {
	without := l.draw(l.make(lacks))
	img := l.draw(l.make(has))
	if count, _ := l.difference(img, without, around(x, y, margin)); count > 0 {
		return
	}
	l.latest.got = "a picture with no sign of it"
	if count, box := l.difference(img, without, image.Rect(0, 0, width, height)); count > 0 {
		l.latest.got = fmt.Sprintf("a picture that changes somewhere else, between %d,%d and %d,%d", box.Min.X, box.Min.Y, box.Max.X, box.Max.Y)
		hint = "picture.PlaceImage takes x first and then y, and puts the center of the image there. Take both from the thing that you are drawing."
	}
	l.want(false, fmt.Sprintf("DrawWorld should show the %v.", thing), hint)
}

// checkDrawPlane is step 2.
func checkDrawPlane(l *learner) {
	const hint = "make an image of a plane, and write scene = picture.PlaceImage(thatImage, x, y, scene) with the x and y of w's plane. " +
		"PlaceImage does not change the scene: it returns a new one, so keep its result and place the next thing on that."
	elsewhere := flying(plane{300, 60, "right"}, drop{50, 300})
	for _, p := range []plane{{150, 40, "right"}, {450, 140, "left"}} {
		l.wantDrawn(p, p.x, p.y, flying(p, elsewhere.drops...), elsewhere, hint)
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
	alone := func(x, intensity float64) facts { return with([]fire{{x, ground, intensity}}) }
	sizes := map[float64]int{} // in pixels, by intensity
	for _, intensity := range []float64{0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 6, 7, 7.5, 8, 9, maxIntensity} {
		here, away := alone(150, intensity), alone(500, intensity)
		l.wantDrawn(here.fires[0], 150, ground, here, away,
			"every intensity above 0 needs an image, also one with a fraction and one on the border between two of your ranges. End your switch with a default case.")
		sizes[intensity], _ = l.difference(l.draw(l.make(here)), l.draw(l.make(away)), around(150, ground, 120))
	}
	const hint = "write a function from a Fire to its image. In it, a switch on the intensity chooses small, medium or large. The first case that is true wins, so mind their order."
	small, large := sizes[1], sizes[9]
	l.latest = call{got: fmt.Sprintf("a fire of intensity 1 covers %d pixels\na fire of intensity 9 covers %d pixels", small, large)}
	l.want(large > small+small/10, "A strong fire should be drawn larger than a weak one.", hint)
	l.latest = call{got: "only two sizes, for the intensities from 0.5 to 10"}
	l.want(len(slices.Compact(slices.Sorted(maps.Values(sizes)))) >= 3, "Fires should be drawn in at least three sizes.", hint)
}
