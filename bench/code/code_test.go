// Package code times the code panel in real Chromium.
package code

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/kindling/internal/testkit/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// timed presses a button, and resolves with the milliseconds until the frame in which done holds.
const timed = `globalThis.timed = async (button, done) => {
	const began = performance.now();
	document.querySelector(button).click();
	do await new Promise(requestAnimationFrame); while (!done());
	return performance.now() - began;
}; globalThis.words = (selector) => document.querySelector(selector).textContent; 0`

// open shows an exercise with a program in it, after a second, which a learner would spend reading.
func open(b *testing.B, exercise, code string) *browsertest.Tab {
	b.Helper()
	tab := browsertest.Open(b, "#exercise="+exercise)
	tab.Run(timed)
	tab.WriteCode(code)
	tab.Run(`new Promise((done) => setTimeout(done, 1000))`)
	return tab
}

func model(b *testing.B, exercise string) string {
	b.Helper()
	source, err := os.ReadFile(filepath.Join("../../testdata/answers", exercise, "model.js"))
	if err != nil {
		b.Fatal(err)
	}
	return string(source)
}

// measure reports the first time, on a new worker, and the median.
func measure(b *testing.B, tab *browsertest.Tab, script string) {
	var times []float64
	for range 7 {
		times = append(times, browsertest.Eval[float64](tab, script))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[0], "first-ms")
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2], "median-ms")
}

// toFirstMove times Run until the robot has acted once, and then rewinds.
const toFirstMove = `timed("#code-run", () => words("#counters dd") === "1").then(async (time) => {
	document.querySelector("#code-slider").value = 0;
	document.querySelector("#code-slider").dispatchEvent(new Event("input"));
	await new Promise((done) => setTimeout(done, 200));
	return time;
})`

func BenchmarkRunToFirstMove(b *testing.B) {
	measure(b, open(b, "put-out-fires", model(b, "put-out-fires")), toFirstMove)
}

func BenchmarkCheck(b *testing.B) {
	for id := range strings.FieldsSeq("put-out-fires move-player apply-move pilot collect-crystals move-object-to") {
		b.Run(id, func(b *testing.B) {
			tab := open(b, id, model(b, id))
			measure(b, tab, `timed("#code-check", () => words("#code-result").includes("Passed"))`)
			if tab.Text("#code-result .passed") == "" {
				b.Error(tab.Text("#code-result"))
			}
		})
	}
}

func BenchmarkKeystroke(b *testing.B) {
	for _, copies := range []int{1, 50} {
		code := strings.Repeat(model(b, "move-object-to"), copies)
		b.Run(fmt.Sprint(strings.Count(code, "\n"), "-lines"), func(b *testing.B) {
			measure(b, open(b, "move-object-to", code), `(async () => {
				const began = performance.now();
				document.execCommand("insertText", false, "x");
				await null; // The editor reads the change in a microtask.
				document.body.offsetHeight;
				return performance.now() - began;
			})()`)
		})
	}
}

func BenchmarkFramesDuringAnEndlessLoop(b *testing.B) {
	for _, loop := range [][2]string{
		{"empty", "while (true) {}"},
		{"turning", "while (true) turnLeft();"},
		{"printing", "while (true) console.log('x');"},
		{"growing", "const a = []; while (true) a.push(new Array(1e6).fill(1.5));"},
	} {
		b.Run(loop[0], func(b *testing.B) {
			tab := open(b, "put-out-fires", loop[1])
			var frames, milliseconds float64
			for b.Loop() {
				run := browsertest.Eval[[2]float64](tab, `{ let frames = 0;
					timed("#code-run", () => ++frames && /never finished|out of memory/.test(words("#code-result"))).then((time) => [frames, time]) }`)
				frames, milliseconds = frames+run[0], milliseconds+run[1]
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(1000*frames/milliseconds, "frames/s")
			b.ReportMetric(milliseconds/float64(b.N), "stopped-after-ms")
		})
	}
}
