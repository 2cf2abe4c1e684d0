package page

import (
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"

	"example.com/kindling/internal/testkit/browsertest"
)

// timePress is a script that clicks an element, and gives the milliseconds until the frame that shows another.
func timePress(button, shows string) string {
	return `(async () => {
		const began = performance.now();
		document.querySelector(` + browsertest.Quote(button) + `).click();
		do await new Promise(requestAnimationFrame);
		while (!document.querySelector(` + browsertest.Quote(shows) + `)?.checkVisibility());
		return performance.now() - began;
	})()`
}

// BenchmarkCourse goes from the game to the map, an exercise and the map again, also with a school Chromebook's processor.
func BenchmarkCourse(b *testing.B) {
	for name, slowdown := range map[string]float64{"full-speed": 1, "slowed-4x": 4} {
		b.Run(name, func(b *testing.B) {
			tab := open(b, "")
			browsertest.Call(tab, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: slowdown})
			b.ReportMetric(0, "ns/op")
			for _, step := range [][3]string{
				{"map-ms", "#course-button", "#course-next"},
				{"exercise-ms", "[data-exercise^=shelter]", "#code-text p"},
				{"map-again-ms", "#code-map", "#course-next"},
				{"next-exercise-ms", "[data-exercise^=windfall]", "#code-text p"},
			} {
				b.ReportMetric(browsertest.Eval[float64](tab, timePress(step[1], step[2])), step[0])
				time.Sleep(time.Second)
			}
		})
	}
}
