package labcheck

import "strings"

// Wording is what the checks say differently to learners of each language.
type Wording struct {
	// Terms respells the checks' messages, which are written for Go. It is nil for Go itself.
	Terms *strings.Replacer
	// Width is the longest line of a paragraph. With 0 a paragraph is one line.
	Width int

	// The hints that show code, or that explain a trap of the language.
	PlaneData, FireData, DropData, WorldData string
	Fraction                                 string // an intensity has lost it
	FireList, EmptyList                      string // how to write them
	KeepTheRest                              string // of the world
	KeepThePlane                             string // that has been moved
	WrapLeft                                 string
	SteeringKeys, DownKey                    string
	KeepTheDrops                             string // that have been moved
	ChooseImage, LastChoice                  string // for a fire
	KeepTheHit                               string
	WasHit                                   string
}

var forGo = Wording{
	Width: 70, // for a terminal, after the indent that "go test" adds

	PlaneData: "in world.go, give type Plane a field for each thing that it must remember: x, y and direction. " +
		"NewPlane puts its arguments in those fields, and PlaneParts returns them in the same order.",
	FireData:  "a Fire needs fields for x, y and intensity. NewFire fills them in, and FireParts returns them in the same order.",
	DropData:  "a Drop needs fields for x and y. NewDrop fills them in, and DropParts returns them in the same order.",
	WorldData: `a World holds one Plane, any number of fires and any number of drops. For "any number of", Go has slices: []Fire and []Drop.`,
	Fraction:  "Keep it in a float64, not an int.",
	FireList:  "a slice is written like this: []Fire{NewFire(100, 380, 3), NewFire(250, 380, 2)}.",
	EmptyList: "nil is a slice with nothing in it.",
	KeepTheRest: "begin with the world that you were given, change only the part that should change, and return it. " +
		"A World that you build afresh has nothing in the fields that you leave out.",
	KeepThePlane: "write a function from a Plane to the next Plane. Go gives that function a copy, so UpdateWorld has to put the result in the world that it returns.",
	WrapLeft:     "A remainder will not do it alone: that of -2 and 600 is -2.",
	SteeringKeys: "switch on the key, with a case for world.KeyLeft and one for world.KeyRight. Each sets the direction of the plane in the world that you return.",
	DownKey:      "add a case for world.KeyDown. It makes a Drop from the plane's x and y, and appends it to a copy of the world's drops.",
	KeepTheDrops: "make a new slice, append a lower copy of each drop to it, and put that slice in the world that you return. " +
		`In "for _, d := range drops", d is a copy: changing it alone changes no drop.`,
	ChooseImage: "write a function from a Fire to its image. In it, a switch on the intensity chooses small, medium or large. The first case that is true wins, so mind their order.",
	LastChoice:  "End your switch with a default case.",
	KeepTheHit:  `Lower the intensity in the slice that you return: in "for _, f := range fires", f is a copy.`,
	WasHit:      "Compare its intensity after the hits with its intensity before them.",
}

func (w *Wording) respell(text string) string {
	if w.Terms == nil {
		return text
	}
	return w.Terms.Replace(text)
}

// wrap breaks a paragraph into lines.
func (w *Wording) wrap(paragraph string) string {
	if w.Width == 0 {
		return paragraph
	}
	var text strings.Builder
	column := 0
	for word := range strings.FieldsSeq(paragraph) {
		if column > 0 && column+len(word) >= w.Width {
			text.WriteByte('\n')
			column = 0
		} else if column > 0 {
			text.WriteByte(' ')
			column++
		}
		text.WriteString(word)
		column += len(word)
	}
	return text.String()
}
