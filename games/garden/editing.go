package garden

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"example.com/kindling/game"
	"example.com/kindling/grid"
	"example.com/kindling/internal/draw/art"
	"example.com/kindling/picture"
)

const (
	grassBrush = "grass"
	fenceBrush = "fence"
	seedsBrush = "seeds"
	paintBrush = "paint"
	robotBrush = "robot"
	flagBrush  = "flag"
)

var editing = game.Editing{
	Blank: func() game.Drawing {
		return openDrawing(World{cells: newPlot(standardWidth, standardHeight).grid(), Player: grid.Point{Y: standardHeight - 1}, Facing: grid.East})
	},
	Open: func(w game.World) game.Drawing { return openDrawing(w.(World)) },
	Brushes: []game.Brush{
		{Name: grassBrush, Goal: true, Picture: func(_ string, dark bool) picture.Image { return onLawn(dark) }},
		{Name: fenceBrush, Goal: true, Paints: game.OnEdges, Picture: func(_ string, dark bool) picture.Image { return onLawn(dark, fencePost(), fenceRail()) }},
		{Name: seedsBrush, Goal: true, Options: []string{"1", "2", "3", "4", "5", "10"}, Picture: seedsBrushPicture},
		{Name: paintBrush, Goal: true, Options: colorNames[Red:], Picture: paintBrushPicture},
		{Name: robotBrush, Goal: true, Paints: game.OneCell, Picture: func(_ string, dark bool) picture.Image { return onLawn(dark, robot()) }},
		{Name: flagBrush, Goal: true, Paints: game.OneCell, Picture: func(_ string, dark bool) picture.Image { return onLawn(dark, art.Flag()) }},
	},
	Judge:     func(w game.World, search, _ time.Duration) game.Verdict { return verdict(w.(World), search) },
	Settings:  []game.Setting{{Label: "Bag", Get: typedBag, Set: withTypedBag}},
	Unwritten: []string{"map", "karel", "actions", "won"},
}

func seedsOfOption(option string) int {
	seeds, _ := strconv.Atoi(option) // the options are numbers
	return max(seeds, 1)
}

func colorOfOption(option string) Color {
	color, _ := parseColor(option) // the options are colours
	return max(color, Red)
}

func seedsBrushPicture(option string, dark bool) picture.Image {
	seeds := seedsOfOption(option)
	return onLawn(dark, countBadge(seeds), piles()[min(seeds, mostDrawn)])
}

func paintBrushPicture(option string, dark bool) picture.Image {
	return onLawn(dark, paints()[colorOfOption(option)])
}

func typedBag(d game.Drawing) string {
	return strings.Trim(game.JSON(bag(d.(drawing).start.Bag)), `"`)
}

func withTypedBag(old game.Drawing, typed string) (game.Drawing, error) {
	typed = strings.ToLower(strings.TrimSpace(typed))
	if strconv.Quote(typed) == endlessWord {
		typed = endlessWord
	}
	var seeds bag
	if seeds.UnmarshalJSON([]byte(typed)) != nil {
		return old, fmt.Errorf("the bag holds from 0 to %d seeds, or is %s", MostSeeds, endlessWord)
	}
	d := old.(drawing)
	d.start.Bag = int(seeds)
	return d, nil
}

func verdict(w World, limit time.Duration) game.Verdict {
	if w.goal.names == 0 {
		return game.Verdict{Status: game.Unknown, Headline: "No goal", Detail: "This garden is for free play. To make it a puzzle, set the flag or paint a goal.", Final: true}
	}
	if w.MeetsGoal() {
		return game.Verdict{Status: game.Unknown, Headline: "Nothing to do", Detail: "The goal is met from the start.", Final: true}
	}
	if reason, at := lost(w); reason != "" {
		return game.Unwinnable(reason, at)
	}
	advice := Advise(w, limit)
	if len(advice.Keys) == 0 {
		return game.Undecided()
	}
	route := []grid.Point{w.Player}
	for _, key := range advice.Keys {
		w, _ = w.press(key)
		if w.Player != route[len(route)-1] {
			route = append(route, w.Player)
		}
	}
	v := game.Winnable(route, game.Count(len(advice.Keys), "action"), advice.Proved)
	v.Final = true // more time finds the same way
	return v
}
