package labexam

import (
	"slices"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn/labcheck"
	"example.com/kindling/internal/learn/lang"
)

// A dialect is how the lab speaks to the learners of one language.
type dialect struct {
	labcheck.Wording
	spell    func(name string) string
	terms    []string // pairs of Go's word and the language's
	list     string
	together string // how a function returns several values
}

// Languages lists those that the lab can be done in.
func Languages() []string { return []string{"javascript", "python"} }

// LanguageTitles names those languages for a message, with "and" or "or" between them.
func LanguageTitles(conjunction string) string { return "Python " + conjunction + " JavaScript" }

func functions() []function {
	return []function{
		newPlane, newFire, newDrop, newWorld, planeParts, fireParts, dropParts, worldParts,
		startWorld, examples, drawWorld, processKeys, updateWorld, gameOver,
	}
}

func dialectOf(language *lang.Language) *dialect {
	d := javaScript()
	if language.ID == "python" {
		d = python()
	}
	d.spell = language.Name
	terms := slices.Concat(d.terms, []string{
		"picture.PlaceImage", d.spell("placeImage"), "thatImage", "image", "scene = ", "sky = ", ", scene)", ", sky)",
		"(w)", "(world)", "(w,", "(world,", "w is:", "world:", "with w ", "with a world ", "w's", "the world's", "return w ", "return the world ",
	})
	for _, f := range functions() {
		terms = append(terms, game.Capital(f.name), d.spell(f.name))
	}
	d.Terms = strings.NewReplacer(terms...)
	return d
}

// inEither has the hints that read the same in both languages, once their terms are respelled.
func inEither() labcheck.Wording {
	return labcheck.Wording{
		FireData:  "a fire must remember x, y and intensity. NewFire puts them in, and FireParts returns them in the same order.",
		DropData:  "a drop must remember x and y. NewDrop puts them in, and DropParts returns them in the same order.",
		WorldData: "a world must remember one plane, a slice of fires and a slice of drops. NewWorld puts them in, and WorldParts returns them in the same order.",
		Fraction:  "Do not round it.",
		FireList:  "a slice of fires is written like this: [NewFire(100, 380, 3), NewFire(250, 380, 2)].",
		EmptyList: "[] is a slice with nothing in it.",
		KeepTheRest: "begin with the world that you were given, change only the part that should change, and return it. " +
			"If you build a new world, give it the other parts of the old one.",
		KeepThePlane: "the new x must go into the plane, and the plane into the world that UpdateWorld returns. Changing a variable that holds a copy of x moves nothing.",
		DownKey:      `when the key is "down", make a drop from the plane's x and y with NewDrop, and append it to the world's drops.`,
		KeepTheDrops: "loop over the drops, and give each a larger y. If you make a new slice of lower drops, put it in the world that you return.",
		ChooseImage:  "write a function from a fire to its image. In it, if and else choose small, medium or large by the intensity. The first condition that holds wins, so mind their order.",
		LastChoice:   "End your choice with a plain else.",
		KeepTheHit:   "The lower intensity must go into the fire that is in the world: changing a variable that holds a copy of it does nothing.",
		WasHit:       "Before the hits, note each intensity in a slice of numbers, and compare afterwards. Keeping the old fires will not do: they change with the new ones.",
	}
}

func python() *dialect {
	d := &dialect{
		Wording: inEither(), list: "a list", together: "put commas between them, as in return x, y.",
		terms: []string{"slice", "list", "math.Hypot", "math.hypot", "true", "True", "false", "False"},
	}
	d.PlaneData = `a plane must remember x, y and direction. NewPlane puts them in a dictionary, such as {"x": x, …}, and PlaneParts takes them out in the same order: return plane["x"], …`
	d.WrapLeft = "Each side needs its own if, unless you use x % 600."
	d.SteeringKeys = `write if key == "left": and elif key == "right":, in small letters. Each sets the plane's direction, with one = and not two.`
	return d
}

func javaScript() *dialect {
	d := &dialect{
		Wording: inEither(), list: "an array", together: "put them in square brackets, as in return [x, y].",
		terms: []string{
			"a slice", "an array", "slice", "array", "An append", "A push", "an append", "a push", "Append", "Push", "append", "push",
			"math.Hypot", "Math.hypot", "min(a, b)", "Math.min(a, b)", "len(s)", "s.length",
		},
	}
	d.PlaneData = "a plane must remember x, y and direction. NewPlane puts them in an object, such as { x: x, … }, and PlaneParts takes them out in the same order: return [plane.x, …]."
	d.WrapLeft = "A remainder will not do it alone: -2 % 600 is -2."
	d.SteeringKeys = `write if (key === "left") and if (key === "right"), in small letters. A condition needs ===, and setting the plane's direction needs one =.`
	d.KeepTheDrops += " Write for (const drop of drops): with \"in\" you get only their numbers."
	return d
}
