package firegrid

import (
	"slices"

	"example.com/kindling/game"
	"example.com/kindling/grid"
	"example.com/kindling/world"
)

// walledRound returns a board on which only the cells of path are open.
func walledRound(width, height int, path []grid.Point) grid.Grid[bool] {
	return grid.New(width, height, func(p grid.Point) bool { return !slices.Contains(path, p) })
}

// corridor is a straight way of unknown length, to be walked to its end. In the second there is no room to move.
func corridor(i int, seed uint64) game.Case {
	random := world.NewRand(seed)
	path := make([]grid.Point, random.Between(3, 12))
	if i == 1 {
		path = path[:1]
	}
	for x := range path {
		path[x] = grid.Point{X: x, Y: 1}
	}
	w := World{Walls: walledRound(12, 3, path), Player: path[0], Facing: grid.East}
	return game.Case{World: w, Par: len(path) - 1, Goal: game.GoalAt("player", path[len(path)-1])}
}

// windingPath is a way without forks, with a fire at its end. The robot carries the object.
func windingPath(_ int, seed uint64) game.Case {
	const width, height = 9, 7
	random := world.NewRand(seed)
	path := []grid.Point{{X: 0, Y: 2 * random.Int(height/2+1)}}
	start := grid.East
	// Steps of two cells leave a wall between the path's turns.
	for tries := 0; tries < 200 && len(path) < 29; tries++ {
		d := grid.Directions[random.Int(len(grid.Directions))]
		middle := path[len(path)-1].Step(d)
		if to := middle.Step(d); to.X >= 0 && to.Y >= 0 && to.X < width && to.Y < height && !slices.Contains(path, to) {
			if len(path) == 1 {
				start = d
			}
			path = append(path, middle, to)
		}
	}
	return game.Case{World: World{
		Walls: walledRound(width, height, path), Player: path[0], Facing: start,
		Object: Object{Carried: true}, Fires: path[len(path)-1:],
	}}
}

// openField is the standard board without its fires, with the robot anywhere on it.
func openField(seed uint64) (w World, target grid.Point) {
	w = New(seed)
	w.Player, target, w.Fires = w.Fires[0], w.Fires[1], nil
	return w, target
}

// trip asks for the robot to go to x, y.
func trip(_ int, seed uint64) game.Case {
	w, target := openField(seed)
	w.Object = Object{}
	return game.Case{World: w, Args: game.JSON(target), Goal: game.GoalAt("player", target)}
}

// errand asks for the object to be brought to x, y. Half of the series are the awkward starts.
func errand(i int, seed uint64) game.Case {
	w, target := openField(seed)
	random, hint := world.NewRand(seed), ""
	switch i % 10 {
	case 5:
		w.Player, hint = w.Object.At, "Here the robot starts on the object, so it has to step off and turn round."
	case 6:
		w.Player, hint = target, "Here the robot starts on the target."
	case 7:
		w.Object, hint = Object{Carried: true}, "Here the robot already carries the object, so objectPosition() is null."
	case 8:
		corner := game.RandomCell(&random, 2, 2)
		target, hint = grid.Point{X: corner.X * 9, Y: corner.Y * 9}, "Here the target is a corner, which can be faced from only two sides."
	case 9:
		target, hint = w.Object.At, "Here the object already lies on the target."
	}
	return game.Case{World: w, Args: game.JSON(target), Goal: game.GoalAt("object", target), Hint: hint}
}
