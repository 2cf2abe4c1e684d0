package code

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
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
		timed("#code-check", () => words("#code-result").includes("Passed")).then(() => performance.now() - began);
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
	b.ReportMetric(mostBelow(strconv.Itoa(os.Getpid()), "RssAnon:"), "own-MB")
	b.ReportMetric(mostBelow(strconv.Itoa(os.Getpid()), "VmHWM:"), "peak-with-shared-MB")
}

// mostBelow returns the highest value of a measure of memory, in MB, among the processes that one has started.
func mostBelow(pid, measure string) (most float64) {
	lists, _ := filepath.Glob("/proc/" + pid + "/task/*/children")
	for _, list := range lists {
		children, _ := os.ReadFile(list)
		for child := range strings.FieldsSeq(string(children)) {
			status, _ := os.ReadFile("/proc/" + child + "/status")
			if _, rest, found := strings.Cut(string(status), measure); found {
				kilobytes, _ := strconv.ParseFloat(strings.Fields(rest)[0], 64)
				most = max(most, kilobytes/1000, mostBelow(child, measure))
			}
		}
	}
	return most
}
