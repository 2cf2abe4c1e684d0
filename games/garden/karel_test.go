package garden_test

import (
	"strings"
	"testing"

	"example.com/kindling/game"
	"example.com/kindling/games"
	"example.com/kindling/games/garden"
)

const karelWorld = "Dimension: (3, 2)\nWall: (2, 1); West\nWall: (3, 2); South\nBeeper: (1, 2); 2\nColor: (3, 1); Dark Gray\nKarel: (1, 1); North\nBeeperBag: INFINITY\n"

func TestKarelWorldsAsPeopleWriteThem(t *testing.T) {
	want := game.JSON(load(t, `{"map": ["2 . _", "^|. d"], "bag": "endless"}`))
	for _, text := range []string{
		karelWorld,
		strings.ToUpper(karelWorld),
		"\ufeff" + strings.ReplaceAll(karelWorld, "\n", " \r\n\r\n"),
		"My first world\n# by: me\n" + karelWorld + "Speed: 0.75",
		strings.NewReplacer(": ", ":", ", ", ",", "; ", " ").Replace(karelWorld),
		strings.NewReplacer("Dark Gray", "gray30", "INFINITY", "infinite", "; 2", "; 1\nBeeper: (1, 2); 1").Replace(karelWorld),
		"Wall: (1, 1); East\nWall: (1, 1); South\nWall: (4, 1); West\n" + karelWorld,
	} {
		p, err := games.ReadPack("", []byte(text))
		if err != nil || string(p.Worlds[0]) != want {
			t.Errorf("%q gives %s, %v", text, p.Worlds, err)
		}
	}
}

func TestKarelFaultsNameTheirLine(t *testing.T) {
	for line, want := range map[string]string{
		"Beeper: (4, 1); 1":      "(4, 1) is outside the world",
		"Karel: (1, 0); East":    "(1, 0) is outside the world",
		"Beeper: (1, 1); -1":     "write it like Beeper: (3, 1); 2",
		"Beeper (1, 1); 1":       "write it like Beeper: (3, 1); 2",
		"BeeperBag 5":            "write it like BeeperBag: 5",
		"Beeper: (1, 2); 999999": "at most 999999",
		"Wall: (1, 1); Up":       "North, East, South or West",
		"Color: (1, 1); Teal":    `"teal" is not a colour`,
		"Beepr: (1, 1); 1":       "a line starts with",
		"Dimension: (4, 4)":      "another Dimension",
		"BeeperBag: lots":        "INFINITY",
	} {
		_, err := games.ReadPack("a.w", []byte(karelWorld+line))
		if err == nil || !strings.HasPrefix(err.Error(), "a.w: line 8, ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
}

func TestAnEndWorldLeavesOutTheBagAndTheWalls(t *testing.T) {
	start, _ := garden.ReadKarel("Dimension: (2, 2)\nWall: (1, 1); North\nBeeperBag: 5")
	end, _ := garden.ReadKarel("Dimension: (2, 2)\nBeeper: (2, 1); 1\nKarel: (2, 1); North")
	w, err := start.WithEnd(end)
	if err != nil {
		t.Fatal(err)
	}
	w, _ = play(t, w, "moveForward put")
	if w.Won {
		t.Error("won while facing the wrong way")
	}
	w, _ = play(t, w, "turnLeft")
	if !w.Won {
		t.Error("not won:\n" + w.Text())
	}
}

func FuzzReaders(f *testing.F) {
	f.Add(karelWorld)
	f.Add(`{"map": [". _ . r", "> .|2 F"], "bag": 3, "goal": {"map": ["1 . . .", ".|. . <"], "paint": [[0,0,"red"]]}}`)
	f.Add(game.JSON(garden.New(1)))
	f.Fuzz(func(t *testing.T, text string) {
		w, err := garden.ReadKarel(text)
		if err != nil && !strings.Contains(err.Error(), "line") {
			t.Fatalf("no line is named: %v", err)
		}
		if err != nil && w.UnmarshalJSON([]byte(text)) != nil {
			return
		}
		if state := game.JSON(w); game.JSON(load(t, state)) != state {
			t.Fatalf("%s does not load as itself", state)
		}
	})
}
