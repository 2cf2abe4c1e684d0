package solver

import (
	"slices"

	"example.com/kindling/games/crystals/level"
)

// greedyRoute returns a first route that opens only the given doors, or "" if
// the effort ends first. It takes the doors as they come; should the keys run
// out that way, it starts again and keeps to their order.
func greedyRoute(b *board, doors []cell, e *effort) string {
	doors = slices.DeleteFunc(doors, func(c cell) bool { return b.tiles[c] != level.Door })
	if route := nearestFirst(b, doors, false, e); route != "" {
		return route
	}
	return nearestFirst(b, doors, true, e)
}

// nearestFirst always walks to the nearest useful thing.
func nearestFirst(b *board, doors []cell, inOrder bool, e *effort) string {
	f, planned := newPathfinder(b.clone()), make([]bool, len(b.tiles))
	for _, door := range doors {
		planned[door] = true
	}
	opened := 0
	keys, crystalsLeft, over := b.keys, b.count[level.Crystal], ground
	useful := func(c cell) bool {
		switch f.tiles[c] {
		case level.Key:
			return opened+keys < len(doors)
		case level.Door:
			return keys > 0 && planned[c] && (!inOrder || c == doors[opened])
		case level.Boots:
			return !over.has(level.Lava)
		case level.Exit:
			return crystalsLeft == 0
		}
		return f.tiles[c] == level.Crystal
	}
	var moves []byte
	for at, work := b.start, 0; ; {
		moves, at = f.walk(moves, at, over, useful)
		if at == 0 {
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
			keys, opened = keys-1, opened+1
		case level.Boots:
			over |= anyLava
		}
		f.tiles[at] = level.Floor
		work += len(f.reached)
		if work > 1<<16 {
			work = 0
			if e.over() {
				return ""
			}
		}
	}
}
