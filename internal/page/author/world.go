package author

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn/vary"
	"example.com/kindling/internal/page/editor"
)

// world is one of the worlds that an exercise lists.
type world struct {
	fields object
	start  game.World // as the fields have it
	board  editor.Board
	goal   goal

	layout  game.Layout // zero if its game cannot vary
	rules   []vary.Rule
	plan    *vary.Plan // nil if a rule is wrong
	problem *vary.RuleError
}

// world returns the one that is being drawn, or nil if the exercise has none that can be.
func (d *Desk) world() *world {
	s := d.current()
	if s == nil || !s.canBeDrawn() || len(s.Worlds) == 0 {
		return nil
	}
	i := d.worldIndex()
	if _, read := s.worlds[i]; !read {
		s.worlds[i] = s.readWorld(objectOf(s.Worlds[i]))
	}
	return s.worlds[i]
}

func (d *Desk) worldIndex() int { return within(d.place().World, len(d.current().Worlds)) }

func (s *sheet) readWorld(fields object) *world {
	start, err := s.game.Load(fields.with(changes{"goal": nil}))
	if err != nil {
		return nil // The verdict says why.
	}
	w := &world{fields: fields, start: start, goal: s.goalOf(fields)}
	if aim := s.game.Teaching.Aim; aim != nil && len(w.goal.drawn) > 0 {
		start = aim(start, w.goal.drawn)
	}
	w.board, _ = editor.NewBoard(s.GameID, start, "", "")
	if varying, ok := start.(game.Varying); ok {
		_ = json.Unmarshal(fields["vary"], &w.rules) // Likewise.
		w.layout = varying.Layout()
		w.plan, err = vary.Read(start, []byte(game.JSON(w.rules)))
		w.problem, _ = errors.AsType[*vary.RuleError](err)
	}
	return w
}

// Board returns the world that is being drawn, or nil while the levels show.
func (d *Desk) Board() *editor.Board {
	if !d.place().Writing || d.world() == nil {
		return nil
	}
	return &d.world().board
}

// stateOf writes a world as an exercise lists it, less its goal.
func stateOf(g *game.Game, w game.World) object {
	state := editor.Written(g, w)
	delete(state, "game")
	delete(state, "goal")
	return state
}

// Redraw replaces the world that is being drawn. A par that it states is proved afresh, where the game can do that.
func (d *Desk) Redraw(drawing game.Drawing) {
	s, w, start := d.current(), d.world(), drawing.Begin()
	g, rules := w.goal, w.rules
	if aimed := s.game.Teaching.Aimed; aimed != nil {
		g.drawn = aimed(start)
	}
	if varying, ok := start.(game.Varying); ok {
		rules = refitted(rules, w.layout, varying.Layout())
	}
	c := changes{"goal": s.ownGoal(g), "vary": unlessEmpty(rules)}
	for _, field := range []string{"name", "note", "hint", "args"} {
		c[field] = w.fields[field]
	}
	if len(g.drawn)+len(w.goal.drawn) == 0 {
		c["goal"] = w.fields["goal"]
	}
	state := w.redrawn(s.game, start)
	if w.par() > 0 {
		c["par"] = cmp.Or(s.provedPar(state, g), w.par())
	}
	d.setWorlds(replaced(s.Worlds, d.worldIndex(), state.with(c)), changes{})
}

// redrawn returns the state after an edit. What no drawing shows, such as keys in hand, stays as it was.
func (w *world) redrawn(g *game.Game, start game.World) object {
	state, shown := stateOf(g, start), stateOf(g, w.board.World())
	for field, value := range stateOf(g, w.start) {
		if bytes.Equal(state[field], shown[field]) {
			state[field] = value
		}
	}
	return state
}

// changeWorld replaces some fields of the world that is being drawn.
func (d *Desk) changeWorld(c changes) {
	d.setWorlds(replaced(d.current().Worlds, d.worldIndex(), d.world().fields.with(c)), changes{})
}

// setWorlds makes some changes, with a new list of worlds. A count goes when nothing is left for it to count.
func (d *Desk) setWorlds(worlds []json.RawMessage, c changes) {
	_, dropsGenerator := c["generate"]
	if !varies(worlds) && (dropsGenerator || d.current().Generate == "") {
		c["count"] = nil
	}
	c["worlds"] = worlds
	d.change(c)
}

func varies(worlds []json.RawMessage) bool {
	return slices.ContainsFunc(worlds, func(world json.RawMessage) bool { return objectOf(world)["vary"] != nil })
}

// addWorld adds a copy of the world that is being drawn, or else an empty one.
func (d *Desk) addWorld() {
	s := d.current()
	added := stateOf(s.game, s.game.Editing.Blank().Begin())
	if w := d.world(); w != nil {
		added = w.fields
	}
	d.setWorlds(append(slices.Clone(s.Worlds), added.with(nil)), changes{})
	d.chooseWorld(len(s.Worlds))
}

func (d *Desk) chooseWorld(index int) { d.turn(func(p *editor.Place) { p.World = index }) }

func (s *sheet) hasGenerated() bool { return s.Generate != "" || len(s.Seeds) > 0 }

// canRemoveWorld reports whether there would be anything left to check.
func (s *sheet) canRemoveWorld() bool {
	return len(s.Worlds) > 1 || len(s.Worlds) == 1 && (s.hasGenerated() || len(s.Cases) > 0)
}

func (d *Desk) removeWorld() {
	if s := d.current(); s.canRemoveWorld() {
		d.setWorlds(unlessEmpty(without(s.Worlds, d.worldIndex())), changes{})
	}
}

// dropGenerated leaves only the worlds that are drawn.
func (d *Desk) dropGenerated() {
	if s := d.current(); len(s.Worlds) > 0 {
		d.setWorlds(s.Worlds, changes{"generate": nil, "seeds": nil})
	}
}
