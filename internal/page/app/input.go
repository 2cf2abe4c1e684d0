package app

import (
	"encoding/json"

	"example.com/kindling/grid"
	"example.com/kindling/internal/page/bridge"
	"example.com/kindling/internal/page/session"
	"example.com/kindling/world"
)

// addInput adds the functions that pass on what the player does.
func (a *App) addInput() {
	s := a.session
	bridge.Handle(a.Table, "key", func(e session.KeyEvent) (any, error) { return s.Key(e), nil })
	bridge.Handle(a.Table, "press", func(p struct {
		Key    world.Key
		Repeat bool
	}) (any, error) {
		s.Press(p.Key, p.Repeat)
		return nil, nil
	})
	bridge.Handle(a.Table, "release", func(key world.Key) (any, error) { s.Release(key); return nil, nil })
	bridge.Handle(a.Table, "swipe", func(d grid.Direction) (any, error) { s.Swipe(d); return nil, nil })
	bridge.Handle(a.Table, "click", func(id string) (any, error) { s.Click(id); return nil, nil })
	bridge.Handle(a.Table, "reply", func(answer string) (any, error) { return nil, s.Reply(answer) })
	bridge.Handle(a.Table, "calm", func(calm bool) (any, error) { s.SetCalm(calm); return nil, nil })
	bridge.Handle(a.Table, "open", func(o struct {
		session.Address
		Resume bool
	}) (any, error) {
		return nil, s.Open(o.Address, o.Resume)
	})
	a.Do("tap", s.Tap)
	a.Do("blur", s.ReleaseKeys)
	a.Do("hide", s.Hide)
	a.Do("cancelPrompt", s.CancelPrompt)

	a.Get("functions", func() any { return s.FunctionNames() })
	bridge.Handle(a.Table, "console", func(call struct {
		Name string
		Args []json.RawMessage
	}) (any, error) {
		return s.Call(call.Name, call.Args)
	})
}
