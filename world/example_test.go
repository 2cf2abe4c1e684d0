package world_test

import (
	"fmt"

	"example.com/kindling/world"
)

// A program needs no screen: a test can give it a script of events.
func ExampleProgram_Replay() {
	type Car struct{ X, Speed int }
	program := world.Program[Car]{
		OnTick: func(c Car) Car {
			c.X += c.Speed
			return c
		},
		OnKey: func(c Car, key world.Key) Car {
			if key == world.KeyRight {
				c.Speed++
			}
			return c
		},
	}
	fmt.Printf("%+v\n", program.Replay("key right, tick 10, key right, tick 5"))
	// Output: {X:20 Speed:2}
}

func ExampleProgram_Trace() {
	countdown := world.Program[int]{
		Start:    3,
		OnTick:   func(n int) int { return n - 1 },
		StopWhen: func(n int) bool { return n == 0 },
	}
	fmt.Println(countdown.Trace("tick 100"))
	// Output: [3 2 1 0]
}

// A world that holds its own Rand plays the same way every time.
func ExampleRand() {
	type Game struct {
		Die    int
		Random world.Rand
	}
	roll := func(g Game) Game {
		g.Die = g.Random.Between(1, 6)
		return g
	}
	start := Game{Random: world.NewRand(7)}
	first, again := roll(start), roll(start)
	fmt.Println(first == again, first == roll(first))
	// Output: true false
}
