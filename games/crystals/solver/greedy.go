package solver

import (
	"slices"

	"example.com/kindling/games/crystals/level"
)

// greedyRoute always walks to the nearest useful thing, and opens the given
// doors in their order. It returns "" if the effort ends first.
func greedyRoute(b *board, doors []cell, e *effort) string {
	f := newPathfinder(b.clone())
	doors = slices.DeleteFunc(doors, func(c cell) bool { return b.tiles[c] != level.Door })
	keys, crystalsLeft, over := b.keys, b.count[level.Crystal], ground
	useful := func(c cell) bool {
		switch f.tiles[c] {
		case level.Key:
			return len(doors) > 0
		case level.Door:
			return keys > 0 && len(doors) > 0 && c == doors[0]
		case level.Boots:
			return !over.has(level.Lava)
		case level.Exit:
			return crystalsLeft == 0
		}
		return f.tiles[c] == level.Crystal
	}
	var moves []byte
	for at, work := b.start, 0; ; {
		if moves, at = f.walk(moves, at, over, useful); at == 0 {
			return ""
		}
		switch f.tiles[at] {
		case level.Exit:
			return string(moves)
		case level.Crystal:
			crystalsLeft--
		case level.Key:
			keys++
		case level.Door:
			keys, doors = keys-1, doors[1:]
		case level.Boots:
			over |= anyLava
		}
		f.tiles[at] = level.Floor
		if work += len(f.reached); work > 1<<16 {
			if work = 0; e.over() {
				return ""
			}
		}
	}
}
