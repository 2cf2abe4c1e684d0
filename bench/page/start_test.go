package page

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"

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
			for i := range 18 {
				tab := slowedTab(b, slowed)
				tab.Go(urls[i%2])
				times[i%2] = append(times[i%2], browsertest.Eval[float64](tab, `performance.getEntriesByName("first-frame")[0].startTime`))
				tab.Go("about:blank")
			}
			report(b, "ms", times[0])
			b.ReportMetric(median(times[1]), "ms-in-0.1.0")
			b.ReportMetric(median(times[0])/median(times[1]), "ratio")
			b.ReportMetric(float64(len(browsertest.Page(b))), "bytes")
		})
	}
}
