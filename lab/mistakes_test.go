package lab_test

// mistake is an edit to the plain game, the first step that it should fail, and words of that step's message.
type mistake struct {
	name   string
	step   int
	during int // the step that the learner is on, if a later one
	want   string
	edits  []string
}

func wrong(step int, name, want string, edits ...string) mistake {
	return mistake{name: name, step: step, want: want, edits: edits}
}

func (m mistake) madeIn(step int) mistake {
	m.during = step
	return m
}

var mistakes = []mistake{
	wrong(1, "x and y swapped", `got: 40, 120, "right"`, "return p.X, p.Y, p.Direction", "return p.Y, p.X, p.Direction"),
	wrong(1, "whole intensity", "float64, not an int", "return Fire{x, y, intensity}", "return Fire{x, y, float64(int(intensity))}"),
	wrong(1, "drops forgotten", "WorldParts should give back", "World{plane, fires, drops}", "World{Plane: plane, Fires: fires}"),
	wrong(1, "y grows upward", "0 at the TOP", `NewPlane(20, 40, "right")`, `NewPlane(20, 360, "right")`),
	wrong(1, "direction capitalised", `"left" or "right"`, `NewPlane(20, 40, "right")`, `NewPlane(20, 40, "Right")`),
	wrong(1, "no won example", "the game is won", `NewWorld(NewPlane(400, 40, "right"), nil, nil),`, ""),

	wrong(2, "result thrown away", "keep its result", "scene = picture.PlaceImage(planeImage", "picture.PlaceImage(planeImage"),
	wrong(2, "scene placed on plane", "the scene last", "planeImage, w.Plane.X, w.Plane.Y, scene", "scene, w.Plane.X, w.Plane.Y, planeImage"),
	wrong(2, "drawn only with a drop", "should show the plane", "scene = picture.PlaceImage(planeImage, w.Plane.X, w.Plane.Y, scene)",
		"for range w.Drops { scene = picture.PlaceImage(planeImage, w.Plane.X, w.Plane.Y, scene) }"),
	wrong(2, "drawn at y, x", "x first and then y", "planeImage, w.Plane.X, w.Plane.Y", "planeImage, w.Plane.Y, w.Plane.X"),
	wrong(2, "drawn at a fixed place", "the x and y of w's plane", "planeImage, w.Plane.X, w.Plane.Y", "planeImage, 20, 40"),

	wrong(3, "moved copy thrown away", "gives that function a copy", "w.Plane = fly(w.Plane)", "fly(w.Plane)"),
	wrong(3, "always flies right", "take 4 away", "p.X -= 4", "p.X += 4"),
	wrong(3, "key moves the plane", "only the clock moves things", `w.Plane.Direction = "left" //`, `w.Plane.Direction, w.Plane.X = "left", w.Plane.X-4 //`),
	wrong(3, "fresh world", "fields that you leave out", "w.Plane = fly(w.Plane)", "w = World{Plane: fly(w.Plane)}"),
	wrong(3, "wraps only at exactly 600", "when x has passed 600", "p.X > Width", "p.X == Width"),
	wrong(3, "no wrap on the left", "below 0, add 600", "p.X += Width", "p.X = math.Mod(p.X, Width)"),
	wrong(3, "sticks at the side", "undoing the rule", "p.X > Width", "p.X >= Width", "p.X -= Width", "p.X = 0", "p.X < 0", "p.X <= 0"),
	wrong(3, "wraps at the height", "to 564,40", "p.X > Width", "p.X > Height", "p.X -= Width", "p.X = 0"),
	wrong(3, "flies once for each fire", "outside any loop", "w.Plane = fly(w.Plane)", "for range w.Fires { w.Plane = fly(w.Plane) }"),
	wrong(4, "the plane waits for the drops", "outside any loop", "w.Plane = fly(w.Plane)", "if len(w.Drops) == 0 { w.Plane = fly(w.Plane) }"),
	wrong(3, "bounces", "flying the same way", "p.X -= Width", `p.Direction = "left"`),

	wrong(4, "append to the old world", "append(slices.Clone(w.Drops), item)", "append(slices.Clone(w.Drops), ", "append(w.Drops, "),
	wrong(4, "one drop at a time", "keep those that are falling", "append(slices.Clone(w.Drops), ", "append([]Drop{}, "),
	wrong(4, "old drops changed", "w.Drops[0].Y was 100 before the call", "w.Drops = fall(w.Drops)", "for i := range w.Drops { w.Drops[i].Y += 4 }"),
	wrong(4, "range copy changed", "d is a copy", "w.Drops = fall(w.Drops)", "for _, d := range w.Drops { d.Y += 4 }"),
	wrong(4, "falls once for each fire", "outside any loop", "w.Drops = fall(w.Drops)", "for range w.Fires { w.Drops = fall(w.Drops) }"),
	wrong(4, "drops rise", "y grows downward", "d.Y + 4", "d.Y - 4"),
	wrong(4, "only one drop drawn", "loop over the drops", "scene = picture.PlaceImage(dropImage", "return picture.PlaceImage(dropImage"),
	wrong(4, "drops the color of the sky", "color must differ", "picture.Blue", "picture.SkyBlue"),

	wrong(4, "condition reversed", "still in the air", "d.Y <= Height", "d.Y > Height").madeIn(5),
	wrong(5, "width for height", "at most 400", "d.Y <= Height", "d.Y <= Width"),
	wrong(5, "removed at the ground", "should stay until", "d.Y <= Height", "d.Y <= 380"),
	wrong(5, "deleting skips the next", "the loop then skips it", "w.Drops = inTheAir(w.Drops)",
		"for i := 0; i < len(w.Drops); i++ { if w.Drops[i].Y > Height { w.Drops = slices.Delete(w.Drops, i, i+1) } }"),
	wrong(5, "deleting while ranging", "panicked at rules.go:", "w.Drops = inTheAir(w.Drops)",
		"for i := range w.Drops { if w.Drops[i].Y > Height { w.Drops = slices.Delete(w.Drops, i, i+1) } }"),

	wrong(6, "cases in the wrong order", "mind their order", "f.Intensity < 2", "f.Intensity < 11"),
	wrong(6, "a case that is never reached", "three sizes", "case f.Intensity < 5:", "case f.Intensity >= 2:"),
	wrong(6, "medium is the largest", "not be drawn larger", "Triangle(30,", "Triangle(70,"),
	wrong(6, "all sized as the first", "its own intensity", "fireImage(f), f.X", "fireImage(fires[0]), f.X"),
	wrong(6, "gap between ranges", "border between two of your ranges", "case f.Intensity < 5:", "case f.Intensity == 2: return picture.Image{}\ncase f.Intensity < 5:"),
	wrong(6, "negative size", "panicked at draw.go:", "Triangle(16,", "Triangle(16*(f.Intensity-1),"),

	wrong(7, "old fires changed", "w.Fires = slices.Clone(w.Fires)", "fires := slices.Clone(w.Fires)", "fires := w.Fires"),
	wrong(4, "differences for a distance", "can be negative", "math.Hypot(d.X-f.X, d.Y-f.Y)", "math.Max(d.X-f.X, d.Y-f.Y)").madeIn(7),
	wrong(7, "search gives up at the first fire", "only after the loop", "return i\n\t\t}", "return i } else if i > 0 { return -1 }"),
	wrong(7, "x alone", "more than 40 pixels", "math.Hypot(d.X-f.X, d.Y-f.Y)", "math.Abs(d.X-f.X)"),
	wrong(7, "differences that cancel", "more than 40 pixels", "math.Hypot(d.X-f.X, d.Y-f.Y)", "math.Abs(d.X-f.X+d.Y-f.Y)"),
	wrong(7, "a square", "gives a square", "math.Hypot(d.X-f.X, d.Y-f.Y)", "max(math.Abs(d.X-f.X), math.Abs(d.Y-f.Y))"),
	wrong(7, "a diamond", "sum of the two", "math.Hypot(d.X-f.X, d.Y-f.Y)", "math.Abs(d.X-f.X)+math.Abs(d.Y-f.Y)"),
	wrong(7, "anything below", "on any other", "math.Hypot(d.X-f.X, d.Y-f.Y)", "max(math.Abs(d.X-f.X), f.Y-d.Y)"),
	wrong(7, "an ellipse", "on any other", "math.Hypot(d.X-f.X, d.Y-f.Y)", "math.Hypot(d.X-f.X, 2*(d.Y-f.Y))"),
	wrong(7, "exact hits only", "at most 15", "<= 15", "== 0"),
	wrong(7, "no square root", "within a few pixels", "math.Hypot(d.X-f.X, d.Y-f.Y)", "math.Pow(d.X-f.X, 2)+math.Pow(d.Y-f.Y, 2)"),
	wrong(7, "a hit loses the plane", "fields that you leave out", "fires[i].Intensity--", "fires[i].Intensity--; w = World{Drops: w.Drops}"),
	wrong(7, "first fire never hit", "from index 0", "i >= 0", "i > 0"),
	wrong(7, "drop stays", "should be removed", "fires[i].Intensity--", "fires[i].Intensity--; missed = append(missed, d)"),
	wrong(7, "second hit lost", "by 2", "fires[i].Intensity--", "fires[i].Intensity = w.Fires[i].Intensity - 1"),
	wrong(7, "hits every fire", "only one of them", "fires[i].Intensity--", "for j := range fires { if firstHit(fires[j:j+1], d) == 0 { fires[j].Intensity-- } }"),
	wrong(4, "drops multiply", "once for every fire", "missed = append(missed, d)", "for range len(fires) + 1 { missed = append(missed, d) }").madeIn(7),

	wrong(8, "zero stays", "above 0", "f.Intensity > 0", "f.Intensity >= 0"),
	wrong(8, "only exactly zero goes", "past 0", "f.Intensity > 0", "f.Intensity != 0"),
	wrong(8, "weak fires go", "still burning", "f.Intensity > 0", "f.Intensity >= 1"),

	wrong(9, "waits for the drops", "whatever the drops are doing", "len(w.Fires) == 0", "len(w.Fires)+len(w.Drops) == 0"),
	wrong(9, "last picture panics", "a slice may be empty", "scene = drawFires(w.Fires, scene)", "_ = w.Fires[0]; scene = drawFires(w.Fires, scene)"),

	wrong(8, "hit fires grow", "hit and then grew", "f.Intensity == before[i].Intensity", "f.Intensity <= before[i].Intensity").madeIn(10),
	wrong(10, "grows after the dead have gone", "another one goes out", "grow(w.Fires, before)", "grow(stillBurning(w.Fires), before)"),
	wrong(10, "no limit", "no further", "min(f.Intensity+0.01, 10)", "f.Intensity + 0.01"),
	wrong(10, "grows too fast", "by 0.01", "+0.01", "+0.1"),
}
