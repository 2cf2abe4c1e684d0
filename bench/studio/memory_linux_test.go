package studio

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"

	"example.com/kindling/internal/testkit/browsertest"
)

// swarms change a world of 100 things in place, and make new pictures at each frame.
var swarms = map[string]string{
	"python": `
def move(bees):
    for bee in bees:
        bee["x"] = (bee["x"] + 1.5) % 400
    return bees
def draw(bees):
    return place_images([circle(3, "solid", "gold") for bee in bees], bees, empty_scene(400, 300))
big_bang([{"x": i * 7, "y": i * 3} for i in range(100)], to_draw=draw, on_tick=move, rate=1000)`,
	"javascript": `
function move(bees) {
  for (const bee of bees) bee.x = (bee.x + 1.5) % 400;
  return bees;
}
const draw = (bees) => placeImages(bees.map(() => circle(3, "solid", "gold")), bees, emptyScene(400, 300));
bigBang(Array.from({length: 100}, (_, i) => ({x: i * 7, y: i * 3})), {toDraw: draw, onTick: move, rate: 1000});`,
}

// BenchmarkAnHourOfTicks plays the ticks of an hour at speed, and gives the size of the tab's process at each quarter.
func BenchmarkAnHourOfTicks(b *testing.B) {
	const quarter = 28 * 60 * 15
	inEachLanguage(b, func(b *testing.B, tab *browsertest.Tab, language string) {
		tab.WriteIn("#studio-code", swarms[language])
		tab.Run(ran)
		for i := 1; i <= 4; i++ {
			for tab.Text("#studio-result") == "" && browsertest.Eval[int](tab, `Number(document.querySelector("#studio-tick").textContent.slice(5))`) < i*quarter {
				tab.Run(`new Promise((done) => setTimeout(done, 500))`)
			}
			b.ReportMetric(largestRenderer(b, tab), "MB-at-"+strconv.Itoa(15*i)+"-minutes")
		}
	})
}

func largestRenderer(b *testing.B, tab *browsertest.Tab) (megabytes float64) {
	info, err := chromedp.CallBrowser(tab.Ctx, systeminfo.GetProcessInfo, struct{}{})
	if err != nil {
		b.Fatal(err)
	}
	for _, process := range info.ProcessInfo {
		sizes, _ := os.ReadFile("/proc/" + strconv.FormatInt(process.ID, 10) + "/statm") // It may have ended.
		if fields := strings.Fields(string(sizes)); process.Type == "renderer" && len(fields) > 1 {
			pages, _ := strconv.ParseFloat(fields[1], 64)
			megabytes = max(megabytes, pages*float64(os.Getpagesize())/1e6)
		}
	}
	return megabytes
}
