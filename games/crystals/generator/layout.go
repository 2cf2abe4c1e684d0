package generator

import (
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/grid"
	"example.com/kindling/world"
)

// room is a rectangle of floor, from first to last.
type room struct{ first, last grid.Point }

// plan is a level being laid out.
type plan struct {
	random *world.Rand
	tiles  map[grid.Point]level.Tile // a missing cell is wall
	rooms  []room
}

func layOut(random *world.Rand, r recipe) level.Level {
	p := plan{random: random, tiles: map[grid.Point]level.Tile{}}
	xs, ys := p.wallLines(r.across), p.wallLines(r.down)
	for row := range r.down {
		for column := range r.across {
			p.addRoom(room{grid.Point{X: xs[column] + 1, Y: ys[row] + 1}, grid.Point{X: xs[column+1] - 1, Y: ys[row+1] - 1}}, r.boots)
		}
	}
	p.joinRooms(r)

	first := random.Int(len(p.rooms))
	start := p.put(level.Wall, p.rooms[first]) // holds the place while the items go in
	p.put(level.Key, p.rooms[first])
	p.putExit(p.rooms[(first+random.Between(1, len(p.rooms)-1))%len(p.rooms)])
	p.scatter(level.Crystal, r.crystals)
	p.scatter(level.Key, r.keys-1)
	if r.boots {
		p.scatter(level.Boots, 1)
	}
	p.tiles[start] = level.Floor
	return level.Level{Tiles: grid.New(xs[r.across]+1, ys[r.down]+1, p.at), Start: start}
}

func (p *plan) at(cell grid.Point) level.Tile {
	if tile, dug := p.tiles[cell]; dug {
		return tile
	}
	return level.Wall
}

// wallLines returns where the walls between a row of rooms go. Every other room
// is narrow, so that four of them still fit a phone.
func (p *plan) wallLines(rooms int) []int {
	lines, wide := []int{0}, p.random.Int(2)
	for i := range rooms {
		lines = append(lines, lines[i]+4+(i+wide)%2)
	}
	return lines
}

// addRoom digs a room, with a pillar or a pool of lava in about half of them.
func (p *plan) addRoom(r room, lava bool) {
	p.rooms = append(p.rooms, r)
	p.fill(r, level.Floor)
	middle := room{grid.Point{X: r.first.X + 1, Y: r.first.Y + 1}, grid.Point{X: r.last.X - 1, Y: r.last.Y - 1}}
	switch roll := p.random.Int(6); {
	case roll == 0:
		p.fill(middle, level.Wall)
	case roll == 1 || roll == 2 && lava:
		p.fill(middle, level.Lava)
	}
}

func (p *plan) fill(r room, tile level.Tile) {
	for y := r.first.Y; y <= r.last.Y; y++ {
		for x := r.first.X; x <= r.last.X; x++ {
			p.tiles[grid.Point{X: x, Y: y}] = tile
		}
	}
}

// joinRooms decides what is in each wall that two rooms share.
func (p *plan) joinRooms(r recipe) {
	for i, a := range p.rooms {
		if i%r.across < r.across-1 {
			p.join(room{grid.Point{X: a.last.X + 1, Y: a.first.Y}, grid.Point{X: a.last.X + 1, Y: a.last.Y}}, r.boots)
		}
		if i/r.across < r.down-1 {
			p.join(room{grid.Point{X: a.first.X, Y: a.last.Y + 1}, grid.Point{X: a.last.X, Y: a.last.Y + 1}}, r.boots)
		}
	}
}

func (p *plan) join(wall room, lava bool) {
	switch roll := p.random.Int(100); {
	case roll < 30:
		p.tiles[p.cellOf(wall)] = level.Floor
	case roll < 75:
		p.tiles[p.cellOf(wall)] = level.Door
	case roll < 90 && lava:
		p.fill(wall, level.Lava)
	}
}

func (p *plan) cellOf(r room) grid.Point {
	return grid.Point{X: p.random.Between(r.first.X, r.last.X), Y: p.random.Between(r.first.Y, r.last.Y)}
}

// put places a tile on free floor in a room, or in another if that one is full.
func (p *plan) put(tile level.Tile, r room) grid.Point {
	for try := 0; ; try++ {
		if cell := p.cellOf(r); p.at(cell) == level.Floor {
			p.tiles[cell] = tile
			return cell
		}
		if try > 20 {
			r = oneOf(p.random, p.rooms)
		}
	}
}

// putExit keeps the exit from standing in front of a door, which would look like a mistake.
func (p *plan) putExit(r room) {
	for inFront := true; inFront; r = oneOf(p.random, p.rooms) {
		cell := p.put(level.Exit, r)
		inFront = false
		for _, d := range grid.Directions {
			inFront = inFront || p.at(cell.Step(d)) == level.Door
		}
		if inFront {
			p.tiles[cell] = level.Floor
		}
	}
}

func (p *plan) scatter(tile level.Tile, count int) {
	for range count {
		p.put(tile, oneOf(p.random, p.rooms))
	}
}
