// Package worldtest helps to test a program with no screen. It compares
// pictures by their pixels, and catches a handler that changes the world it was given.
package worldtest

import (
	"fmt"
	"strings"
	"testing"

	"example.com/kindling/internal/inspect"
	"example.com/kindling/world"
)

// CheckHandler calls a function on a world and returns its result. The test
// fails, with an explanation, if the function changed the world that it was
// given. The name is used in that explanation.
func CheckHandler[W, R any](t testing.TB, name string, w W, handler func(W) R) R {
	t.Helper()
	result, complaint := watch(name, w, handler)
	if complaint != "" {
		t.Error(complaint)
	}
	return result
}

// CheckProgram replays a script and returns the last world, as Replay does. It
// draws every world, and checks each of the program's functions as [CheckHandler] does.
func CheckProgram[W any](t testing.TB, p world.Program[W], script world.Script) W {
	t.Helper()
	events, err := script.Events()
	if err != nil {
		t.Error(err)
		return p.Start
	}
	var complaint string
	p.OnTick = watched("OnTick", p.OnTick, &complaint)
	p.OnKey = watchedWith("OnKey", p.OnKey, &complaint)
	p.OnRelease = watchedWith("OnRelease", p.OnRelease, &complaint)
	p.OnMouse = watchedWith("OnMouse", p.OnMouse, &complaint)
	p.Draw = watched("Draw", p.Draw, &complaint)
	p.LastPicture = watched("LastPicture", p.LastPicture, &complaint)
	p.StopWhen = watched("StopWhen", p.StopWhen, &complaint)

	s := p.Begin()
	history := world.NewHistory(s)
	p.Picture(s)
	for e := range events {
		if complaint != "" || p.Stopped(s) {
			break
		}
		s = p.Step(s, e)
		history.Add(e, s)
		p.Picture(s)
	}
	if so := history.Script(history.Len() - 1); complaint != "" && so != "" {
		t.Errorf("%s\n\nThe events up to then: %s", complaint, so)
	} else if complaint != "" {
		t.Error(complaint)
	}
	return s.World
}

// watched returns a handler that also keeps the first complaint.
func watched[W, R any](name string, handler func(W) R, first *string) func(W) R {
	if handler == nil {
		return nil
	}
	return func(w W) R {
		result, complaint := watch("Your "+name+" function", w, handler)
		if *first == "" {
			*first = complaint
		}
		return result
	}
}

func watchedWith[W, E any](name string, handler func(W, E) W, first *string) func(W, E) W {
	if handler == nil {
		return nil
	}
	return func(w W, e E) W { return watched(name, func(w W) W { return handler(w, e) }, first)(w) }
}

func watch[W, R any](name string, w W, handler func(W) R) (result R, complaint string) {
	before := inspect.Take(w)
	result = handler(w)
	if change, found := before.Changed(inspect.Take(w)); found {
		complaint = explain(name, change)
	}
	return result, complaint
}

func explain(name string, c inspect.Change) string {
	what := fmt.Sprintf("w%s was %s before the call, and is %s after it.", c.Path, c.Was, c.Now)
	if c.Via == inspect.Spare {
		what = "It wrote just past the end of w" + c.Holder + ", which is what append does."
	}
	return name + " changed the world that it was given.\n" + what + "\n\n" + strings.ReplaceAll(advice[c.Via], "HOLDER", "w"+c.Holder) +
		"\n\nThe old world has to stay as it was, so that tests and going back in time can use it again."
}

var advice = map[inspect.Via]string{
	inspect.Slice: `Your function gets a copy of the world, but a copy of a slice shares its
elements with the original. Changing one changes both, and so do
slices.Delete, slices.DeleteFunc and sorting. Build a new slice, or begin with

	HOLDER = slices.Clone(HOLDER)`,
	inspect.Spare: `A slice can have spare room at its end, which all its copies share. Two worlds
made from the same one would overwrite each other there. Append to a copy:

	HOLDER = append(slices.Clone(HOLDER), item)`,
	inspect.Map: `Your function gets a copy of the world, but a copy of a map shares its entries
with the original. Changing one changes both. Begin with

	HOLDER = maps.Clone(HOLDER)`,
	inspect.Pointer: `HOLDER is a pointer, so the old world and the new one point to the same value.
Keep the value itself in the world, with no *, and Go will copy it for you.`,
}
