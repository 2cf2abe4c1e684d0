package crystals

import (
	"fmt"

	"example.com/kindling/game"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/grid"
)

var teaching = game.Teaching{
	Generators: []game.Generator{
		{Name: "caves", Make: cave},
		{Name: "routes", Make: route, Calls: true},
		{Name: "first-moves", Make: firstMove, Calls: true, Walk: walk(firstMoveCase, showCell)},
		{Name: "every-first-move", Make: everyFirstMove, Calls: true, Walk: walk(firstMoveCase, showCell)},
		{Name: "whole-moves", Make: wholeMove, Calls: true, Walk: walk(wholeMoveCase, showState)},
		{Name: "every-move", Make: everyMove, Calls: true, Walk: walk(wholeMoveCase, showState)},
	},
	Starters: map[string]string{
		"javascript": "// w is up, a left, s down and d right.\nfor (const letter of \"dd\") {\n  move(letter);\n}\nconsole.log(playerPosition());\n",
		"python":     "# w is up, a left, s down and d right.\nfor letter in \"dd\":\n    move(letter)\nprint(player_position())\n",
	},
	Leaves:    []string{"player", "status", "crystals_left", "keys", "boots"},
	CheckGoal: checkGoal,
	Aim:       aim,
	Aimed:     func(w game.World) game.Goal { return w.(World).Goal },
	Judge:     judge,
	Refusal:   refusal,
}

func checkGoal(_ game.World, goal game.Goal) error {
	if goal["player"] != nil && goal.Cell("player") == nil {
		return fmt.Errorf(`"goal": "player" is %.40s, but must be a cell, like [3, 0]`, goal["player"])
	}
	return nil
}

func aim(start game.World, goal game.Goal) game.World {
	w := start.(World)
	w.Goal = goal
	return w
}

func judge(end game.World, goal game.Goal) (game.Miss, game.Goal) {
	w := end.(World)
	switch {
	case goal != nil:
		return game.MissedCell(goal, "player", "player", w.Player), goal.Without("player")
	case w.Status == Dead:
		why := fmt.Sprintf("The player stepped into the lava on %s without boots.", game.JSON(w.Player))
		return game.Miss{Why: why, Cells: []grid.Point{w.Player}}, nil
	case w.CrystalsLeft > 0:
		why := fmt.Sprintf("The program ended with %s still to collect.", game.Count(w.CrystalsLeft, "crystal"))
		return game.Miss{Why: why, Cells: w.Tiles.Find(level.Crystal)}, nil
	}
	return game.Miss{Why: "Every crystal is collected, but the player did not go on to the exit.", Cells: w.Tiles.Find(level.Exit)}, nil
}

func refusal(before game.World, _ string, args []any) game.Refusal {
	w := before.(World)
	d, _ := ParseMove(args[0].(string)) // The command has read it.
	to := w.Player.Step(d)
	why := fmt.Sprintf("from %s, the way was blocked by the %v", game.JSON(w.Player), w.TileAt(to))
	if w.TileAt(to) == level.Exit {
		why += ", which opens only when every crystal is collected"
	}
	return game.Refusal{Why: why, Bump: true, At: w.Player, Toward: to}
}
