package labcheck

import (
	"fmt"
	"image"
	"path"
	"runtime"
	"strings"

	"example.com/kindling/internal/draw/inspect"
	"example.com/kindling/picture"
	"example.com/kindling/world"
)

// learner is a Game without its types. It remembers its latest call, which a failure then shows.
type learner struct {
	*Wording

	planeBack   func(plane) plane // through a constructor and out of its accessor
	fireBack    func(fire) fire
	dropBack    func(drop) drop
	newWorld    func(facts) any
	worldParts  func(any) facts
	startWorld  func() any
	examples    func() []any
	drawWorld   func(any) picture.Image
	processKeys func(any, world.Key) any
	updateWorld func(any) any
	gameOver    func(any) bool
	sketch      func(picture.Image, image.Rectangle) *image.RGBA // an area of one of the last two that drawWorld returned

	latest call
}

// call is one use of a learner's function, in words.
type call struct {
	text       string
	given, got any
}

// moment is a learner's world and the facts of it.
type moment struct {
	world any
	facts
}

// failure is a message for the learner. A check panics with it, and so needs no error handling.
type failure string

func (f failure) Error() string { return string(f) }

func (l *learner) check(step int) error {
	if step < 1 || step > len(steps) {
		return fmt.Errorf("the steps go from 1 to %d, and there is no step %d", len(steps), step)
	}
	if step > 1 && l.try(checkParts) != nil {
		return failure("This step cannot be checked until the constructors and accessors of step 1 work.")
	}
	return l.try(steps[step-1])
}

func (l *learner) try(check func(*learner)) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case failure:
			err = cause
		case Mistake:
			err = l.failure(cause.What, cause.Hint)
		default:
			err = l.panicked(panicPlace(), fmt.Sprint(cause))
		}
	}()
	check(l)
	return nil
}

func (l *learner) panicked(place, cause string) failure {
	return l.failure(fmt.Sprintf("Your code panicked%s: %s", place, cause), panicHint(cause))
}

// want ends the check unless ok. It says what should have happened, what did, and what to try.
func (l *learner) want(ok bool, should, hint string) {
	if !ok {
		panic(l.failure(l.respell(should), hint))
	}
}

func (l *learner) failure(should, hint string) failure {
	row := func(label string, value any) string {
		if value == nil || value == "" {
			return ""
		}
		return fmt.Sprintf("  %-7s%s\n", l.respell(label), strings.ReplaceAll(l.respell(fmt.Sprint(value)), "\n", "\n         "))
	}
	text := l.wrap(should) + "\n\n"
	if rows := row("call:", l.latest.text) + row("w is:", l.latest.given) + row("got:", l.latest.got); rows != "" {
		text += rows + "\n"
	}
	return failure(text + l.wrap("Hint: "+l.respell(hint)))
}

// panicPlace names the learner's innermost line. The panic's stack must still stand.
func panicPlace() string {
	callers := make([]uintptr, 64)
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers)])
	var inner []runtime.Frame // the calls made by this package, innermost first
	for panicking, more := false, true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if panicking && strings.HasPrefix(frame.Function, "example.com/kindling/internal/learn/labcheck.") {
			break
		}
		if panicking {
			inner = append(inner, frame)
		}
		panicking = panicking || frame.Function == "runtime.gopanic"
	}
	for _, frame := range inner {
		// The outermost of them is the learner's, which gives the learner's folder.
		if path.Dir(frame.File) == path.Dir(inner[len(inner)-1].File) {
			return fmt.Sprintf(" at %s:%d", path.Base(frame.File), frame.Line)
		}
	}
	return ""
}

func panicHint(cause string) string {
	if strings.Contains(cause, "out of range") {
		return "a slice may be empty, and one that you shorten inside a loop has fewer elements than when the loop began. " +
			"Range over the old slice, and append what you keep to a new one."
	}
	return "go to that line, and work out its values by hand for the call above."
}

func (l *learner) make(f facts) moment {
	l.latest = call{text: "NewWorld"}
	return moment{l.newWorld(f), f}
}

func (l *learner) read(w any) moment {
	m := moment{w, l.worldParts(w)}
	l.latest.got = m.facts
	return m
}

// use calls a handler, which must leave the world that it is given as it was.
func (l *learner) use(name, arguments string, m moment, handler func()) {
	l.latest = call{text: name + "(" + arguments + ")", given: m.facts}
	if complaint := inspect.Watch(name, m.world, handler); complaint != "" {
		panic(failure(complaint))
	}
}

func (l *learner) tick(m moment) moment {
	var next any
	l.use("UpdateWorld", "w", m, func() { next = l.updateWorld(m.world) })
	return l.read(next)
}

func (l *learner) press(m moment, key world.Key) moment {
	var next any
	l.use("ProcessKeys", fmt.Sprintf("w, %q", key), m, func() { next = l.processKeys(m.world, key) })
	return l.read(next)
}

func (l *learner) over(m moment) (over bool) {
	l.use("GameOver", "w", m, func() { over = l.gameOver(m.world) })
	l.latest.got = over
	return over
}

func (l *learner) draw(m moment) (img picture.Image) {
	l.use("DrawWorld", "w", m, func() { img = l.drawWorld(m.world) })
	l.latest.got = "a " + img.String()
	l.want(near(img.Width(), width) && near(img.Height(), height),
		"DrawWorld should return a picture 600 wide and 400 high.",
		"picture.PlaceImage(image, x, y, scene) has the size of its last argument. Put the small image first and the scene last.")
	l.latest.got = nil
	return img
}
