package solver

import "example.com/kindling/games/crystals/level"

// spanningTree returns a bound that is quick on any board: the length of the
// shortest tree that joins the start, the crystals and the exit, with all doors
// open. A route is such a tree, so it is no shorter.
//
// It floods from all those places at once. Where two floods meet that are not
// yet joined, the way between their sources is the shortest one left.
func spanningTree(b *board) (length int) {
	const start, exit = 1, 2
	source, depth := make([]int32, len(b.tiles)), make([]int32, len(b.tiles))
	front, sources := []cell{b.start}, int32(exit)
	source[b.start] = start
	for c, tile := range b.tiles {
		switch tile {
		case level.Crystal:
			sources++
			source[c], front = sources, append(front, cell(c))
		case level.Exit:
			source[c], front = exit, append(front, cell(c))
		}
	}
	joined := apart(int(sources) + 1)
	var next []cell
	for now := int32(0); len(front) > 0; now++ {
		for met := now - 1; met <= now; met++ {
			for _, at := range front {
				for _, step := range b.steps {
					if c := at + step; source[c] == 0 && b.tiles[c] != level.Wall {
						source[c], depth[c], next = source[at], now+1, append(next, c)
					} else if source[c] != 0 && depth[c] == met && joined.merge(source[at], source[c]) {
						length += int(now + 1 + met)
					}
				}
			}
		}
		front, next = next, front[:0]
	}
	return length
}
