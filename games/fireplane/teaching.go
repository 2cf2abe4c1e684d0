package fireplane

import (
	"fmt"

	"example.com/kindling/game"
	"example.com/kindling/world"
)

var teaching = game.Teaching{
	Starters: map[string]string{
		"javascript": "// Drop water four times a second.\nfor (let i = 0; i < 20; i++) {\n  press(\"down\");\n  tick(7);\n}\n",
		"python":     "# Drop water four times a second.\nfor i in range(20):\n    press(\"down\")\n    tick(7)\n",
	},
	Leaves: []string{"plane", "fires"},
	Judge:  judge,
	// Water comes no faster than for a player who holds Down, or no steering would be needed.
	Reload: map[world.Key]int{world.KeyDown: world.RepeatTicks},
}

func judge(end game.World, goal game.Goal) (game.Miss, game.Goal) {
	if goal != nil {
		return game.Miss{}, goal
	}
	w := end.(World)
	flown, burning := game.Count(w.Ticks/world.DefaultRate, "second"), game.Count(len(w.Fires), "fire")
	return game.Miss{Why: fmt.Sprintf("After %s, the flight ended with %s still burning.", flown, burning)}, nil
}
