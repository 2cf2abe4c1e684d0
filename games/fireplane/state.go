package fireplane

import (
	"encoding/json"
	"fmt"

	"example.com/kindling/game"
)

const id = "fireplane"

// mostThings limits the fires, and the drops, of a loaded world: a tick may compare every pair.
const mostThings = 20_000

// MarshalJSON writes w as gameState() returns it.
func (w World) MarshalJSON() ([]byte, error) {
	type fields World // without this method, which would call itself
	w.Fires, w.Drops = append([]Fire{}, w.Fires...), append([]Drop{}, w.Drops...)
	return json.Marshal(struct {
		Game string `json:"game"`
		fields
		Won bool `json:"won"`
	}{id, fields(w), GameOver(w)})
}

func load(stateJSON []byte) (game.World, error) {
	var w World
	if err := game.Decode(stateJSON, &w); err != nil {
		return nil, err
	}
	switch {
	case w.Plane.Direction != Left && w.Plane.Direction != Right:
		return nil, fmt.Errorf(`"plane" needs an x, a y and the direction "left" or "right", but its direction is %.20q`, w.Plane.Direction)
	case w.Plane.X < 0 || w.Plane.X > Width || w.Plane.Y < 0 || w.Plane.Y > Height:
		return nil, fmt.Errorf("the plane at %v,%v is outside the %d by %d scene", w.Plane.X, w.Plane.Y, Width, Height)
	case w.Ticks < 0:
		return nil, fmt.Errorf(`"ticks" is %d, but cannot be negative`, w.Ticks)
	case max(len(w.Fires), len(w.Drops)) > mostThings:
		return nil, fmt.Errorf("a world may have at most %d fires and %[1]d drops", mostThings)
	}
	for i, fire := range w.Fires {
		if fire.Intensity <= 0 || fire.Intensity > maxIntensity {
			return nil, fmt.Errorf("fire %d has intensity %v, but it must be above 0 and at most %d", i+1, fire.Intensity, maxIntensity)
		}
	}
	return w, nil
}
