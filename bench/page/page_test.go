// Package page measures playing in index.html, in real Chromium.
package page

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"

	"example.com/kindling/game"
	"example.com/kindling/games/crystals/campaign"
	"example.com/kindling/internal/testkit/browsertest"
	"example.com/kindling/world"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

func open(b *testing.B, fragment string) *browsertest.Tab {
	tab := browsertest.Open(b, fragment)
	time.Sleep(time.Second) // a person looks first, and the workers start meanwhile
	return tab
}

func report(b *testing.B, unit string, samples []float64) {
	slices.Sort(samples)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(samples[len(samples)/2], "median-"+unit)
	b.ReportMetric(samples[len(samples)-1], "worst-"+unit)
}

// keyWatch times a key until the end of the next frame's script, and sees whether that frame painted.
const keyWatch = `{
	let paints = 0;
	const clear = CanvasRenderingContext2D.prototype.clearRect;
	CanvasRenderingContext2D.prototype.clearRect = function (...box) { paints++; clear.apply(this, box) };
	addEventListener("keydown", ({timeStamp}) => {
		const before = paints;
		timing = new Promise(done => requestAnimationFrame(() => done([performance.now() - timeStamp, paints - before])));
	});
}`

const hugeLevel = `loadGame({game: "crystals", start: [500, 500], grid: Array.from({length: 1024}, (_, y) =>
	Array.from({length: 1024}, (_, x) => x + y === 0 ? 7 : x % 4 + y % 4 === 2 && y !== 500 ? 1 : x % 97 + y % 89 === 0 ? 2 : 0))})`

func BenchmarkKeyToFrame(b *testing.B) {
	for _, c := range [][2]string{{"firegrid", ""}, {"crystals-24", `location.hash = "#game=crystals&level=24"`}, {"crystals-1024", hugeLevel}} {
		b.Run(c[0], func(b *testing.B) {
			tab := open(b, "")
			tab.Run(keyWatch + ";" + c[1])
			time.Sleep(time.Second)
			var times []float64
			drawn := 0.0
			for i := range 40 {
				tab.Press([]string{"ArrowLeft", "ArrowRight"}[i%2])
				timing := browsertest.Eval[[2]float64](tab, "timing")
				times, drawn = append(times, timing[0]), drawn+min(timing[1], 1)
				time.Sleep(170 * time.Millisecond)
			}
			report(b, "ms", times)
			b.ReportMetric(100*drawn/40, "%-in-next-frame")
		})
	}
}

func BenchmarkIdle(b *testing.B) {
	tab := open(b, "#game=crystals")
	browsertest.Call(tab, performance.Enable, performance.EnableParams{})
	script := func() float64 {
		for _, metric := range browsertest.Call(tab, performance.GetMetrics, cdp.Empty{}).Metrics {
			if metric.Name == "ScriptDuration" {
				return metric.Value * 1000
			}
		}
		return -1
	}
	before := script()
	time.Sleep(5 * time.Second)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(script()-before, "script-ms-in-5s")
}

// noticeWatch times each key until the notice says what it is told to wait for.
const noticeWatch = `addEventListener("keydown", ({timeStamp}) => {
	timing = new Promise(done => new MutationObserver((_, observer) => {
		if (!notice.textContent.includes(wanted)) return;
		observer.disconnect();
		done(performance.now() - timeStamp);
	}).observe(notice, {childList: true, subtree: true}));
})`

var browserKeys = map[world.Key]string{"up": "w", "left": "a", "down": "s", "right": "d"}

// BenchmarkAdvice wanders over every campaign level. It asks for hints off the
// known route, where the solver must start afresh, and times the first lost position.
func BenchmarkAdvice(b *testing.B) {
	tab, g, random := open(b, "#game=crystals"), campaign.Game(), world.NewRand(1)
	tab.Run(noticeWatch)
	var hints, losses []float64
	for i, l := range g.Levels.Levels {
		tab.Run(fmt.Sprintf(`location.hash = "#game=crystals&level=%d"`, i+1))
		tab.WaitText("#title", l.Name)
		time.Sleep(300 * time.Millisecond)
		for w, steps := l.Begin(), 1; steps <= 400; steps++ {
			key := g.Controls[random.Int(4)].Key
			next, _ := w.Press(key)
			if next.Outcome() != game.Playing {
				continue
			}
			w = next
			if g.Lost(w) != "" {
				time.Sleep(200 * time.Millisecond)
				tab.Run(`wanted = "no longer win"`)
				tab.Press(browserKeys[key])
				losses = append(losses, browsertest.Eval[float64](tab, "timing"))
				break
			}
			tab.Run(`move("` + browserKeys[key] + `")`)
			if steps%100 == 5 {
				tab.Wait(`!notice.textContent`)
				time.Sleep(200 * time.Millisecond)
				tab.Run(`wanted = "Hint:"`)
				tab.Press("h")
				hints = append(hints, browsertest.Eval[float64](tab, "timing"))
			}
		}
	}
	report(b, "hint-ms", hints)
	report(b, "lost-ms", losses)
	b.ReportMetric(float64(len(hints)), "hints")
	b.ReportMetric(float64(len(losses)), "losses")
}

func BenchmarkConsole(b *testing.B) {
	for _, c := range []struct {
		name, setUp, call string
		times             int
	}{
		{"turnLeft", "", "turnLeft()", 5000},
		{"movePlayer", "", `movePlayer('{"grid":[[1,1,1],[0,2,7],[1,1,1]],"start":[0,1]}', "d")`, 5000},
		{"moveObjectTo-10", `loadGame({game: "firegrid", player: [9, 9], object: [1, 1]})`, "moveObjectTo(i % 2 * 9, 3)", 500},
		{"moveObjectTo-1024", `loadGame({game: "firegrid", width: 1024, height: 1024, player: [9, 9], object: [900, 1]})`, "moveObjectTo(i % 2 * 999, 800)", 2},
		{"loadGame-1024", "", hugeLevel, 2},
		{"gameState-1024", hugeLevel, "gameState()", 2},
	} {
		b.Run(c.name, func(b *testing.B) {
			tab := open(b, "")
			tab.Run(c.setUp)
			b.ReportMetric(1e6*browsertest.Eval[float64](tab, fmt.Sprintf(
				`{const began = performance.now(); for (let i = 0; i < %d; i++) %s; (performance.now() - began) / %[1]d}`, c.times, c.call)), "ns/op")
		})
	}
}
