// Package studio times the studio in real Chromium, beside Racket's 2htdp.
package studio

import (
	"fmt"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/kindling/internal/testkit/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// ran presses Run, and resolves with the milliseconds until the frame that shows the new picture.
const ran = `(async () => {
	performance.clearMarks("studio-ran");
	const began = performance.now();
	document.querySelector("#studio-run").click();
	do await new Promise(requestAnimationFrame); while (!performance.getEntriesByName("studio-ran").length);
	return performance.now() - began;
})()`

func inEachLanguage(b *testing.B, measure func(b *testing.B, tab *browsertest.Tab, language string)) {
	for _, language := range []string{"python", "javascript"} {
		b.Run(language, func(b *testing.B) {
			tab := browsertest.Open(b, "#panel=studio&language="+language)
			tab.Wait(`performance.getEntriesByName("studio-ran").length`)
			measure(b, tab, language)
			b.ReportMetric(0, "ns/op")
			if problem := tab.Text("#studio-result"); problem != "" {
				b.Error(problem)
			}
		})
	}
}

// BenchmarkRunToPicture runs the first starter and the longest.
func BenchmarkRunToPicture(b *testing.B) {
	inEachLanguage(b, func(b *testing.B, tab *browsertest.Tab, _ string) {
		for _, starter := range []string{"picture", "breakout"} {
			tab.Click("#studio-new")
			tab.Click(`[data-starter="` + starter + `"]`)
			var times []float64
			for range 9 {
				tab.Run(`new Promise((done) => setTimeout(done, 200))`)
				times = append(times, browsertest.Eval[float64](tab, ran))
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2], starter+"-ms")
		}
	})
}

// crowds draw the drops of ../peers/fireplane.rkt, each made afresh. They count their frames, and ask for 28 a second or more.
var crowds = map[string]string{
	"python": `
frames = 0
def draw(ticks):
    global frames
    frames += 1
    print(frames)
    sky = empty_scene(600, 400)
    for i in range(%d):
        sky = place_image(circle(3, "solid", "blue"), i * 37 %% 600, (i * 53 + 4 * ticks) %% 397, sky)
    return sky
big_bang(0, to_draw=draw, on_tick=lambda ticks: ticks + 1, rate=60)`,
	"javascript": `
let frames = 0;
function draw(ticks) {
  console.log(++frames);
  let sky = emptyScene(600, 400);
  for (let i = 0; i < %d; i++) sky = placeImage(circle(3, "solid", "blue"), i * 37 %% 600, (i * 53 + 4 * ticks) %% 397, sky);
  return sky;
}
bigBang(0, {toDraw: draw, onTick: (ticks) => ticks + 1, rate: 60});`,
}

const framesASecond = `(async () => {
	const sleep = (time) => new Promise((done) => setTimeout(done, time));
	const frames = () => Number(document.querySelector("#studio-output").textContent.split("\n").pop());
	await sleep(700);
	const [before, began] = [frames(), performance.now()];
	await sleep(1500);
	return (frames() - before) * 1000 / (performance.now() - began);
})()`

// BenchmarkShapesBesideRacket finds the most shapes that reach the screen 28 times a second. Racket only draws to a bitmap.
func BenchmarkShapesBesideRacket(b *testing.B) {
	theirs := racketShapes(b)
	inEachLanguage(b, func(b *testing.B, tab *browsertest.Tab, language string) {
		enough, tooMany := 0, 16_000
		for range 7 {
			shapes := (enough + tooMany) / 2
			tab.WriteIn("#studio-code", fmt.Sprintf(crowds[language], shapes))
			tab.Run(ran)
			if browsertest.Eval[float64](tab, framesASecond) >= 28 {
				enough = shapes
			} else {
				tooMany = shapes
			}
		}
		b.ReportMetric(float64(enough), "shapes")
		if theirs > 0 {
			b.ReportMetric(theirs, "racket-shapes")
			b.ReportMetric(float64(enough)/theirs, "times-as-many")
		}
	})
}

func racketShapes(b *testing.B) float64 {
	if _, err := exec.LookPath("racket"); err != nil {
		b.Log("racket is not on PATH, so there is nothing to compare with")
		return 0
	}
	output, err := exec.Command("racket", "../peers/worlds.rkt", "frame", "5", "994").CombinedOutput()
	milliseconds, parseErr := strconv.ParseFloat(strings.TrimSpace(string(output)), 64)
	if err != nil || parseErr != nil {
		b.Fatalf("racket: %v\n%s", err, output)
	}
	return 1000 * (1000.0 / 28) / milliseconds
}
