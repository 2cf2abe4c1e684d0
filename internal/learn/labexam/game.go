package labexam

import (
	"fmt"

	"example.com/kindling/internal/learn/labcheck"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/studio"
	"example.com/kindling/picture"
	"example.com/kindling/world"
)

// data is a plane, a fire, a drop or a world, in whatever form the learner has chosen. It stays in the engine.
type data = studio.Kept

// A function is one that the lab asks for. Its names are spelled as in JavaScript.
type function struct {
	name, params string
	returns      string // follows "should return"
	reads        bool   // it takes apart what another function has made
}

var (
	newPlane    = function{name: "newPlane", params: "x, y, direction", returns: "a plane"}
	newFire     = function{name: "newFire", params: "x, y, intensity", returns: "a fire"}
	newDrop     = function{name: "newDrop", params: "x, y", returns: "a drop"}
	newWorld    = function{name: "newWorld", params: "plane, fires, drops", returns: "a world"}
	planeParts  = function{"planeParts", "plane", "two numbers and a string: x, y and direction", true}
	fireParts   = function{"fireParts", "fire", "three numbers: x, y and intensity", true}
	dropParts   = function{"dropParts", "drop", "two numbers: x and y", true}
	worldParts  = function{"worldParts", "world", "three things: the plane, all the fires and all the drops", true}
	startWorld  = function{name: "startWorld", returns: "a world"}
	examples    = function{name: "examples", returns: "some worlds, in square brackets"}
	drawWorld   = function{name: "drawWorld", params: "world", returns: "a picture"}
	processKeys = function{name: "processKeys", params: "world, key", returns: "the next world"}
	updateWorld = function{name: "updateWorld", params: "world", returns: "the next world"}
	gameOver    = function{name: "gameOver", params: "world"}
)

// game binds the program's functions to the checks.
func (e *Exam) game() labcheck.Game[data, data, data, data] {
	return labcheck.Game[data, data, data, data]{
		NewPlane: func(x, y float64, direction string) data { return e.make(newPlane, x, y, direction) },
		NewFire:  func(x, y, intensity float64) data { return e.make(newFire, x, y, intensity) },
		NewDrop:  func(x, y float64) data { return e.make(newDrop, x, y) },
		NewWorld: func(plane data, fires, drops []data) data { return e.make(newWorld, plane, fires, drops) },

		PlaneParts: func(plane data) (x, y float64, direction string) {
			e.unpack(planeParts, studio.AsData, plane, &x, &y, &direction)
			return x, y, direction
		},
		FireParts: func(fire data) (x, y, intensity float64) {
			e.unpack(fireParts, studio.AsData, fire, &x, &y, &intensity)
			return x, y, intensity
		},
		DropParts: func(drop data) (x, y float64) {
			e.unpack(dropParts, studio.AsData, drop, &x, &y)
			return x, y
		},
		WorldParts: func(w data) (data, []data, []data) {
			var plane, fires, drops data
			e.unpack(worldParts, studio.AsEach, w, &plane, &fires, &drops)
			return plane, e.items(fires, "fires"), e.items(drops, "drops")
		},

		StartWorld:  func() data { return e.make(startWorld) },
		Examples:    e.examples,
		DrawWorld:   func(w data) picture.Image { return result[picture.Image](e, drawWorld, studio.AsData, w) },
		ProcessKeys: func(w data, key world.Key) data { return e.make(processKeys, w, key) },
		UpdateWorld: func(w data) data { return e.make(updateWorld, w) },
		GameOver:    func(w data) bool { return result[bool](e, gameOver, studio.AsTruth, w) },
	}
}

func (e *Exam) call(f function, want studio.Want, args ...any) any {
	return e.ask(f, func() any { return e.guest.Call(studio.Function{Name: e.dialect.spell(f.name)}, want, args...) })
}

// ask gives the engine an order that concerns f, and ends the check if the program goes wrong.
func (e *Exam) ask(f function, order func() any) (answer any) {
	fault := studio.Try(func() { answer = order() })
	if fault == nil {
		return answer
	}
	problem, name := e.blame(*fault), e.dialect.spell(f.name)
	mistake := labcheck.Mistake{What: problem.String(), Hint: "go to that line, and work out its values by hand for the call above."}
	switch {
	case e.failure.Kind == lang.NoFunction:
		mistake = labcheck.Mistake{What: "There is no function " + name + ".", Hint: f.heading(name)}
	case e.result.Endless:
		mistake.Hint = "look for a loop that cannot end: its condition never changes, or it adds to the very things that it goes through."
	case problem.Fatal:
		mistake.Hint = "look at what " + name + " does for the call above."
	case problem.Line == 0:
		mistake.Hint = f.heading(name)
	case f.reads:
		mistake.Hint = shapeHint(name)
	}
	panic(mistake)
}

func (f function) heading(name string) string {
	return fmt.Sprintf("the checks call %s(%s), so keep its first line as it was in the starter.", name, f.params)
}

func shapeHint(name string) string {
	return name + " is given data from the call above. Check that all your functions agree on the shape of that data, and on how its names are spelled."
}

func (e *Exam) refuse(f function, got any, hint string) {
	returned := e.guest.Describe(got)
	if got == nil {
		returned, hint = "nothing", "each way through the function must end in return."
	}
	panic(labcheck.Mistake{What: fmt.Sprintf("%s should return %s, but it returned %s.", e.dialect.spell(f.name), f.returns, returned), Hint: hint})
}

func result[T any](e *Exam, f function, want studio.Want, args ...any) T {
	got := e.call(f, want, args...)
	value, ok := got.(T)
	if !ok {
		e.refuse(f, got, "look at what follows its return.")
	}
	return value
}

func (e *Exam) make(f function, args ...any) data { return result[data](e, f, studio.AsKept, args...) }

// unpack calls an accessor, and puts each of its results in one of the parts.
func (e *Exam) unpack(f function, want studio.Want, whole data, parts ...any) {
	got := e.call(f, want, whole)
	values, _ := got.([]any)
	if len(values) != len(parts) {
		e.refuse(f, got, e.dialect.together)
	}
	for i, value := range values {
		if !put[float64](parts[i], value) && !put[string](parts[i], value) && !put[data](parts[i], value) {
			e.refuse(f, got, shapeHint(e.dialect.spell(f.name)))
		}
	}
}

// put stores a value, if both it and the place are for a T.
func put[T any](place, value any) bool {
	to, fits := place.(*T)
	from, is := value.(T)
	if fits && is {
		*to = from
	}
	return fits && is
}

func (e *Exam) examples() []data {
	got := e.call(examples, studio.AsEach)
	worlds, ok := listOf(got)
	if !ok {
		e.refuse(examples, got, "put commas between them.")
	}
	return worlds[:min(len(worlds), mostItems)]
}

// mostItems is many more fires, drops or examples than any check needs.
const mostItems = 100

// items takes apart the fires or the drops of a world.
func (e *Exam) items(list data, plural string) []data {
	got := e.ask(worldParts, func() any { return e.guest.Items(list) })
	items, ok := listOf(got)
	if !ok {
		panic(labcheck.Mistake{
			What: fmt.Sprintf("The %s of a world should be %s, but they are %s.", plural, e.dialect.list, e.guest.Describe(got)),
			Hint: "a function that makes the new " + plural + " must end by returning them, and " + e.dialect.spell(worldParts.name) + " gives the plane, the fires and the drops in that order.",
		})
	}
	if len(items) > mostItems {
		panic(labcheck.Mistake{What: fmt.Sprintf("The world has come to hold %d %s.", len(items), plural), Hint: "keep each of them only once in a tick."})
	}
	return items
}

func listOf(value any) (items []data, ok bool) {
	list, ok := value.([]any)
	items = make([]data, len(list))
	for i := range list {
		ok = ok && put[data](&items[i], list[i])
	}
	return items, ok
}
