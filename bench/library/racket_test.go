//go:build unix

// Package library times the learners' library beside Racket's 2htdp.
package library

import (
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"example.com/kindling/games/fireplane"
	"example.com/kindling/picture"
	"example.com/kindling/picture/raster"
)

// planeWorld is bench-world of ../peers/worlds.rkt.
func planeWorld(fires, drops int) fireplane.World {
	w := fireplane.World{Plane: fireplane.Plane{X: 20, Y: 40, Direction: fireplane.Right}}
	for i := range fires {
		w.Fires = append(w.Fires, fireplane.Fire{X: float64((50 + i*113) % 600), Y: 380, Intensity: float64(1 + i%7)})
	}
	for i := range drops {
		w.Drops = append(w.Drops, fireplane.Drop{X: float64(i * 37 % 600), Y: float64(40 + i*53%353)})
	}
	return w
}

// drawLikeRacket has the plain shapes of ../peers/fireplane.rkt, none of them frozen.
func drawLikeRacket(w fireplane.World) picture.Image {
	scene := picture.EmptyScene(fireplane.Width, fireplane.Height)
	for _, fire := range w.Fires {
		scene = picture.PlaceImage(picture.Triangle(24, picture.Solid, picture.Orange), fire.X, fire.Y, scene)
	}
	for _, drop := range w.Drops {
		scene = picture.PlaceImage(picture.Circle(3, picture.Solid, picture.Blue), drop.X, drop.Y, scene)
	}
	return picture.PlaceImage(picture.Rectangle(40, 12, picture.Solid, picture.Gray), w.Plane.X, w.Plane.Y, scene)
}

// BenchmarkBesideRacket times Fire Plane on one core. Where racket is on PATH it times that too, and gives the ratio.
func BenchmarkBesideRacket(b *testing.B) {
	update := func(w fireplane.World) { fireplane.UpdateWorld(w) }
	for _, c := range []struct {
		name, work   string
		fires, drops int
		call         func(fireplane.World)
	}{
		{"update 5 fires 20 drops", "update", 5, 20, update},
		{"update 100 fires 1000 drops", "update", 100, 1000, update},
		{"frame of 1000 shapes", "frame", 5, 994, func(w fireplane.World) { raster.Render(fireplane.DrawWorld(w)) }},
		{"frame of 1000 plain shapes", "frame", 5, 994, func(w fireplane.World) { raster.Render(drawLikeRacket(w)) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
			w := planeWorld(c.fires, c.drops)
			start := processTime(b)
			for b.Loop() {
				c.call(w)
			}
			ours := float64(processTime(b)-start) / float64(b.N)
			b.ReportMetric(ours, "cpu-ns/op")
			if theirs, ok := racketNanoseconds(b, c.work, c.fires, c.drops); ok {
				b.ReportMetric(theirs, "racket-ns/op")
				b.ReportMetric(theirs/ours, "times-as-fast")
			}
		})
	}
}

// processTime returns the processor time used so far, in nanoseconds. Racket measures itself the same way.
func processTime(b *testing.B) int64 {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return usage.Utime.Nano() + usage.Stime.Nano()
}

func racketNanoseconds(b *testing.B, work string, fires, drops int) (float64, bool) {
	if _, err := exec.LookPath("racket"); err != nil {
		b.Log("racket is not on PATH, so there is nothing to compare with")
		return 0, false
	}
	output, err := exec.Command("racket", "../peers/worlds.rkt", work, strconv.Itoa(fires), strconv.Itoa(drops)).CombinedOutput()
	milliseconds, parseErr := strconv.ParseFloat(strings.TrimSpace(string(output)), 64)
	if err != nil || parseErr != nil {
		b.Fatalf("racket: %v\n%s", err, output)
	}
	return milliseconds * 1e6, true
}
