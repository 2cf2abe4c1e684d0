// Package levels measures the editor and large packs in the page. The reader
// alone is measured in games/crystals/level.
package levels

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/kindling/games"
	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/grid"
	"example.com/kindling/internal/pack"
	"example.com/kindling/internal/page/link"
	"example.com/kindling/internal/testkit/browsertest"
	"example.com/kindling/world"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// rooms returns a square of rooms joined by gaps and a few doors, with items strewn about.
func rooms(seed uint64, side, crystalCount int) level.Level {
	random := world.NewRand(seed)
	tiles := grid.New(side, side, func(p grid.Point) level.Tile {
		switch across, down := p.X%8, p.Y%8; {
		case p.X == 0 || p.Y == 0 || p.X == side-1 || p.Y == side-1:
			return level.Wall
		case across != 0 && down != 0:
			return level.Floor
		case across != 4 && down != 4:
			return level.Wall
		case random.Int(6) == 0:
			return level.Door
		}
		return level.Floor
	})
	items := append(slices.Repeat([]level.Tile{level.Crystal}, crystalCount), level.Key, level.Key, level.Key, level.Boots, level.Exit)
	floor := tiles.Find(level.Floor)[1:]
	for _, item := range append(items, slices.Repeat([]level.Tile{level.Lava}, side/2)...) {
		i := random.Int(len(floor))
		tiles, floor = tiles.With(floor[i], item), slices.Delete(floor, i, i+1)
	}
	return level.Level{Name: fmt.Sprint("Rooms ", seed), Tiles: tiles, Start: grid.Point{X: 1, Y: 1}}
}

func write(b *testing.B, name string, data []byte, err error) string {
	b.Helper()
	path := filepath.Join(b.TempDir(), name)
	if err == nil {
		err = os.WriteFile(path, data, 0o644)
	}
	if err != nil {
		b.Fatal(err)
	}
	return path
}

func openEditor(b *testing.B) *browsertest.Tab {
	tab := browsertest.Open(b, "#panel=editor")
	tab.WaitText("#editor-verdict", "Unsolvable")
	return tab
}

// stopwatch times each press of Space: until its frame has been painted, and until the verdict is in.
const stopwatch = `{
	const verdict = document.querySelector("#editor-verdict");
	addEventListener("keydown", ({key, timeStamp}) => {
		if (key !== " ") return;
		globalThis.timing = new Promise(done => requestAnimationFrame(() => {
			const painted = performance.now() - timeStamp;
			const look = () => verdict.ariaBusy === "false" && done([painted, performance.now() - timeStamp]);
			new MutationObserver((_, observer) => look() !== false && observer.disconnect()).observe(verdict, {attributes: true});
			look();
		}));
	});
}`

// BenchmarkVerdict paints cell after cell of a 32 by 32 level.
func BenchmarkVerdict(b *testing.B) {
	for _, count := range []int{10, 40} {
		b.Run(fmt.Sprint(count, "-crystals"), func(b *testing.B) {
			tab, l := openEditor(b), rooms(1, 32, count)
			tab.Drop("#editor-board", write(b, "level.json", level.Pack(l).JSON(), nil))
			tab.WaitText("#editor-list", "Rooms")
			tab.WaitText("#editor-verdict", "moves")
			tab.Run(stopwatch)
			tab.Press("ArrowRight")
			var painted, judged []float64
			proved := 0.0
			for i := range 40 {
				tab.Press([]string{"1", "0"}[i%2], " ")
				times := browsertest.Eval[[2]float64](tab, "timing")
				painted, judged = append(painted, times[0]), append(judged, times[1])
				if strings.HasPrefix(tab.Text("#editor-verdict"), "Par") {
					proved++
				}
				if i%2 == 1 {
					tab.Press([]string{"ArrowDown", "ArrowRight"}[i/2%2])
				}
				time.Sleep(150 * time.Millisecond) // a quick author
			}
			slices.Sort(painted)
			slices.Sort(judged)
			fragment, _ := link.Shared{Game: "crystals", Name: l.Name, World: crystals.Begin(l)}.Fragment(games.All())
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(painted[len(painted)/2], "ms-painted")
			b.ReportMetric(judged[len(judged)/2], "ms-verdict")
			b.ReportMetric(judged[len(judged)*9/10], "ms-verdict-p90")
			b.ReportMetric(100*proved/float64(len(judged)), "%-proved-at-once")
			b.ReportMetric(float64(len(fragment)), "link-chars")
		})
	}
}

// BenchmarkOpenPack drops a pack of 16 by 16 levels on the page, with a comment on each row.
func BenchmarkOpenPack(b *testing.B) {
	for _, count := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			var p pack.Pack
			for i := range count {
				p.Levels = append(p.Levels, rooms(uint64(i), 16, 4))
			}
			path := write(b, "pack.json", []byte(strings.ReplaceAll(string(p.JSON()), "],\n", "], // a row\n")), nil)
			for b.Loop() {
				b.StopTimer()
				tab := openEditor(b)
				b.StartTimer()
				tab.Drop("#editor-board", path)
				tab.WaitText("#editor-list", "Rooms")
				b.StopTimer()
				tab.Run(stopwatch)
				tab.Press("ArrowRight", "2", " ")
				b.ReportMetric(browsertest.Eval[[2]float64](tab, "timing")[0], "ms-painted")
				b.StartTimer()
			}
		})
	}
}
