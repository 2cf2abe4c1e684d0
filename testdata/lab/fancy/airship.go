// A finished Fire Plane lab that makes other choices wherever the handout allows:
// one file, whole pixels, a map of fires, a linked list of drops, a fall of 3, a
// wide reach, hits before the fall, a late wrap, and art that follows the game.
package main

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"example.com/kindling/picture"
	"example.com/kindling/play"
	"example.com/kindling/world"
)

type spot struct{ x, y int }

type Plane struct {
	spot
	velocity int
}

type Fire struct {
	spot
	heat float32
}

type Drop = spot

type rain struct {
	first Drop
	rest  *rain
}

type World struct {
	ship  Plane
	heat  map[spot]float32
	water *rain
	clock int
}

var velocities = map[string]int{"left": -4, "right": 4}

func at(x, y float64) spot { return spot{int(x), int(y)} }

func (s spot) xy() (x, y float64) { return float64(s.x), float64(s.y) }

func (r *rain) all(yield func(Drop) bool) {
	for ; r != nil && yield(r.first); r = r.rest {
	}
}

func NewPlane(x, y float64, direction string) Plane { return Plane{at(x, y), velocities[direction]} }
func NewFire(x, y, intensity float64) Fire          { return Fire{at(x, y), float32(intensity)} }
func NewDrop(x, y float64) Drop                     { return at(x, y) }
func DropParts(d Drop) (x, y float64)               { return d.xy() }

func FireParts(f Fire) (x, y, intensity float64) {
	return float64(f.x), float64(f.y), float64(f.heat)
}

func PlaneParts(p Plane) (x, y float64, direction string) {
	if x, y = p.xy(); p.velocity < 0 {
		return x, y, "left"
	}
	return x, y, "right"
}

func NewWorld(p Plane, fires []Fire, drops []Drop) World {
	w := World{ship: p, heat: map[spot]float32{}}
	for _, f := range fires {
		w.heat[f.spot] = f.heat
	}
	for _, d := range drops {
		w.water = &rain{d, w.water}
	}
	return w
}

func WorldParts(w World) (Plane, []Fire, []Drop) {
	var fires []Fire
	for _, s := range w.burning() {
		fires = append(fires, Fire{s, w.heat[s]})
	}
	return w.ship, fires, slices.Collect(w.water.all)
}

// burning lists the fires from right to left.
func (w World) burning() []spot {
	return slices.SortedFunc(maps.Keys(w.heat), func(a, b spot) int { return b.x - a.x })
}

func StartWorld() World {
	var fires []Fire
	for i := range 3 + rand.IntN(3) {
		fires = append(fires, NewFire(float64(70+110*i), 370, 2+3*rand.Float64()))
	}
	return NewWorld(NewPlane(500, 70, "left"), fires, nil)
}

func Examples() []World {
	return []World{ProcessKeys(StartWorld(), world.KeyDown), {}}
}

func ProcessKeys(w World, key world.Key) World {
	if velocity, steers := velocities[string(key)]; steers {
		w.ship.velocity = velocity
	}
	if key == world.KeyDown || key == world.KeySpace {
		w.water = &rain{w.ship.spot, w.water}
	}
	return w
}

func UpdateWorld(w World) World {
	if GameOver(w) {
		return w
	}
	next := World{ship: w.ship, heat: map[spot]float32{}, clock: w.clock + 1}
	next.ship.x = (w.ship.x+w.ship.velocity+40+680)%680 - 40

	fires, hits := w.burning(), map[spot]float32{}
	for d := range w.water.all {
		i := slices.IndexFunc(fires, func(f spot) bool { return (f.x-d.x)*(f.x-d.x)+(f.y-d.y)*(f.y-d.y) < 30*30 })
		if i >= 0 {
			hits[fires[i]]++
		} else if d.y < 410 {
			next.water = &rain{spot{d.x, d.y + 3}, next.water}
		}
	}
	for s, heat := range w.heat {
		if hits[s] == 0 {
			next.heat[s] = min(10, heat+0.01)
		} else if heat > hits[s] {
			next.heat[s] = heat - hits[s]
		}
	}
	return next
}

func GameOver(w World) bool { return len(w.heat) == 0 }

func DrawWorld(w World) picture.Image {
	if GameOver(w) {
		return picture.Overlay(picture.Text("The town is safe", 40, picture.White), picture.Scene(600, 400, picture.Navy))
	}
	var glow float32
	for _, s := range w.burning() {
		glow += w.heat[s]
	}
	scene := picture.Scene(600, 400, picture.RGB(min(20+3*int(glow), 255), 20, 60))
	place := func(img picture.Image, s spot, align picture.YAlign) {
		x, y := s.xy()
		scene = picture.PlaceImageAlign(img, x, y, picture.Center, align, scene)
	}
	place(picture.Text(fmt.Sprint(len(w.heat), " burning"), 16, picture.White), spot{550, 4}, picture.Top)
	for _, s := range w.burning() {
		place(picture.Rotate(float64(w.clock*9), picture.Star(6+4*float64(w.heat[s]), picture.Pen(3), picture.Orange)), s, picture.Bottom)
	}
	for d := range w.water.all {
		place(picture.Line(0, 8, picture.Outline, picture.Cyan), d, picture.Middle)
	}
	place(picture.Above(picture.Ellipse(80, 30, picture.Solid, picture.Silver), picture.Rectangle(24, 8, picture.Solid, picture.Tan)), w.ship.spot, picture.Bottom)
	return scene
}

func main() {
	play.Run(world.Program[World]{Start: StartWorld(), Draw: DrawWorld, OnKey: ProcessKeys, OnTick: UpdateWorld, StopWhen: GameOver})
}
