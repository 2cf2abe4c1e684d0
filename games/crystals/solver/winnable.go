package solver

import (
	"example.com/kindling/game"
	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/grid"
)

// planDoors decides whether b can be won. If so, it returns doors to open, in order.
func planDoors(b *board, e *effort) ([]cell, Result) {
	if e.world.Status == crystals.Dead {
		return nil, lost("the player has died in the lava at "+e.world.Player.String(), e.world.Player)
	}
	if b.count[level.Exit] == 0 {
		return nil, lost("the level has no exit")
	}
	regions, walledOff := findRegions(b)
	if walledOff != 0 {
		return nil, lostAt(b, walledOff, "is walled off")
	}
	if verdict := plainObstacle(b, regions); verdict.Status == Unsolvable {
		return nil, verdict
	}
	s := newDoorSearch(b, regions)
	switch s.run(e) {
	case Unknown:
		return nil, Result{Status: Unknown, Reason: e.reason}
	case Unsolvable:
		return nil, s.explain(b)
	}
	return s.plan(), Result{Status: Feasible}
}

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
			return lostAt(b, c, "is behind "+game.Count(doors, "door")+" and no key can be reached")
		}
		return lostAt(b, c, "is behind "+game.Count(doors, "door")+" and only "+game.Count(keys, "key")+" can be reached")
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

// explain names a crystal that is still locked away when the keys have been spent greedily.
func (s *doorSearch) explain(b *board) Result {
	for i := 0; i < len(s.waiting) && s.keys > 0; i++ {
		if s.leadsOn(s.waiting[i]) {
			s.enter(s.waiting[i])
		}
	}
	missed := b.first(level.Exit)
	for i, r := range s.regions {
		if r.crystal != 0 && !s.inside[i] {
			missed = r.crystal
		}
	}
	p := b.pointAt(missed)
	return lost("the keys run out whichever doors are opened, and something stays locked away, such as the "+
		b.tiles[missed].String()+" at "+p.String(), p)
}
