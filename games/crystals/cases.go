package crystals

import (
	"fmt"
	"slices"

	"example.com/kindling/game"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/grid"
	"example.com/kindling/world"
)

// offMap stands for the edge in the lists of what a move may meet.
const offMap = level.Exit + 1

// facing makes a random map on which a step in direction d meets tile. Odd
// shapes are tall and even ones wide, so that x and y cannot be confused unnoticed.
func facing(random *world.Rand, shape int, d grid.Direction, tile level.Tile) World {
	width, height := random.Between(5, 7), random.Between(3, 4)
	if shape%2 == 1 {
		width, height = height, width
	}
	tiles := grid.New(width, height, func(grid.Point) level.Tile {
		return []level.Tile{0, 0, 0, 0, 0, 1, 1, 1, 2, 3, 4, 6, 7}[random.Int(13)]
	})
	start := game.RandomCell(random, width, height)
	for start.X == start.Y || tiles.Contains(start.Step(d)) == (tile == offMap) {
		start = game.RandomCell(random, width, height)
	}
	return Begin(level.Level{Tiles: tiles.With(start, level.Floor).With(start.Step(d), tile), Start: start})
}

var firstMoveTiles = []level.Tile{level.Floor, level.Wall, offMap, level.Crystal, level.Door, level.Key, level.Boots, level.Exit}

// firstMove is a case for movePlayer. Each 64 cover every direction, tile but lava, and edge, wide and tall.
func firstMove(i int, seed uint64) game.Case {
	random, d := world.NewRand(seed), firstMoveDirection(i)
	return firstMoveCase(facing(&random, i/32, d, firstMoveTiles[i/4%8]), d)
}

func firstMoveDirection(i int) grid.Direction { return grid.Directions[(i+1)%4] }

func firstMoveCase(w World, d grid.Direction) game.Case {
	levelJSON := fmt.Sprintf(`{"grid":%s,"start":%s}`, game.JSON(w.Tiles.Rows()), game.JSON(w.Player))
	want := FirstMove(level.Level{Tiles: w.Tiles, Start: w.Player}, d)
	rule := "which the player can step on"
	if want == w.Player {
		rule = "which always blocks here"
	}
	return game.Case{World: w, Args: game.JSON([]string{levelJSON, string(Letter(d))}), Want: game.JSON(want), Hint: meeting(w, d, rule)}
}

// meeting says what a move runs into, and the rule for that.
func meeting(w World, d grid.Direction, rule string) string {
	to, move := w.Player.Step(d), fmt.Sprintf(`From %s, "%c" leads`, game.JSON(w.Player), Letter(d))
	if !w.Tiles.Contains(to) {
		edge := [...]string{"top", "right", "bottom", "left"}[d]
		return fmt.Sprintf("%s off the %s edge of the map, and the edge blocks.", move, edge)
	}
	return fmt.Sprintf("%s to the %v (%d), %s. That tile is grid[y][x], row first: grid[%d][%d].", move, w.TileAt(to), w.TileAt(to), rule, to.Y, to.X)
}

var wholeMoveTiles = []level.Tile{
	level.Floor, level.Wall, offMap, level.Crystal, level.Key, level.Boots, level.Door, level.Door,
	level.Lava, level.Lava, level.Exit, level.Exit, level.Floor, level.Floor,
}

// wholeMove is a case for a function that does all that a move does. Each 56 cover
// every direction and tile, both ways for doors, lava and exits, and moves after the end.
func wholeMove(i int, seed uint64) game.Case {
	random, d, kind := world.NewRand(seed), grid.Directions[(i+1)%4], i/4%len(wholeMoveTiles)
	tile, equipped := wholeMoveTiles[kind], kind%2 == 1
	w := facing(&random, i+i/56, d, tile)
	w.Keys, w.Boots = random.Int(3), random.Int(2) == 1
	over := kind >= len(wholeMoveTiles)-2
	switch {
	case tile == level.Door && equipped:
		w.Keys++
	case tile == level.Door:
		w.Keys = 0
	case tile == level.Lava || tile == level.Boots:
		w.Boots = tile == level.Lava && equipped
	case equipped && (tile == level.Exit || over):
		for _, p := range w.Tiles.Find(level.Crystal) {
			w.Tiles = w.Tiles.With(p, level.Floor)
		}
	case tile == level.Exit:
		w.Tiles = w.Tiles.With(elsewhere(&random, w, d), level.Crystal)
	}
	if over && equipped {
		w.Status, w.Tiles = Won, w.Tiles.With(w.Player, level.Exit)
	} else if over {
		w.Status, w.Boots, w.Tiles = Dead, false, w.Tiles.With(w.Player, level.Lava)
	}
	w.CrystalsLeft = len(w.Tiles.Find(level.Crystal))
	return wholeMoveCase(w, d)
}

// elsewhere returns a cell that a step in direction d neither leaves nor enters.
func elsewhere(random *world.Rand, w World, d grid.Direction) grid.Point {
	for {
		if p := game.RandomCell(random, w.Tiles.Width(), w.Tiles.Height()); p != w.Player && p != w.Player.Step(d) {
			return p
		}
	}
}

var tileRules = [...]string{
	level.Floor:   "which the player steps on",
	level.Wall:    "which blocks",
	level.Crystal: "which is collected and becomes floor",
	level.Door:    "which blocks unless a key is spent to turn it into floor",
	level.Key:     "which is collected and becomes floor",
	level.Lava:    "which stays lava, and kills a player who steps on it without boots",
	level.Boots:   "which are put on and become floor",
	level.Exit:    "which blocks until no crystal is left, and then wins",
}

func wholeMoveCase(w World, d grid.Direction) game.Case {
	after, _ := Move(w, d)
	hint := meeting(w, d, tileRules[w.TileAt(w.Player.Step(d))])
	if w.Status != Playing {
		hint = fmt.Sprintf("The status is already %q, so a move changes nothing.", w.Status)
	}
	return game.Case{World: w, Args: fmt.Sprintf(`[%s,"%c"]`, ruleState(w), Letter(d)), Want: ruleState(after), Hint: hint}
}

// ruleState writes the part of a world that the rules of a move need.
func ruleState(w World) string {
	return fmt.Sprintf(`{"grid":%s,"player":[%v],"keys":%d,"boots":%t,"crystals_left":%d,"status":%q}`,
		game.JSON(w.Tiles.Rows()), w.Player, w.Keys, w.Boots, w.CrystalsLeft, w.Status)
}

// cave is a map of walls and lava whose crystals and exit can all be reached.
func cave(_ int, seed uint64) game.Case {
	random := world.NewRand(seed)
	for {
		width, height := random.Between(8, 13), random.Between(6, 9)
		start := game.RandomCell(&random, width, height)
		tiles := grid.New(width, height, func(grid.Point) level.Tile {
			return []level.Tile{0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 5}[random.Int(12)]
		}).With(start, level.Floor)
		exit := game.RandomCell(&random, width, height)
		tiles = tiles.With(exit, level.Exit)
		open := reachable(tiles, start)
		besideExit := func(d grid.Direction) bool { return slices.Contains(open, exit.Step(d)) }
		if exit == start || len(open) < width*height/2 || !slices.ContainsFunc(grid.Directions[:], besideExit) {
			continue
		}
		for range 5 {
			tiles = tiles.With(open[random.Between(1, len(open)-1)], level.Crystal)
		}
		return game.Case{World: Begin(level.Level{Tiles: tiles, Start: start})}
	}
}

// reachable lists the floor that can be walked to from start, start first.
func reachable(tiles grid.Grid[level.Tile], start grid.Point) []grid.Point {
	found := []grid.Point{start}
	for i := 0; i < len(found); i++ {
		for _, d := range grid.Directions {
			if p := found[i].Step(d); tiles.Contains(p) && tiles.At(p) == level.Floor && !slices.Contains(found, p) {
				found = append(found, p)
			}
		}
	}
	return found
}

// route is a winding way through lava, past a crystal to the exit. The function is given its moves as a list of letters.
func route(_ int, seed uint64) game.Case {
	const width, height, fewest, most = 7, 5, 4, 16
	random := world.NewRand(seed)
	var path []grid.Point
	var letters []string
	for len(letters) < fewest {
		path, letters = []grid.Point{game.RandomCell(&random, width, height)}, nil
		for range most {
			d := grid.Directions[random.Int(len(grid.Directions))]
			if to := path[len(path)-1].Step(d); to.X >= 0 && to.Y >= 0 && to.X < width && to.Y < height && !slices.Contains(path, to) {
				path, letters = append(path, to), append(letters, string(Letter(d)))
			}
		}
	}
	tiles := grid.New(width, height, func(grid.Point) level.Tile { return []level.Tile{level.Wall, level.Lava}[random.Int(2)] })
	tiles = tiles.WithAll(path, level.Floor).With(path[len(path)/2], level.Crystal).With(path[len(path)-1], level.Exit)
	return game.Case{World: Begin(level.Level{Tiles: tiles, Start: path[0]}), Args: game.JSON([][]string{letters})}
}
