package generator

import (
	"fmt"
	"time"

	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/games/crystals/solver"
	"example.com/kindling/grid"
)

// Rating says how hard a level is, and why.
type Rating struct {
	Par         int  // the fewest moves
	Luck        int  // the chance in 100 of winning by opening doors at random
	Detour      int  // the moves that it costs, at the least, to go for the nearest crystal first
	BootsMatter bool // without them the level is longer or impossible
}

// Score puts a rating on one scale. Traps count for most, and mere length for least.
func (r Rating) Score() int {
	score := (100-r.Luck)/2 + r.Par/4 + min(r.Detour, 15)
	if r.BootsMatter {
		score += 5
	}
	return score
}

// String puts the rating in a sentence.
func (r Rating) String() string {
	return fmt.Sprintf("Difficulty %d. Par is %d, and doors opened at random win %d times in 100.", r.Score(), r.Par, r.Luck)
}

// Rate rates a level, or reports that it cannot be won. It is meant for small
// levels: it tries every order of doors, and waits for proofs.
func Rate(l level.Level) (Rating, bool) { return rateWith(l, luckOf(l)) }

// rateWith is Rate for a level whose luck is known already.
func rateWith(l level.Level, luck int) (Rating, bool) {
	start := crystals.Begin(l)
	par := fewestMoves(start)
	if par < 0 {
		return Rating{}, false
	}
	barefoot := start
	for _, boots := range start.Tiles.Find(level.Boots) {
		barefoot.Tiles = barefoot.Tiles.With(boots, level.Floor)
	}
	return Rating{
		Par:         par,
		Luck:        luck,
		Detour:      detour(start, par),
		BootsMatter: !barefoot.Tiles.Equal(start.Tiles) && fewestMoves(barefoot) != par,
	}, true
}

// fewestMoves returns the proved length of the shortest win, or -1 if there is none.
// The time is ample, so that the answer never depends on the machine.
func fewestMoves(w crystals.World) int {
	if result := solver.Solve(w, solver.Options{Jobs: 1, Time: time.Hour}); result.Status == solver.Optimal {
		return len(result.Moves)
	}
	return -1
}

// certain is a chance of 1. Whole numbers round alike on every machine.
const certain = 1_000_000

// luckOf returns a Rating's Luck, rounded up so that only a hopeless level has none.
func luckOf(l level.Level) int {
	return (luck(crystals.Begin(l), map[string]int{})*100 + certain - 1) / certain
}

// luck returns the chance of winning for a player who takes all that is in reach,
// then opens a random door, and so on.
func luck(w crystals.World, known map[string]int) int {
	w, doors, won := takeAll(w)
	if won {
		return certain
	}
	state := fmt.Sprint(w.Tiles.Find(level.Door))
	if _, seen := known[state]; !seen && len(doors) > 0 {
		sum := 0
		for _, opened := range doors {
			sum += luck(opened, known)
		}
		known[state] = sum / len(doors)
	}
	return known[state]
}

// takeAll collects everything that needs no key. It returns that world, the world
// just after each door that could be opened next, and whether an exit can be entered.
func takeAll(w crystals.World) (after crystals.World, doors []crystals.World, won bool) {
	reached, seen := []grid.Point{w.Player}, map[grid.Point]bool{w.Player: true}
	before := w.Progress
	for i := 0; i < len(reached); i++ {
		for _, d := range grid.Directions {
			w.Player = reached[i]
			next, moved := crystals.Move(w, d)
			if !moved || seen[next.Player] || next.Status == crystals.Dead {
				continue
			}
			seen[next.Player] = true
			switch {
			case next.Status == crystals.Won:
				return w, nil, true
			case next.Keys < w.Keys:
				doors = append(doors, next)
			default:
				w, reached = next, append(reached, next.Player)
			}
		}
	}
	if w.Keys != before.Keys || w.Boots != before.Boots || w.Crystals != before.Crystals {
		return takeAll(w) // what was picked up may open more
	}
	return w, doors, false
}

// detour returns what it costs to walk straight to the nearest crystal, and play perfectly from there.
func detour(start crystals.World, par int) int {
	queue, seen := []crystals.World{start}, map[grid.Point]bool{start.Player: true}
	for ; len(queue) > 0; queue = queue[1:] {
		if w := queue[0]; w.Crystals > start.Crystals {
			return max(0, w.Moves+fewestMoves(w)-par)
		}
		for _, d := range grid.Directions {
			next, moved := crystals.Move(queue[0], d)
			if moved && !seen[next.Player] && next.Status == crystals.Playing && next.Keys >= queue[0].Keys {
				seen[next.Player], queue = true, append(queue, next)
			}
		}
	}
	return 0
}
