package world

import (
	"errors"
	"strconv"
)

// Rand is a source of random numbers that is a plain value, so a world can hold
// one and stay pure. The same seed gives the same numbers on every machine.
//
// Its methods advance the variable that they are called on, and no copy of it.
type Rand struct{ state uint64 }

// NewRand returns the source for a seed.
func NewRand(seed uint64) Rand { return Rand{seed} }

// Uint64 returns the next 64 random bits, by the SplitMix64 method.
func (r *Rand) Uint64() uint64 {
	r.state += 0x9e3779b97f4a7c15
	z := r.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Int returns a number from 0 up to, but not including, n.
func (r *Rand) Int(n int) int {
	if n < 1 {
		panic(errors.New("world.Rand.Int: n must be 1 or more, but it is " + strconv.Itoa(n)))
	}
	return int(r.Uint64() % uint64(n))
}

// Between returns a number from low to high, both included.
func (r *Rand) Between(low, high int) int {
	if high < low {
		panic(errors.New("world.Rand.Between: high must be at least low, " + strconv.Itoa(low) + ", but it is " + strconv.Itoa(high)))
	}
	return low + r.Int(high-low+1)
}

// Float returns a number from 0 up to, but not including, 1.
func (r *Rand) Float() float64 { return float64(r.Uint64()>>11) / (1 << 53) }
