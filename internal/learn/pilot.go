package learn

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/world"
)

// steer presses the key that a pilot returned, unless that key is resting, and lets one tick pass.
func (a *Attempt) steer(value string) {
	g := a.exercise.game
	if !slices.Contains([]string{"undefined", "null", `""`}, value) {
		var key world.Key
		_ = json.Unmarshal([]byte(value), &key) // What is not a string is no key, and the game refuses it.
		if a.press(key) != nil {
			a.stop(Failed, fmt.Sprintf(`%s returned %.60s, but must return %s or nothing.`, a.exercise.Function, value, keysOf(g)))
			return
		}
	}
	tick, _ := g.Commands.Find(game.TickCommand)
	_, _ = a.perform(&tick, nil) // One tick cannot fail.
}

func (a *Attempt) press(key world.Key) error {
	g, now := a.exercise.game, a.world.Steps()
	if now < a.restsUntil[key] {
		return nil
	}
	a.restsUntil[key] = now + g.Teaching.Reload[key]
	press, _ := g.Commands.Find(game.PressCommand)
	_, err := a.perform(&press, []any{string(key)})
	return err
}

func keysOf(g *game.Game) string {
	var keys []string
	for _, control := range g.Controls {
		keys = append(keys, game.JSON(control.Key))
	}
	return strings.Join(keys, ", ")
}
