package fireplane_test

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"example.com/kindling/games/fireplane"
	"example.com/kindling/world"
)

func TestOneTick(t *testing.T) {
	for name, c := range map[string][2]string{
		"wraps right": {`{"plane":{"x":598,"direction":"right"}}`, `{"plane":{"x":2,"direction":"right"}}`},
		"wraps left":  {`{"plane":{"x":0,"direction":"left"}}`, `{"plane":{"x":596,"direction":"left"}}`},
		"drops fall, and go past the bottom": {
			`{"drops":[{"y":396},{"y":397}]}`, `{"plane":{"x":4},"drops":[{"y":400}]}`},
		"fires grow, up to 10": {
			`{"fires":[{"intensity":1},{"intensity":9.995}]}`, `{"plane":{"x":4},"fires":[{"intensity":1.01},{"intensity":10}]}`},
		"15 pixels is a hit, after the fall": {
			`{"fires":[{"x":100,"y":380,"intensity":3}],"drops":[{"x":109,"y":364},{"x":100,"y":360}]}`,
			`{"plane":{"x":4},"fires":[{"x":100,"y":380,"intensity":2}],"drops":[{"x":100,"y":364}]}`},
		"drops hit only the first fire, even as it dies": {
			`{"fires":[{"y":9,"intensity":1},{"y":4,"intensity":2}],"drops":[{},{}]}`, `{"plane":{"x":4},"fires":[{"y":4,"intensity":2.01}]}`},
		"almost nothing is out": {`{"fires":[{"intensity":1.0000000001}],"drops":[{}]}`, `{"plane":{"x":4}}`},
	} {
		var before, want fireplane.World
		if json.Unmarshal([]byte(c[0]), &before) != nil || json.Unmarshal([]byte(c[1]), &want) != nil {
			t.Fatalf("%s: bad JSON", name)
		}
		want.Ticks = 1
		if diff := cmp.Diff(want, fireplane.UpdateWorld(before), cmpopts.EquateEmpty(), cmpopts.EquateApprox(0, 1e-12)); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestSeedsGiveFairGames(t *testing.T) {
	for seed := range uint64(10_000) {
		fires := fireplane.New(seed).Fires
		for i, fire := range fires {
			if len(fires) < 3 || len(fires) > 6 || fire.Intensity < 2 || fire.Intensity > 5 || i > 0 && fire.X-fires[i-1].X < 60 {
				t.Fatalf("seed %d: %v", seed, fires)
			}
		}
	}
}

func TestThePilotWins(t *testing.T) {
	for seed := range uint64(10_000) {
		w := fireplane.New(seed)
		for !fireplane.GameOver(w) {
			w = fireplane.UpdateWorld(fireplane.ProcessKeys(w, fireplane.Pilot(w)))
			if w.Ticks > 60*world.DefaultRate {
				t.Fatalf("seed %d is not won in a minute: %s", seed, w.Text())
			}
		}
	}
}

func TestOnlyHoldingDownNeverWins(t *testing.T) {
	for seed := range uint64(20) {
		p := world.Program[fireplane.World]{Start: fireplane.New(seed), OnKey: fireplane.ProcessKeys, OnTick: fireplane.UpdateWorld}
		s := p.Step(p.Begin(), world.Event{Kind: world.Press, Key: world.KeyDown})
		for range 300 * world.DefaultRate {
			s = p.Step(s, world.Event{Kind: world.Tick})
		}
		if fireplane.GameOver(s.World) || len(s.World.Drops) == 0 {
			t.Errorf("seed %d: %s", seed, s.World.Text())
		}
	}
}
