// Package marking times the marking of a class in the page.
package marking

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/kindling/course"
	"example.com/kindling/internal/grade/handin"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/pack"
	"example.com/kindling/internal/testkit/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

const exercises, worlds = 10, 20

// unit is the course's first ten exercises that can have twenty unseen worlds, and have an answer in each language.
func unit(b *testing.B) (teachersFile pack.Pack, set []*learn.Exercise) {
	teachersFile.Title = "Benchmark"
	for _, e := range course.Exercises() {
		if len(set) == exercises || !e.Varies() || e.Answer.In("blocks") == "" {
			continue
		}
		e, err := e.With(map[string]any{"count": worlds})
		if err == nil && e.Suite(1).Len() == worlds {
			set, teachersFile.Exercises = append(set, e), append(teachersFile.Exercises, e.Source)
		}
	}
	if len(set) < exercises {
		b.Fatalf("the course has only %d such exercises", len(set))
	}
	return teachersFile, set
}

// writeClass returns the teacher's file, and a folder of right answers. No two pupils' are the same text, so all are run.
func writeClass(b *testing.B, language string, pupils int) []string {
	teachersFile, set := unit(b)
	paths := []string{filepath.Join(b.TempDir(), "unit.json"), b.TempDir()}
	files := map[string][]byte{paths[0]: teachersFile.JSON()}
	for i := range pupils {
		name := fmt.Sprint("Pupil ", i)
		f := handin.File{Pupil: handin.Pupil{ID: name, Name: name}, Pack: handin.Pack{ID: teachersFile.Identity()}}
		for _, e := range set {
			source := e.Answer.In(language) + "\n" + strings.Repeat(" ", i%20) + strings.Repeat("\n", i/20)
			f.Programs = append(f.Programs, handin.Program{Exercise: e.ID, Language: language, Source: source})
		}
		files[filepath.Join(paths[1], f.Name())] = f.Encode()
	}
	for path, data := range files {
		if err := os.WriteFile(path, data, 0o600); err != nil {
			b.Fatal(err)
		}
	}
	return paths
}

// stopwatch times from the drop until the marks can be downloaded, and the longest that the page is busy meanwhile.
const stopwatch = `globalThis.timing = new Promise((resolve) => addEventListener("drop", () => {
	const began = performance.now();
	let last = began, stall = 0;
	setInterval(() => {
		const now = performance.now();
		[last, stall] = [now, Math.max(stall, now - last)];
		const trouble = document.querySelector("#marking-trouble").textContent;
		if (trouble || !document.querySelector("#marking-downloads").hidden) resolve({Seconds: (now - began) / 1000, Stall: stall});
	}, 10);
}, {capture: true})); 0`

func mark(b *testing.B, language string, pupils int) {
	paths := writeClass(b, language, pupils)
	tab := browsertest.Open(b, "#panel=marking")
	tab.WaitText("#marking-by", "Learn to program")
	tab.Run(stopwatch)
	tab.Drop("#marking-drop", paths...)
	timing := browsertest.Eval[struct{ Seconds, Stall float64 }](tab, "timing")
	tab.Want(`document.querySelectorAll("#marking-table .passed").length`, fmt.Sprint(pupils*exercises))
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(timing.Seconds, "s")
	b.ReportMetric(timing.Stall, "longest-stall-ms")
	b.ReportMetric(browsertest.Memory("VmHWM:"), "peak-MB")
}

// BenchmarkMarking marks a class, and one ten times as large, on ten exercises of twenty worlds.
func BenchmarkMarking(b *testing.B) {
	for _, language := range []string{"javascript", "blocks", "python"} {
		for _, pupils := range []int{30, 300} {
			b.Run(fmt.Sprintf("%s/%d-pupils", language, pupils), func(b *testing.B) { mark(b, language, pupils) })
		}
	}
}
