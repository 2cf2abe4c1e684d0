// Package studio lends the picture library and the driver of world programs to
// learners' languages. One table binds the functions. A [Guest] is a program as Go
// sees it, and a [Stage] plays one.
//
// An engine that is given a lang.Load with Studio set takes orders, until there are none:
//
//	next               {"start":true}, {"call":F,"args":[…],"want":W}, {"text":N}, {"items":N}, {"visit":N}, {"retain":[N,…]} or null
//	return [VALUE]     ends an order, as fail does
//
// Meanwhile it may make the requests print and alive, and these:
//
//	use [LINE,NAME,ARG…]             calls a function of the table at once
//	make [[ID,LINE,NAME,ARG…],…]     calls many, and gives each result a number
//	forget                           gives up all those results
//
// One request for each shape would be far too slow. So a picture in a program is only
// the call that makes it, and the engine sends calls in batches, and again after forget.
package studio

import (
	"cmp"
	"fmt"
	"iter"
	"strings"
	"time"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/protocol"
	"example.com/kindling/picture"
)

// Guest is a learner's program, running in its engine. Give the engine Load, and pass
// its requests to Serve. The methods that run the program may be called only inside Do.
type Guest struct {
	// Load is for the engine.
	Load lang.Load
	// Files holds the pictures and sounds that the program can name.
	Files map[string]any
	// Print, if given, takes each line that the program prints.
	Print func(line string)
	// Vet, if given, sees each picture that the program makes, and returns "" or why it may not.
	Vet func(picture.Image) string
	// Patience, if given, is how long the engine may work on one order. Otherwise only its steps are limited.
	Patience time.Duration

	language *lang.Language
	program  *lang.Program
	made     map[int]any
	showing  showing
	current  Kept // the world that the program's variables belong to
	canPaint bool // its worker understands an unpainted reply

	resume  func() (string, bool)
	suspend func(order string) bool
	answer  any
	fault   *lang.Problem
	ordered time.Time
}

// Fault is what a Guest panics with when its program goes wrong.
type Fault struct{ lang.Problem }

// Task is what a language prepares a program of the studio for.
func Task() lang.Task { return lang.Task{Commands: commands(), Allowed: commands(), Studio: true} }

// NewGuest takes a program that was prepared for the Task.
func NewGuest(language *lang.Language, program *lang.Program) *Guest {
	return &Guest{Load: language.Load(program, Task()), language: language, program: program, made: map[int]any{}}
}

// Loaded takes the engine's answer to Load, and says why the program cannot run, if it cannot.
func (g *Guest) Loaded(answer lang.Loaded) *lang.Problem {
	if answer.Failure == nil {
		return nil
	}
	return new(g.program.Problem(*answer.Failure))
}

// Do sets the work that gives the engine its next orders. It runs bit by bit, inside Serve.
func (g *Guest) Do(work func()) {
	g.resume, _ = iter.Pull(func(yield func(string) bool) {
		g.suspend = yield
		work()
	})
}

// Unfinished says why the engine left in the middle of the work, if it did.
func (g *Guest) Unfinished() *lang.Problem {
	if g.resume == nil {
		return nil
	}
	return cmp.Or(g.fault, new(g.program.Problem(lang.Failure{Kind: lang.Crashed, Message: "it left its work"})))
}

// Try runs work, and returns the problem if that panics with a Fault.
func Try(work func()) (problem *lang.Problem) {
	defer func() {
		cause := recover()
		if fault, ok := cause.(Fault); ok {
			problem = &fault.Problem
		} else if cause != nil {
			panic(cause)
		}
	}()
	work()
	return nil
}

// Serve answers one request of the engine.
func (g *Guest) Serve(request string) (reply string) {
	name, rest, _ := strings.Cut(request, " ")
	if name == protocol.Next {
		return "ok " + g.nextOrder()
	}
	var result any
	problem := Try(func() { result = g.serve(name, rest) })
	g.fault = cmp.Or(g.fault, problem)
	switch {
	case g.fault != nil, name == protocol.Alive && g.Patience > 0 && time.Since(g.ordered) > g.Patience:
		return protocol.Stop
	case result == nil:
		return "ok null"
	}
	if encoded, ok := result.(unpainted); ok {
		return "paint " + string(encoded)
	}
	return "ok " + game.JSON(result)
}

func (g *Guest) serve(name, rest string) any {
	args := g.read(rest)
	switch name {
	case "use":
		return g.apply(args.list())
	case "make":
		g.makeAll(args)
	case "forget":
		clear(g.made)
	case protocol.Return:
		g.answer = item[any](args.list(), 0)
	case protocol.Print:
		if g.Print != nil {
			g.Print(item[string](args.list(), 0))
		}
	case protocol.Fail:
		g.fail(rest)
	}
	return nil
}

func (g *Guest) fail(report string) {
	var failure [1]lang.Failure
	if err := game.Decode([]byte(report), &failure); err != nil {
		failure[0] = lang.Failure{Kind: lang.Crashed, Message: err.Error()}
	}
	problem := g.program.Problem(failure[0])
	if failure[0].Kind == lang.Stopped {
		problem.Text = fmt.Sprintf("the program never finished, or is too slow. It was stopped after %v seconds; look for a loop that cannot end.", g.Patience.Seconds())
	}
	panic(Fault{problem})
}

func (g *Guest) nextOrder() string {
	if g.resume == nil {
		return "null"
	}
	order, more := g.resume()
	if !more {
		g.resume = nil
		return "null"
	}
	return order
}

// order has the engine carry out an order, and returns its answer.
func (g *Guest) order(fields map[string]any) any {
	g.answer, g.fault, g.ordered = nil, nil, time.Now()
	g.suspend(game.JSON(fields))
	if g.fault != nil {
		g.current = Kept{} // It may have changed some of them.
		panic(Fault{*g.fault})
	}
	return g.answer
}

// Start runs the program's top level.
func (g *Guest) Start() { g.order(map[string]any{"start": true}) }

// Want says in which form a function's result is to come back.
type Want string

// The forms of a result.
const (
	AsData  Want = "data"  // nil, bool, float64, string, a value of the library, Function, Other, or []any or map[string]any of them
	AsTruth Want = "truth" // a bool
	AsKept  Want = "kept"  // a Kept, or nil if the function returned nothing
	AsEach  Want = "each"  // a []any of Kept if the function returned a list, and otherwise as AsData
)

// Call runs one of the program's functions. Its arguments are plain data, Kept values, and lists of them.
// If no top-level function has the Name, it panics with a Fault on no line.
func (g *Guest) Call(f Function, want Want, args ...any) any {
	return g.order(map[string]any{"call": f, "args": append([]any{}, args...), "want": want})
}

// Text writes a kept value as the language would, with a line for each of its parts.
func (g *Guest) Text(k Kept) string {
	text, _ := g.order(map[string]any{"text": k.Number}).(string)
	return text
}

// Items returns the items of a kept list, as AsEach does.
func (g *Guest) Items(k Kept) any { return g.order(map[string]any{"items": k.Number}) }

// visit puts the variables of a game back as they were in one of its worlds.
func (g *Guest) visit(w Kept) {
	if w != g.current {
		g.order(map[string]any{"visit": w.Number})
		g.current = w
	}
}

// Retain lets the engine drop all kept values but those with these numbers.
func (g *Guest) Retain(numbers []int) { g.order(map[string]any{"retain": numbers}) }

// blame panics with a Fault.
func blame(line int, format string, args ...any) {
	panic(Fault{lang.Problem{Line: line, Text: fmt.Sprintf(format, args...)}})
}
