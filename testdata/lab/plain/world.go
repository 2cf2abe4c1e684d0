package main

const (
	Width  = 600
	Height = 400
)

type Plane struct {
	X, Y      float64
	Direction string
}

type Fire struct {
	X, Y      float64
	Intensity float64
}

type Drop struct{ X, Y float64 }

type World struct {
	Plane Plane
	Fires []Fire
	Drops []Drop
}

func NewPlane(x, y float64, direction string) Plane { return Plane{x, y, direction} }

func PlaneParts(p Plane) (x, y float64, direction string) { return p.X, p.Y, p.Direction }

func NewFire(x, y, intensity float64) Fire { return Fire{x, y, intensity} }

func FireParts(f Fire) (x, y, intensity float64) { return f.X, f.Y, f.Intensity }

func NewDrop(x, y float64) Drop { return Drop{x, y} }

func DropParts(d Drop) (x, y float64) { return d.X, d.Y }

func NewWorld(plane Plane, fires []Fire, drops []Drop) World { return World{plane, fires, drops} }

func WorldParts(w World) (Plane, []Fire, []Drop) { return w.Plane, w.Fires, w.Drops }

func StartWorld() World {
	fires := []Fire{NewFire(120, 380, 2), NewFire(300, 380, 4), NewFire(480, 380, 3)}
	return NewWorld(NewPlane(20, 40, "right"), fires, nil)
}

func Examples() []World {
	return []World{
		StartWorld(),
		NewWorld(NewPlane(200, 40, "left"), []Fire{NewFire(300, 380, 1.5)}, []Drop{NewDrop(290, 130)}),
		NewWorld(NewPlane(400, 40, "right"), nil, nil),
	}
}
