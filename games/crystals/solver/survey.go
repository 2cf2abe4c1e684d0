package solver

import "example.com/kindling/games/crystals/level"

// survey finds the edges, by flooding the board from one place after another.
// An item casts a shade, in which no edge is needed: a way there may as well
// go by the item.
//
//	@..*....    The lower crystal is in the shade of the upper one,
//	.....*..    so only the upper one gets an edge from the start.
type survey struct {
	*graph
	marks []mark
	queue []cell
}

// mark is twice the distance of a cell, plus 2, plus 1 if the cell is shaded:
// some shortest way to it passes an item. It is 0 for a cell not yet reached.
type mark = int32

// lookFrom connects a place to the unshaded places. It stops
// when its whole front is in shade, or when it has met all that it looks for.
func (s *survey) lookFrom(from int32, wet bool) {
	over := ground
	if wet {
		over |= anyLava
	}
	tiles, marks := s.tiles, s.marks
	queue := s.queue[:0]
	queue = append(queue, s.places[from].cell)
	marks[queue[0]] = 2
	unmet, metExit := s.exit-from-1, false // earlier places have looked this way already
	for i, lit := 0, 1; lit > 0 && (unmet > 0 || !metExit); i++ {
		at := queue[i]
		next := marks[at] + 2
		lit -= int(^next & 1)
		if tile := tiles[at]; i > 0 && tile != level.Floor && tile != level.Lava {
			to := s.placeAt(at)
			if next&1 == 0 && to > from {
				s.connect(edge{from, to, at, next/2 - 2, wet})
			}
			if to == s.exit {
				metExit = true
			} else if to > from {
				unmet--
			}
			if !over.has(tile) {
				continue
			}
			next |= 1
		}
		for _, step := range s.steps {
			c := at + step
			if marks[c] == 0 {
				if tile := tiles[c]; tile != level.Wall && (wet || tile != level.Lava) {
					marks[c] = next
					queue = append(queue, c)
					lit += int(^next & 1)
				}
			} else if next&1 == 1 && marks[c] == next-1 {
				marks[c] = next
				lit--
			}
		}
	}
	for _, c := range queue {
		marks[c] = 0
	}
	s.queue = queue
}
