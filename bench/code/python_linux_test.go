package code

import (
	"testing"

	"example.com/kindling/course"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/testkit/browsertest"
)

func pythonAnswer(b *testing.B, exercise string) string {
	e, err := learn.Find(course.Exercises(), exercise)
	if err != nil {
		b.Fatal(err)
	}
	return e.Answer.In("python")
}

// openPython shows an exercise with a program in it, once Python has started.
func openPython(b *testing.B, exercise, code string) *browsertest.Tab {
	tab := open(b, exercise+"&language=python", code)
	tab.Wait(`document.querySelector("#code-starting").hidden`)
	return tab
}

// BenchmarkPythonStart times a new tab from choosing Python until a program has run.
func BenchmarkPythonStart(b *testing.B) {
	tab := open(b, "first-steps&language=javascript", "")
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(browsertest.Eval[float64](tab, `{
		const began = performance.now(), list = document.querySelector("#code-language");
		list.value = "python";
		list.dispatchEvent(new Event("change"));
		timed("#code-check", () => words("#code-result").includes("Not yet")).then(() => performance.now() - began);
	}`), "ms")
}

func BenchmarkPythonRunToFirstMove(b *testing.B) {
	answer := pythonAnswer(b, "put-out-fires")
	tab := openPython(b, "put-out-fires", answer)
	b.Run("at-first", func(b *testing.B) { measure(b, tab, toFirstMove) })
	tab.WriteCode("while True: pass")
	tab.Run(`timed("#code-run", () => words("#code-result").includes("never finished"))`)
	tab.WriteCode(answer)
	b.Run("after-an-endless-loop", func(b *testing.B) { measure(b, tab, toFirstMove) })
}

func BenchmarkPythonCheck(b *testing.B) {
	for _, id := range []string{"put-out-fires", "move-object-to", "collect-crystals"} {
		b.Run(id, func(b *testing.B) {
			tab := openPython(b, id, pythonAnswer(b, id))
			measure(b, tab, `timed("#code-check", () => words("#code-result").includes("Passed"))`)
			if tab.Text("#code-result .passed") == "" {
				b.Error(tab.Text("#code-result"))
			}
		})
	}
}

// BenchmarkPythonMemory measures a tab after a list has grown for ever three times: the memory
// that is its own, and its peak with the browser's code, which all tabs share.
func BenchmarkPythonMemory(b *testing.B) {
	tab := openPython(b, "first-steps", "rows = []\nwhile True: rows.append([1] * 1000)")
	for range 3 {
		tab.Run(`timed("#code-run", () => words("#code-result").includes("out of memory"))`)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(browsertest.Memory("RssAnon:"), "own-MB")
	b.ReportMetric(browsertest.Memory("VmHWM:"), "peak-with-shared-MB")
}
