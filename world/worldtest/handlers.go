// Package worldtest helps to test a program with no screen. It compares
// pictures by their pixels, and catches a handler that changes the world it was given.
package worldtest

import (
	"testing"

	"example.com/kindling/internal/draw/inspect"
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
	complaint = inspect.Watch(name, w, func() { result = handler(w) })
	return result, complaint
}
