package garden

import (
	"example.com/kindling/game"
	"example.com/kindling/grid"
	"example.com/kindling/world"
)

// generators make the worlds whose goal is worked out from what varies in them, which rules of variation cannot do.
var generators = []game.Generator{
	{Name: "signs", Make: signs},
	{Name: "twin-beds", Make: twinBeds},
	{Name: "rising-rows", Make: risingRow},
	{Name: "fields", Make: field},
	{Name: "patterns", Make: pattern},
	{Name: "counted-rows", Make: countedRow, Calls: true},
}

// bank is a row of cells below a fenced river.
func bank(width int) plot {
	p := newPlot(width, 2)
	for x := range width {
		*p.at(grid.Point{X: x}) = Cell{Color: Cyan, South: true}
	}
	return p
}

func onBank(x int) grid.Point { return grid.Point{X: x, Y: 1} }

// tending asks a robot at the bottom left, with an endless bag, to turn one plot into another.
func tending(start, wanted plot) game.Case {
	w := World{cells: start.grid(), Player: grid.Point{Y: start.height - 1}, Facing: grid.East, Bag: Endless, varied: true}
	return game.Case{World: w, Goal: goal{names: seedsPart | paintPart, cells: wanted.grid()}.fields()}
}

// signs is a trail of four signs, two steps apart, with a seed a step beyond. Red turns left, and blue right.
// Any 16 in a row are all the trails that there are.
func signs(_ int, seed uint64) game.Case {
	const count, reach = 4, 5
	random, land := world.NewRand(seed), newPlot(2*reach+1, 2*reach+1)
	w := World{Player: grid.Point{X: reach, Y: reach}, Facing: grid.Directions[random.Int(len(grid.Directions))], varied: true}
	at, facing := w.Player, w.Facing
	for sign := range count {
		at = at.Step(facing).Step(facing)
		if seed>>sign&1 == 0 {
			land.at(at).Color, facing = Red, facing.Left()
		} else {
			land.at(at).Color, facing = Blue, facing.Right()
		}
	}
	land.at(at.Step(facing)).Seeds = 1
	w.cells = land.grid()
	return game.Case{World: w, Goal: goal{names: seedsPart, cells: newPlot(land.width, land.height).grid()}.fields()}
}

// twinBeds has a pile under the robot, and wants another like it on the next cell.
func twinBeds(_ int, seed uint64) game.Case {
	random, start, wanted := world.NewRand(seed), bank(2), bank(2)
	pile := random.Between(1, 40)
	start.at(onBank(0)).Seeds = pile
	wanted.at(onBank(0)).Seeds, wanted.at(onBank(1)).Seeds = pile, pile
	return tending(start, wanted)
}

// risingRow wants 1 seed on the cell after the robot, 2 on the next, and so on to the edge.
func risingRow(_ int, seed uint64) game.Case {
	random := world.NewRand(seed)
	wanted := bank(random.Between(2, 16))
	for x := range wanted.width {
		wanted.at(onBank(x)).Seeds = x
	}
	return tending(bank(wanted.width), wanted)
}

// field wants in its far corner as many seeds as the steps along its two sides multiply to.
func field(_ int, seed uint64) game.Case {
	random := world.NewRand(seed)
	across, up := random.Between(1, 9), random.Between(1, 7)
	wanted := newPlot(across+1, up+1)
	wanted.at(grid.Point{X: across}).Seeds = across * up
	return tending(newPlot(across+1, up+1), wanted)
}

// pattern has four painted cells, and wants the next four the same, and the robot on the cell after them.
func pattern(_ int, seed uint64) game.Case {
	const length = 4
	random, start, wanted := world.NewRand(seed), bank(2*length+1), bank(2*length+1)
	for x := range length {
		color := flowerColors[random.Int(len(flowerColors))]
		start.at(onBank(x)).Color = color
		wanted.at(onBank(x)).Color, wanted.at(onBank(length+x)).Color = color, color
	}
	c := tending(start, wanted)
	c.Goal["player"] = []byte(place(onBank(2 * length)))
	return c
}

// countedRow wants a seed on each of so many cells after the robot, and passes that number to the function.
func countedRow(_ int, seed uint64) game.Case {
	const width = 16
	random, wanted := world.NewRand(seed), bank(width)
	count := random.Int(width)
	for x := range count {
		wanted.at(onBank(x + 1)).Seeds = 1
	}
	c := tending(bank(width), wanted)
	c.Args = game.JSON([]int{count})
	return c
}
