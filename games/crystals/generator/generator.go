// Package generator makes Crystals levels in which choices matter.
//
// It lays out rooms at random, joined by gaps, doors and lava, with fewer keys
// than doors. Most such maps are dull or impossible, so it rates each one and
// keeps the first that is proved solvable and hard in the right way.
package generator

import (
	"fmt"

	"example.com/kindling/games/crystals/level"
	"example.com/kindling/world"
)

// Difficulty is Easy, Medium or Hard.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Medium Difficulty = "medium"
	Hard   Difficulty = "hard"
)

// recipe is what goes into a level, and what is asked of it.
type recipe struct {
	across, down        int // rooms
	crystals, keys      int
	boots               bool // there are boots and lava, and the boots must matter
	leastLuck, mostLuck int
	leastPar            int
}

var recipes = map[Difficulty]recipe{
	Easy:   {across: 3, down: 2, crystals: 4, keys: 2, leastLuck: 30, mostLuck: 70, leastPar: 25},
	Medium: {across: 3, down: 3, crystals: 7, keys: 3, boots: true, leastLuck: 15, mostLuck: 45, leastPar: 50},
	Hard:   {across: 4, down: 3, crystals: 10, keys: 5, boots: true, leastLuck: 1, mostLuck: 10, leastPar: 80},
}

// Check says why d is not a difficulty, or returns nil.
func (d Difficulty) Check() error {
	if _, known := recipes[d]; !known {
		return fmt.Errorf("the difficulty is %q, but must be %s, %s or %s", d, Easy, Medium, Hard)
	}
	return nil
}

// Generate returns the level for a seed, the same on every machine. Its note gives its rating.
func Generate(seed uint64, d Difficulty) (level.Level, Rating) {
	random, recipe := world.NewRand(seed), recipes[d]
	for {
		l := layOut(&random, recipe)
		luck := luckOf(l)
		if luck < recipe.leastLuck || luck > recipe.mostLuck {
			continue // most maps fail here, before the solver is troubled
		}
		if rating, proved := rateWith(l, luck); proved && rating.Par >= recipe.leastPar && rating.BootsMatter == recipe.boots {
			l.Name, l.Note = name(&random), rating.String()
			return l, rating
		}
	}
}

var (
	moods  = []string{"Amber", "Ashen", "Crooked", "Echoing", "Frosted", "Glowing", "Hidden", "Hollow", "Mossy", "Quiet", "Rusty", "Silver", "Smoky", "Sunken", "Tangled", "Windy"}
	places = []string{"Burrow", "Cellar", "Chambers", "Crossing", "Den", "Forge", "Gallery", "Grotto", "Halls", "Kiln", "Mine", "Passage", "Quarry", "Tunnels", "Vault", "Warren"}
)

func name(random *world.Rand) string { return oneOf(random, moods) + " " + oneOf(random, places) }

func oneOf[T any](random *world.Rand, choices []T) T { return choices[random.Int(len(choices))] }
