package learn

import (
	"fmt"

	"example.com/kindling/game"
	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/games/firegrid"
)

// refusal is the action, of those that did nothing, that best explains a failure.
type refusal struct {
	name  string
	args  []any
	world game.World
}

// note keeps the first refusal. One of pick or drop goes before a bump into a
// wall, which many good programs make on purpose.
func (r *refusal) note(name string, args []any, w game.World) {
	if r.name == "" || r.name == "moveForward" && name != r.name {
		*r = refusal{name, args, w}
	}
}

func (r refusal) String() string {
	why := ""
	switch w := r.world.(type) {
	case firegrid.World:
		why = robotRefusal(r.name, w)
	case crystals.World:
		d, _ := crystals.ParseMove(r.args[0].(string))
		tile := w.TileAt(w.Player.Step(d))
		why = fmt.Sprintf("from %s, the way was blocked by the %v", encode(w.Player), tile)
		if tile == level.Exit {
			why += ", which opens only when every crystal is collected"
		}
	}
	if why == "" {
		return ""
	}
	return fmt.Sprintf("A call of %s did nothing: %s.", r.name, why)
}

func robotRefusal(action string, w firegrid.World) string {
	pose := fmt.Sprintf("the robot was on %s facing %v", encode(w.Player), w.Facing)
	switch {
	case action == "moveObjectTo":
		return ""
	case action == "pick" && w.Object == firegrid.LyingAt(w.Player):
		return "the robot was standing on the object. It picks from the cell ahead, so stop one cell short and face the object"
	case action == "pick" && w.Object.Carried:
		return "the robot was already carrying the object"
	case action == "pick":
		return pose + ", and the object was not in the cell ahead"
	case action == "drop" && !w.Object.Carried:
		return "the robot was not carrying the object. After each drop it has to pick the object up again"
	}
	return pose + ", with a wall or the edge ahead"
}
