package page

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"example.com/kindling/internal/testkit/browsertest"
)

// firstRelease builds the page of release 0.1.0 from the repository's history.
func firstRelease(b *testing.B) []byte {
	dir := b.TempDir()
	build := exec.Command("sh", "-c", `git -C ../.. archive 52c0f12 | tar -x -C "$0" && go run -C "$0" ./cmd/kindling export`, dir)
	if output, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	html, err := os.ReadFile(filepath.Join(dir, "index.html"))
	if err != nil {
		b.Fatal(err)
	}
	return html
}

func slowedTab(b *testing.B, times float64) *browsertest.Tab {
	tab := browsertest.NewTab(b)
	browsertest.Call(tab, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: times})
	time.Sleep(400 * time.Millisecond) // until the new window has settled
	return tab
}

func median(samples []float64) float64 { return slices.Sorted(slices.Values(samples))[len(samples)/2] }

// BenchmarkFirstFrame times the mark from the start of the navigation, in a fresh profile, by turns with release 0.1.0.
func BenchmarkFirstFrame(b *testing.B) {
	urls := [2]string{browsertest.FileURL(b, browsertest.Page(b)), browsertest.FileURL(b, firstRelease(b))}
	for _, slowed := range []float64{1, 4} {
		b.Run(fmt.Sprint("slowed-", slowed), func(b *testing.B) {
			var times [2][]float64
			for i := range 14 {
				tab := slowedTab(b, slowed)
				tab.Go(urls[i%2])
				times[i%2] = append(times[i%2], browsertest.Eval[float64](tab, `performance.getEntriesByName("first-frame")[0].startTime`))
				_ = chromedp.Cancel(tab.Ctx) // A slowed tab keeps a core busy.
			}
			report(b, "ms", times[0])
			b.ReportMetric(median(times[1]), "ms-in-0.1.0")
			b.ReportMetric(median(times[0])/median(times[1]), "ratio")
			b.ReportMetric(float64(len(browsertest.Page(b))), "bytes")
		})
	}
}

// BenchmarkWaits goes through every screen with the processor slowed four times, and reports
// for each the longest time from a key or a click to the next paint, as the browser measures it.
// It also reports the longest task, which is how long a further key could have had to wait.
func BenchmarkWaits(b *testing.B) {
	tab := slowedTab(b, 4)
	tab.Go(browsertest.FileURL(b, browsertest.Page(b)))
	tab.Run(`waits = []; new PerformanceObserver((list) => waits.push(...list.getEntries().filter((e) => e.interactionId).map((e) => e.duration)))
		.observe({type: "event", durationThreshold: 16});
		tasks = []; new PerformanceObserver((list) => tasks.push(...list.getEntries().map((e) => e.duration))).observe({type: "longtask"})`)
	time.Sleep(time.Second) // A person looks first.
	b.ReportMetric(0, "ns/op")
	for _, screen := range []struct{ name, opening, use string }{
		{"play", "[data-game=crystals]", "d a [data-action=restart] [data-game=garden] ArrowUp ArrowLeft [data-game=fireplane] ArrowDown"},
		{"map", "#course-button", ""},
		{"text", "#course-next button[data-language=javascript]", "#code a b Backspace Backspace #code-run #code-check"},
		{"studio", "#studio-button", "#studio-code a Backspace #studio-run"},
		{"levels", "#editor-button", "#editor-canvas ArrowLeft Enter"},
		{"exercises", "#exercises-tab [data-begin=garden]", "#author-title a b #editor-canvas"},
		{"marking", "#marking-tab", "#marking-seed 1 2"},
		{"again", "#play-button #course-button #course-next #studio-button #editor-button", ""},
	} {
		b.ReportMetric(longestWait(tab, screen.opening), "ms-to-open-"+screen.name)
		if screen.use != "" {
			b.ReportMetric(longestWait(tab, screen.use), "ms-in-"+screen.name)
		}
		b.ReportMetric(browsertest.Eval[float64](tab, `Math.max(0, ...tasks.splice(0))`), "ms-longest-task-"+screen.name)
	}
}

// longestWait clicks each selector and presses each key, with a person's pause after it. Waits under 16 ms count as 0.
func longestWait(tab *browsertest.Tab, inputs string) float64 {
	for input := range strings.FieldsSeq(inputs) {
		if strings.ContainsAny(input, "#[") {
			tab.Click(input)
			time.Sleep(1200 * time.Millisecond)
		} else {
			tab.Press(input)
		}
		time.Sleep(300 * time.Millisecond)
	}
	return browsertest.Eval[float64](tab, `Math.max(0, ...waits.splice(0))`)
}
