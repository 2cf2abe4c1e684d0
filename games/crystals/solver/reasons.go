package solver

import (
	"strconv"

	"example.com/kindling/games/crystals/level"
	"example.com/kindling/grid"
)

func lost(reason string, cells ...grid.Point) Result {
	return Result{Status: Unsolvable, Reason: reason, Cells: cells}
}

// lostAt blames the crystal or exit on c.
func lostAt(b *board, c cell, why string) Result {
	p := b.pointAt(c)
	return lost("the "+b.tiles[c].String()+" at "+p.String()+" "+why, p)
}

// plainObstacle looks for a crystal or exit that would be out of reach even if
// it were the only thing to fetch. It returns the zero Result if there is none.
func plainObstacle(b *board, regions []region) Result {
	depth, keys, boots := reach(b, regions, false)
	if boots && b.count[level.Lava] > 0 {
		depth, keys, _ = reach(b, regions, true)
	}
	explain := func(c cell, doors int) Result {
		switch {
		case doors == endless:
			return lostAt(b, c, "is beyond lava and no boots can be reached")
		case keys == 0:
			return lostAt(b, c, "is behind "+counted(doors, "door")+" and no key can be reached")
		}
		return lostAt(b, c, "is behind "+counted(doors, "door")+" and only "+counted(keys, "key")+" can be reached")
	}
	exit := -1
	for i, r := range regions {
		if r.crystal != 0 && depth[i] > keys {
			return explain(r.crystal, depth[i])
		}
		if r.kind == level.Exit && (exit < 0 || depth[i] < depth[exit]) {
			exit = i
		}
	}
	if exit < 0 {
		return lostAt(b, b.first(level.Exit), "is walled off")
	}
	if depth[exit] > keys {
		return explain(regions[exit].cell, depth[exit])
	}
	return Result{}
}

// reach returns how many doors lie before each region, the most keys that the
// player could ever have had, and whether boots might be among the finds.
func reach(b *board, regions []region, overLava bool) (depth []int, keys int, boots bool) {
	depth, order := doorsBefore(regions, overLava)
	keys = min(b.keys, b.count[level.Door])
	for _, i := range order {
		if depth[i] <= keys {
			keys += int(regions[i].keys)
			boots = boots || regions[i].boots
		}
	}
	return depth, keys, boots
}

func counted(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return strconv.Itoa(n) + " " + thing
}
