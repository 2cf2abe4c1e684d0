package main

import (
	"fmt"
	"math/rand/v2"

	"example.com/kindling/picture"
	"example.com/kindling/play"
	"example.com/kindling/world"
)

type World struct {
	Score int
	Drift float64
}

func score(w World, key world.Key) World {
	w.Score += []int{1, 2}[len(key)-1]
	return w
}

func main() {
	play.Run(world.Program[World]{
		Title: "Tally </script>",
		Draw: func(w World) picture.Image {
			text := picture.Text(fmt.Sprint("Score ", w.Score), 24, picture.Black)
			return picture.PlaceImage(text, 200+w.Drift, 100, picture.EmptyScene(400, 300))
		},
		OnTick:   func(w World) World { w.Drift = rand.Float64(); return w },
		OnKey:    score,
		StopWhen: func(w World) bool { return w.Score == 3 },
	})
}
