package studio

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/picture"
)

// mostMade bounds the memory of a loop that makes pictures for ever.
const mostMade = 500_000

// makeAll carries out a batch of calls. Each may use the results of those before it.
func (g *Guest) makeAll(batch *reader) {
	for next, more := batch.next(); more; next, more = batch.next() {
		call, _ := next.([]any)
		if len(g.made) == mostMade {
			blame(whole(call, 1), "the program made over half a million pictures at one go. Look for a loop that cannot end.")
		}
		result := g.apply(call[min(1, len(call)):])
		g.made[whole(call, 0)] = result
		if img, ok := result.(picture.Image); ok {
			g.showing.last = img
			g.vet(img, whole(call, 1))
		}
	}
}

func (g *Guest) vet(img picture.Image, line int) {
	if g.Vet == nil {
		return
	}
	if why := g.Vet(img); why != "" {
		blame(line, "%s", why)
	}
}

// apply takes a line, the name of a function of the table and its arguments, and returns the result.
func (g *Guest) apply(call []any) any {
	line, e := whole(call, 0), entriesByName()[item[string](call, 1)]
	if e == nil {
		blame(line, "there is no function %.60s.", item[string](call, 1))
	}
	u := use{g, e, line}
	return u.run(u.arrange(call[2:]))
}

// use is one call of a function of the table.
type use struct {
	*Guest
	entry *entry
	line  int
}

func (u use) refuse(format string, args ...any) {
	blame(u.line, "%s: %s", u.language.Name(u.entry.name), fmt.Sprintf(format, args...))
}

// arrange returns one argument for each parameter, in order.
func (u use) arrange(args []any) []any {
	params := u.entry.params
	byName := item[named](args, max(len(args)-1, 0))
	if byName != nil {
		args = args[:len(args)-1]
	}
	if last := len(params) - 1; u.entry.variadic && len(args) >= last && byName == nil {
		return append(args[:last:last], gather(args[last:]))
	}
	given := len(args) + len(byName)
	if len(args) > len(params) || given < u.entry.needed {
		blame(u.line, "%s takes %s, but got %d.", u.entry.signature(u.language), game.Count(len(params), "argument"), given)
	}
	if byName == nil && len(args) == len(params) {
		return args
	}
	placed := len(args)
	args = append(args, make([]any, len(params)-placed)...)
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		i := u.place(name)
		if i < placed {
			u.refuse("%s is given twice.", name)
		}
		args[i] = byName[name]
	}
	return args
}

// gather makes a list of the last arguments, unless they are one list already.
func gather(args []any) any {
	if list := item[[]any](args, 0); list != nil && len(args) == 1 {
		return list
	}
	return args
}

// place finds a parameter by its name, in either spelling.
func (u use) place(name string) int {
	i := slices.IndexFunc(u.entry.params, func(param string) bool { return lang.SnakeCase(param) == lang.SnakeCase(name) })
	if i >= 0 {
		return i
	}
	params := u.entry.spelledParams(u.language)
	if near := lang.Nearest(name, params); near != "" {
		u.refuse("there is no argument %.60s; did you mean %s?", name, near)
	}
	u.refuse("there is no argument %.60s. It has %s.", name, strings.Join(params, ", "))
	return i
}

func (u use) run(args []any) any {
	defer u.reword()
	if img, ok := u.placeQuickly(args); ok {
		return img
	}
	function := reflect.ValueOf(u.entry.do)
	if u.entry.readsOwn {
		return function.Call([]reflect.Value{reflect.ValueOf(u), reflect.ValueOf(args)})[0].Interface()
	}
	values := make([]reflect.Value, len(args))
	for i, arg := range args {
		values[i] = u.convert(u.entry.params[i], u.entry.types[i], arg)
	}
	if u.entry.variadic {
		return function.CallSlice(values)[0].Interface()
	}
	return function.Call(values)[0].Interface()
}

// placeQuickly spares reflection for the call that a game makes most: placeImage, with the right arguments.
func (u use) placeQuickly(args []any) (picture.Image, bool) {
	place, ok := u.entry.do.(func(picture.Image, float64, float64, picture.Image) picture.Image)
	if !ok {
		return picture.Image{}, false
	}
	front, hasFront := args[0].(picture.Image)
	x, hasX := args[1].(float64)
	y, hasY := args[2].(float64)
	back, hasBack := args[3].(picture.Image)
	if !hasFront || !hasX || !hasY || !hasBack {
		return picture.Image{}, false
	}
	return place(front, x, y, back), true
}

// reword turns the library's panic, such as "picture.Circle: radius must be…", into a Fault.
func (u use) reword() {
	switch cause := recover().(type) {
	case nil:
	case error:
		_, complaint, _ := strings.Cut(cause.Error(), ": ")
		subject, rest, _ := strings.Cut(complaint, " ")
		u.refuse("%s %s.", u.language.Name(subject), rest)
	default:
		panic(cause)
	}
}
