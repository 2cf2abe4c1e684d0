package worldtest_test

import (
	"fmt"
	"maps"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/kindling/picture"
	"example.com/kindling/world"
	"example.com/kindling/world/worldtest"
)

// learner is a test whose failures are kept rather than reported.
type learner struct {
	testing.TB
	told string
}

func (l *learner) Error(args ...any)                 { l.told += fmt.Sprint(args...) }
func (l *learner) Errorf(format string, args ...any) { l.told += fmt.Sprintf(format, args...) }

func wantTold(t *testing.T, check func(testing.TB), parts ...string) {
	t.Helper()
	l := &learner{TB: t}
	check(l)
	if len(parts) == 0 && l.told != "" {
		t.Errorf("it failed, with: %s", l.told)
	}
	for _, part := range parts {
		if !strings.Contains(l.told, part) {
			t.Errorf("%q is missing from: %s", part, l.told)
		}
	}
}

type game struct {
	drops  []picture.Point
	Scores map[string]float64
	Boss   *game
	Lives  int
}

func newGame() game {
	boss := &game{}
	boss.Boss = boss
	return game{append(make([]picture.Point, 0, 3), picture.Point{Y: 1}, picture.Point{Y: 2}), map[string]float64{"ada": math.NaN()}, boss, 3}
}

func TestChangedInputIsExplained(t *testing.T) {
	for _, c := range []struct {
		change func(*game)
		told   []string
	}{
		{func(g *game) { g.Lives--; g.drops = g.drops[1:] }, nil},
		{func(g *game) { g.drops = append(slices.Clone(g.drops), picture.Point{X: 1}) }, nil},
		{func(g *game) { g.Scores = maps.Clone(g.Scores); g.Scores["bo"] = 1 }, nil},
		{func(g *game) { g.drops[1].Y += 4 }, []string{"Update changed", "w.drops[1].Y was 2 before the call, and is 6", "w.drops = slices.Clone(w.drops)"}},
		{func(g *game) { g.drops = slices.Delete(g.drops, 0, 1) }, []string{"w.drops[0].Y was 1"}},
		{func(g *game) { g.drops = append(g.drops, picture.Point{X: 1}) }, []string{"past the end of w.drops,", "append(slices.Clone(w.drops), item)"}},
		{func(g *game) { g.Scores["bo"] = 1 }, []string{"w.Scores was a map of 1", "maps.Clone(w.Scores)"}},
		{func(g *game) { g.Boss.Lives++ }, []string{"w.Boss.Lives was 0", "w.Boss is a pointer"}},
	} {
		wantTold(t, func(t testing.TB) {
			worldtest.CheckHandler(t, "Update", newGame(), func(g game) game { c.change(&g); return g })
		}, c.told...)
	}
}

func TestCheckProgramNamesTheHandlerAndTheEvents(t *testing.T) {
	p := world.Program[game]{
		Start:  newGame(),
		OnTick: func(g game) game { g.Lives++; return g },
		OnKey:  func(g game, _ world.Key) game { g.drops[0].X++; return g },
	}
	if got := worldtest.CheckProgram(t, p, "tick 5"); got.Lives != 8 {
		t.Error(got.Lives)
	}
	wantTold(t, func(t testing.TB) { worldtest.CheckProgram(t, p, "tick 5, key a, tick") }, "Your OnKey function changed", "then: tick 5, press a")
	wantTold(t, func(t testing.TB) { worldtest.CheckProgram(t, p, "tock") }, `it is "tock"`)
}

func ExampleEqual() {
	square := picture.Square(10, picture.Solid, picture.Red)
	fmt.Println(worldtest.Equal(picture.Beside(square, square), picture.Rectangle(20, 10, picture.Solid, picture.Red)))
	// Output: true
}

func TestPicturesAndGoldenFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("KINDLING_UPDATE", "")
	ball := func(x float64) picture.Image {
		return picture.PlaceImage(picture.Circle(4, picture.Solid, picture.Teal.Alpha(0.3)), x, 10, picture.Scene(30, 20, picture.Transparent))
	}
	wantTold(t, func(t testing.TB) { worldtest.CheckPicture(t, ball(10), ball(10)) })
	wantTold(t, func(t testing.TB) { worldtest.CheckPicture(t, ball(10), picture.Image{}) }, "it is 30 by 20, and should be 1 by 1")
	wantTold(t, func(t testing.TB) { worldtest.CheckPicture(t, ball(10), ball(11)) }, "from 6,6 to 14,13", "-diff.png")
	if files, _ := os.ReadDir("testdata/failed"); len(files) != 3 {
		t.Errorf("it wrote %v", files)
	}

	golden := func(x float64) func(testing.TB) {
		return func(t testing.TB) { worldtest.CheckGolden(t, "ball", ball(x)) }
	}
	wantTold(t, golden(10), "Look at it")
	wantTold(t, golden(10))
	wantTold(t, golden(11), "not the one expected", "ball.png and run")
	t.Setenv("KINDLING_UPDATE", "1")
	wantTold(t, golden(11))
	t.Setenv("KINDLING_UPDATE", "")
	wantTold(t, golden(11))
}
