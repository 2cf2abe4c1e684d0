package learn

import "example.com/kindling/game"

// Replay returns the worlds that a failed attempt went through, starting with the
// first. For a function of a move they are the board before, and as the function left it.
func (s *Suite) Replay(v Verdict) []game.World {
	c := s.Case(v.Case)
	if c.World == nil {
		return nil
	}
	worlds := []game.World{c.World}
	if after, ok := s.Exercise.Shown(c.World, v.Returned); ok {
		return append(worlds, after)
	}
	for _, move := range v.Moves {
		worlds = append(worlds, s.Exercise.Apply(worlds[len(worlds)-1], move).Worlds...)
	}
	return worlds
}

// Apply does again what an attempt has done. A line of output does nothing.
func (e *Exercise) Apply(w game.World, move Move) game.Result {
	command, ok := e.commands.Find(move.Name)
	if !ok {
		return game.Result{}
	}
	result, _ := command.Call(w, move.Args) // An attempt keeps only the calls that worked.
	return result
}
