package campaign_test

import (
	"testing"
	"time"

	"example.com/kindling/game"
	"example.com/kindling/games/crystals/campaign"
	"example.com/kindling/games/crystals/generator"
	"example.com/kindling/games/crystals/level"
)

func TestEveryLevelHasAProvedPar(t *testing.T) {
	g := campaign.Game()
	ids := map[string]bool{}
	for _, l := range g.Levels.Levels {
		w := l.Begin()
		advice := g.Advise(w, time.Minute)
		if !advice.Proved || g.Lost(w) != "" || l.Name == "" || l.Note == "" {
			t.Errorf("%q: proved %v, lost %q, note %q", l.Name, advice.Proved, g.Lost(w), l.Note)
		}
		for _, key := range advice.Keys {
			w, _ = w.Press(key)
		}
		if w.Outcome() != game.Won {
			t.Errorf("%q: the advice does not win", l.Name)
		}
		ids[l.ID] = true
	}
	if len(ids) != 24 {
		t.Errorf("there are %d different levels", len(ids))
	}
}

func TestTilesComeOneByOne(t *testing.T) {
	for tile, first := range map[level.Tile]int{level.Crystal: 1, level.Key: 3, level.Door: 3, level.Lava: 4, level.Boots: 5} {
		for i, l := range campaign.Levels()[:first] {
			if has := len(l.Tiles.Find(tile)) > 0; has != (i+1 == first) {
				t.Errorf("level %d has %v: %v", i+1, tile, has)
			}
		}
	}
}

func TestEachQuarterIsHarderThanTheLast(t *testing.T) {
	var scores [4]int
	for i, l := range campaign.Levels() {
		rating, _ := generator.Rate(l)
		scores[i/6] += rating.Score()
		if l.Name == "Mow the Lawn" && rating.Par != len(l.Tiles.Find(level.Crystal))+1 {
			t.Error("the lawn cannot be mown as its note promises")
		}
	}
	if scores[0] >= scores[1] || scores[1] >= scores[2] || scores[2] >= scores[3] {
		t.Errorf("scores by quarter: %v", scores)
	}
}
