package solver

import "example.com/kindling/games/crystals/level"

// findRooms sorts the places into rooms, which guide the search: any other sorting would give true proofs too.
// A room ends where walls narrow the way to one cell.
func (g *graph) findRooms() {
	wall := func(c cell) bool { return g.tiles[c] == level.Wall }
	room := make([]int32, len(g.tiles))
	var queue []cell
	for i := range g.places {
		p := &g.places[i]
		p.room = int32(i)
		if p.tile == level.Exit || p.tile == level.Door {
			continue
		}
		if room[p.cell] != 0 {
			p.room = room[p.cell] - 1
			continue
		}
		queue = append(queue[:0], p.cell)
		for j := 0; j < len(queue); j++ {
			for d, step := range g.steps {
				c, side := queue[j]+step, g.steps[(d+1)%4]
				if room[c] == 0 && (ground | anyLava).has(g.tiles[c]) && (!wall(c+side) || !wall(c-side)) {
					room[c] = p.room + 1
					queue = append(queue, c)
				}
			}
		}
	}
}

// rooms returns the partition in which each room is one part.
func (g *graph) rooms() partition {
	rooms := make(partition, len(g.places))
	for i, p := range g.places {
		rooms[i] = p.room
	}
	return rooms
}
