package vary

import "example.com/kindling/world"

// The worlds of a series in which programs most often go wrong. All others are random.
const (
	smallest = iota + 1 // the least of everything, and the first of each choice
	largest             // the most of everything, and the last of each choice
	widest              // the most columns and the fewest rows
	tallest             // the other way round

	// Fewest is the length of a series that has them all.
	Fewest
)

// dice make the choices for one world.
type dice struct {
	random world.Rand
	number int // of the world in its series
}

func newDice(number int, seed uint64) dice {
	mixed := world.NewRand(seed)
	return dice{world.NewRand(mixed.Uint64() + uint64(number)), number}
}

func (d *dice) roll(r Range) int {
	switch d.number {
	case smallest:
		return r.Least
	case largest:
		return r.Most
	}
	return d.random.Between(r.Least, r.Most)
}

// choose picks one of count things.
func (d *dice) choose(count int) int { return d.roll(Range{0, count - 1}) }

// happens is true with a chance in per cent.
func (d *dice) happens(chance int) bool { return d.roll(Range{1, 100}) > 100-chance }

// copies picks how often some columns or rows repeat.
func (d *dice) copies(r repeat) int {
	switch {
	case r.columns == r.rows || d.number != widest && d.number != tallest:
		return d.roll(r.times)
	case r.columns == (d.number == widest):
		return r.times.Most
	}
	return r.times.Least
}
