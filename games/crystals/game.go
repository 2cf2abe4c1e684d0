package crystals

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/grid"
	"example.com/kindling/world"
)

// Game is the rules of Crystals as the page, the exercises and the grader see
// them. Package campaign adds the levels and the hints.
var Game = game.Game{
	ID:    id,
	Title: "Crystals",
	Unit:  "move",
	Goal: []string{
		"Collect every crystal, then step on the exit. A key opens one door and is used up, so choose your doors with care.",
	},
	Controls: []game.Control{
		control(grid.West, "Left"), control(grid.North, "Up"), control(grid.South, "Down"), control(grid.East, "Right"),
	},
	Commands: game.Table{
		{
			Name: "move", Params: []game.Param{{Name: "letter", Text: true, Choices: moveChoices}}, Returns: game.Truth, Run: move,
			Help: `Step up ("w"), left ("a"), down ("s") or right ("d"). True if it happened.`,
		},
		{
			Name: "tileAt", Params: []game.Param{{Name: "x"}, {Name: "y"}}, Run: tileAt, Sensor: true, Returns: game.Number, Values: tileChoices(),
			Help: "0 floor, 1 wall, 2 crystal, 3 door, 4 key, 5 lava, 6 boots, 7 exit. Beyond the edge is wall.",
		},
		game.Sensor("playerPosition", "The player's cell, as [x, y].", func(w World) grid.Point { return w.Player }),
	},
	Functions: game.Table{{
		Name: "movePlayer", Params: []game.Param{{Name: "levelJSON", Text: true}, {Name: "move", Text: true}}, Sensor: true,
		Help: "Where the first move of a Crystals level leads, as [x, y]. The level is a JSON string.",
		Run: func(_ game.World, args []any) (game.Result, error) {
			to, err := MovePlayer(args[0].(string), args[1].(string))
			return game.Result{Value: to}, err
		},
	}},
	Load:      game.Load[World],
	Sound:     noise,
	Legend:    legend,
	Teaching:  teaching,
	ShortLink: &shortLink,
}

var moveChoices = []game.Choice{{Value: "w", Label: "up"}, {Value: "a", Label: "left"}, {Value: "s", Label: "down"}, {Value: "d", Label: "right"}}

func tileChoices() (choices []game.Choice) {
	for tile := level.Floor; tile <= level.Exit; tile++ {
		choices = append(choices, game.Choice{Value: int(tile), Label: tile.String()})
	}
	return choices
}

func control(d grid.Direction, label string) game.Control {
	letter := string(Letter(d))
	return game.Control{
		Key: game.Arrow(d), Also: []world.Key{world.Key(letter)}, Label: label, Help: "Move " + strings.ToLower(label),
		Repeats: true, Call: game.Always("move", letter),
	}
}

func move(w game.World, args []any) (game.Result, error) {
	d, err := ParseMove(args[0].(string))
	if err != nil {
		return game.Result{}, err
	}
	return game.Pressed(w, game.Arrow(d)), nil
}

func tileAt(w game.World, args []any) (game.Result, error) {
	return game.Result{Value: int(w.(World).TileAt(grid.Point{X: args[0].(int), Y: args[1].(int)}))}, nil
}

// Press acts on the arrow keys and on w, a, s and d.
func (w World) Press(key world.Key) (game.World, bool) {
	if d, ok := keyDirection(key); ok {
		return Move(w, d)
	}
	return w, false
}

func keyDirection(key world.Key) (grid.Direction, bool) {
	for _, d := range grid.Directions {
		if key == game.Arrow(d) || key == world.Key(Letter(d)) {
			return d, true
		}
	}
	return 0, false
}

// Outcome is w.Status.
func (w World) Outcome() game.Outcome { return w.Status }

// Steps counts the moves so far.
func (w World) Steps() int { return w.Moves }

// Counters shows the moves and what the player holds.
func (w World) Counters() []game.Counter {
	boots := "no"
	if w.Boots {
		boots = "yes"
	}
	return []game.Counter{
		{Label: "Moves", Value: strconv.Itoa(w.Moves)},
		{Label: "Crystals", Value: fmt.Sprintf("%d/%d", w.Crystals, w.Crystals+w.CrystalsLeft)},
		{Label: "Keys", Value: strconv.Itoa(w.Keys)},
		{Label: "Boots", Value: boots},
	}
}

// Describe says, for example, "3,1, 2 crystals left, 1 key, wall up, lava right".
func (w World) Describe() string {
	parts := []string{w.Player.String(), game.Count(w.CrystalsLeft, "crystal") + " left"}
	if w.Keys > 0 {
		parts = append(parts, game.Count(w.Keys, "key"))
	}
	if w.Boots {
		parts = append(parts, "wearing boots")
	}
	for _, d := range grid.Directions {
		if tile := w.TileAt(w.Player.Step(d)); tile != level.Floor {
			parts = append(parts, fmt.Sprintf("%v %v", tile, game.Arrow(d)))
		}
	}
	return strings.Join(parts, ", ")
}

// Text draws the map with the characters of a text level, under a key to them.
func (w World) Text() string {
	key := []string{"@ player"}
	for tile := level.Floor; tile <= level.Exit; tile++ {
		key = append(key, fmt.Sprintf("%c %v", tile.Symbol(), tile))
	}
	return strings.Join(key, ", ") + "\n" + game.Text(w.Tiles.Width(), w.Tiles.Height(), func(p grid.Point) byte {
		if p == w.Player {
			return '@'
		}
		return w.Tiles.At(p).Symbol()
	})
}
