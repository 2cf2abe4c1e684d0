package solver

import (
	"slices"

	"example.com/kindling/games/crystals/level"
)

// graph is a board with the plain floor taken out. Its places are the start and
// each crystal, key, door, pair of boots and exit. Its edges are the shortest
// ways between two places that pass no third.
type graph struct {
	*board
	places []place // the start comes first
	edges  []edge
	exit   int32 // the last place, which stands for all exits
}

type place struct {
	cell  cell
	tile  level.Tile
	room  int32 // the first place in its room
	links []link
}

type edge struct {
	a, b   int32
	end    cell // of b, which for the exit differs from edge to edge
	length int32
	wet    bool // it crosses lava
}

// link is an edge as seen from one of its ends.
type link struct{ to, edge int32 }

// newGraph returns nil if the effort ends first, or if a search of the graph would not fit in memory.
func newGraph(b *board, e *effort) *graph {
	if n := b.places(); e.ended() || !fits(n, 2*n, e) {
		return nil
	}
	g := &graph{board: b, places: []place{{cell: b.start}}}
	for c, tile := range b.tiles {
		if tile.IsItem() || tile == level.Door {
			g.places = append(g.places, place{cell: cell(c), tile: tile})
		}
	}
	g.exit = int32(len(g.places))
	g.places = append(g.places, place{tile: level.Exit})
	surveys := []*survey{newSurvey(g, false)}
	if b.count[level.Lava] > 0 {
		surveys = append(surveys, newSurvey(g, true))
	}
	for from := range g.exit {
		for _, s := range surveys {
			s.lookFrom(from)
		}
		if e.over() || !fits(len(g.places), len(g.edges), e) {
			return nil
		}
	}
	g.findRooms()
	return g
}

func (g *graph) placeAt(c cell) int32 {
	if g.tiles[c] == level.Exit {
		return g.exit
	}
	i, _ := slices.BinarySearchFunc(g.places[1:g.exit], c, func(p place, c cell) int { return int(p.cell - c) })
	return int32(i + 1)
}

func (g *graph) connect(e edge) {
	for _, l := range g.places[e.a].links {
		if l.to == e.b && g.edges[l.edge].length <= e.length {
			return // a dry way is as short
		}
	}
	id := int32(len(g.edges))
	g.edges = append(g.edges, e)
	g.places[e.a].links = append(g.places[e.a].links, link{e.b, id})
	g.places[e.b].links = append(g.places[e.b].links, link{e.a, id})
}

// moves spells out a walk that leaves the start along the given edges.
func (g *graph) moves(walk []int32) string {
	f := newPathfinder(g.board)
	var moves []byte
	at := int32(0)
	for _, id := range walk {
		e, over := g.edges[id], ground
		if e.wet {
			over |= anyLava
		}
		to := e.a + e.b - at
		goal := e.end
		if to == e.a {
			goal = g.places[to].cell
		}
		moves = f.walkTo(moves, g.places[at].cell, goal, over)
		at = to
	}
	return string(moves)
}
