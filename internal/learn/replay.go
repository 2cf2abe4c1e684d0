package learn

import (
	"fmt"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn/languages"
)

// Frame is a board that an attempt went through.
type Frame struct {
	World game.World
	Said  string // what led to it, such as "turnLeft()"
}

// Replay returns the frames of a failed attempt, starting with the board before it.
// For a function of a move there is one more: the board as its result has it.
func (s *Suite) Replay(v Verdict) []Frame {
	c := s.Case(v.Case)
	if c.World == nil {
		return nil
	}
	frames := []Frame{{c.World, "the start"}}
	if s.Exercise.Walk() != nil && v.Returned != "" {
		after, ok := s.Exercise.Shown(c.World, v.Returned)
		if !ok {
			return append(frames, Frame{c.World, fmt.Sprintf("it returned %.40s, which the board cannot show", v.Returned)})
		}
		return append(frames, Frame{after, fmt.Sprintf("it returned %.40s", v.Returned)})
	}
	language, err := languages.Find(v.Language)
	if err != nil { // The program never ran, or was cut off, so there are no moves.
		return frames
	}
	task := s.Exercise.Task()
	for _, move := range v.Moves {
		arguments := strings.TrimSuffix(game.JSON(append([]any{}, move.Args...))[1:], "]")
		said := language.Reword(move.Name+"("+arguments+")", task)
		for _, w := range s.Exercise.Apply(frames[len(frames)-1].World, move).Worlds {
			frames = append(frames, Frame{w, said})
		}
	}
	return frames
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
