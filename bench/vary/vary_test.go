// Package vary times the making of varied worlds, as WebAssembly in real Chromium.
package vary

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/kindling/internal/build/webbuild"
	"example.com/kindling/internal/testkit/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

func BenchmarkThousandVariedWorlds(b *testing.B) {
	wasm, err := webbuild.Wasm(".", "./timer")
	if err != nil {
		b.Fatal(err)
	}
	runtime, err := webbuild.Runtime(".")
	if err != nil {
		b.Fatal(err)
	}
	tab := browsertest.NewTab(b)
	tab.Run(runtime + `; globalThis.go = new Go(); 0`)
	tab.Run(`WebAssembly.instantiate(Uint8Array.fromBase64(` + browsertest.Quote(wasm) + `), go.importObject).then(({instance}) => void go.run(instance))`)
	paths, _ := filepath.Glob("../../docs/exercises/*.json")
	for _, path := range paths {
		b.Run(filepath.Base(path), func(b *testing.B) {
			source, err := os.ReadFile(path)
			if err != nil {
				b.Fatal(err)
			}
			script := "timeWorlds(" + browsertest.Quote(strings.Replace(string(source), `"count": 20`, `"count": 1000`, 1)) + ")"
			var times []float64
			for range 5 {
				times = append(times, browsertest.Eval[float64](tab, script))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[0], "first-ms")
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2], "median-ms")
		})
	}
}
