package studio

import (
	"maps"
	"slices"
	"strings"

	"example.com/kindling/picture"
	"example.com/kindling/sound"
	"example.com/kindling/world"
)

// showing is what a program's top level asked to have shown.
type showing struct {
	program *world.Program[Kept]
	shown   picture.Image // by show
	last    picture.Image // the last that it made, which stands in if it asked for nothing
}

// Program returns what the top level gave to bigBang. Without that it is a still picture, and played is false.
// Its functions may be called only inside Do.
func (g *Guest) Program() (program world.Program[Kept], played bool) {
	if g.showing.program != nil {
		return *g.showing.program, true
	}
	img := g.showing.shown
	if img.Width() == 0 {
		img = g.showing.last
	}
	return world.Program[Kept]{Draw: func(Kept) picture.Image { return img }}, false
}

func show(u use, args []any) any {
	img := argument[picture.Image](u, args, "picture")
	if before := u.showing.shown; before.Width() > 0 {
		const gap = 8
		img = picture.Above(before, picture.Scene(0, gap, picture.Transparent), img)
	}
	u.showing.shown = img
	return nil
}

// fileOf finds a file of one kind by its name, in any case.
func fileOf[T any](u use, name, noun string) (none T) {
	var others []string
	for _, other := range slices.Sorted(maps.Keys(u.Files)) {
		content, ok := u.Files[other].(T)
		if ok && strings.EqualFold(other, name) {
			return content
		}
		if ok {
			others = append(others, other)
		}
	}
	advice := "Drop the file on the studio."
	if len(others) > 0 {
		advice = "It has " + strings.Join(others, ", ") + "."
	}
	u.refuse("this project has no %s called %.60q. %s", noun, name, advice)
	return none
}

func sprite(u use, args []any) picture.Image {
	return fileOf[picture.Image](u, argument[string](u, args, "name"), "picture")
}

func recording(u use, args []any) sound.Sound {
	return fileOf[sound.Sound](u, argument[string](u, args, "name"), "sound")
}

const effectNames = `"click", "coin", "jump", "hit", "splash", "boom", "win" or "lose"`

func effect(u use, args []any) sound.Sound {
	s, found := sound.Named(argument[string](u, args, "name"))
	if !found {
		u.refuse("name must be %s, but it is %s.", effectNames, u.Describe(args[0]))
	}
	return s
}

func bigBang(u use, args []any) any {
	if u.showing.program != nil {
		u.refuse("a program can start only one game. To begin again, return the first world from a handler.")
	}
	start, ok := args[0].(Kept)
	if !ok {
		u.refuse("start must be the first world, but it is %s.", u.Describe(args[0]))
	}
	handlerOf := func(role, params string) handler {
		return handler{u.Guest, argument[Function](u, args, role), role, params}
	}
	u.showing.program = &world.Program[Kept]{
		Start:       start,
		Draw:        handlerOf("toDraw", "world").drawing(),
		OnTick:      handlerOf("onTick", "world").ticking(),
		OnKey:       handlerOf("onKey", "world, key").keying(),
		OnRelease:   handlerOf("onRelease", "world, key").keying(),
		OnMouse:     handlerOf("onMouse", "world, x, y, action").pointing(),
		StopWhen:    handlerOf("stopWhen", "world").asking(),
		LastPicture: handlerOf("lastPicture", "world").drawing(),
		Sound:       handlerOf("sound", "before, after").sounding(),
		Keep:        world.Keeper[Kept]{Save: handlerOf("save", "world").saving(), Load: handlerOf("load", "world, saved").loading()},
		Rate:        rateOf(u, args),
		Title:       argument[string](u, args, "title"),
		Help:        argument[string](u, args, "help"),
		Buttons:     buttonsOf(u, args),
	}
	return nil
}

func rateOf(u use, args []any) float64 {
	const fastest = 1000
	rate := argument[float64](u, args, "rate")
	if rate < 0 || rate > fastest {
		u.refuse("rate must be from 0 to %d ticks a second, but it is %s.", fastest, u.Describe(rate))
	}
	return rate
}

func buttonsOf(u use, args []any) (keys []world.Key) {
	for _, key := range argument[[]string](u, args, "buttons") {
		if _, err := world.Script("press " + key).Events(); err != nil {
			u.refuse(`each of the buttons must be one character or a key such as "space", but one is %s.`, u.Describe(key))
		}
		keys = append(keys, world.Key(key))
	}
	return keys
}
