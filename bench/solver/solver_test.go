// Package solver_test times the Crystals solver, alone and beside OR-Tools CP-SAT.
package solver_test

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/campaign"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/games/crystals/solver"
	"example.com/kindling/internal/testkit/cases"
)

var firstSeed = flag.Uint64("seed", 1000, "the first seed of the fresh levels")

var oneThread = solver.Options{Time: 10 * time.Second, Jobs: 1}

func ladder(b *testing.B) (levels []level.Level) {
	type named struct {
		Name  string
		Level json.RawMessage
	}
	for _, c := range cases.Read[named](b, "crystals-levels.jsonl") {
		if name, ok := strings.CutPrefix(c.Name, "ladder-"); ok {
			l, err := level.ReadOne(name, c.Level)
			if err != nil {
				b.Fatal(err)
			}
			l.Name = name
			levels = append(levels, l)
		}
	}
	return levels
}

func fresh(seeds uint64) (levels []level.Level) {
	for seed := range seeds {
		levels = append(levels, freshLevels(*firstSeed+seed)...)
	}
	return levels
}

// timed solves a level, several times if that is quick, and returns the median seconds.
func timed(l level.Level, opts solver.Options) (result solver.Result, seconds float64) {
	var times []float64
	for total := 0.0; total < 0.05; total += times[len(times)-1] {
		began := time.Now()
		result = solver.Solve(crystals.Begin(l), opts)
		times = append(times, time.Since(began).Seconds())
	}
	slices.Sort(times)
	return result, times[len(times)/2]
}

func proved(status solver.Status) bool {
	return status == solver.Optimal || status == solver.Unsolvable
}

func gapPercent(r solver.Result) float64 {
	return 100 * float64(len(r.Moves)-r.LowerBound) / float64(max(r.LowerBound, 1))
}

func geometricMean(values []float64) float64 {
	sum := 0.0
	for _, v := range values {
		sum += math.Log(v)
	}
	return math.Exp(sum / float64(len(values)))
}

// row prints a line of a table of results under -v.
func row(format string, args ...any) {
	if testing.Verbose() {
		fmt.Printf(format+"\n", args...)
	}
}

func solveAll(b *testing.B, levels []level.Level, opts solver.Options) {
	for b.Loop() {
		var times []float64
		var proofs, worstGap float64
		for _, l := range levels {
			r, seconds := timed(l, opts)
			row("%-20s %-10s %5d moves, bound %5d %10.3f ms", l.Name, r.Status, len(r.Moves), r.LowerBound, 1000*seconds)
			times, worstGap = append(times, 1000*seconds), max(worstGap, gapPercent(r))
			if proved(r.Status) {
				proofs++
			}
		}
		b.ReportMetric(float64(len(levels)), "levels")
		b.ReportMetric(proofs, "proved")
		b.ReportMetric(worstGap, "worst-gap-%")
		b.ReportMetric(geometricMean(times), "geomean-ms")
		b.ReportMetric(slices.Max(times), "slowest-ms")
	}
}

func BenchmarkLadder(b *testing.B) { solveAll(b, ladder(b), oneThread) }

func BenchmarkLadderOnAllCores(b *testing.B) { solveAll(b, ladder(b), solver.Options{}) }

func BenchmarkFresh(b *testing.B) { solveAll(b, fresh(5), oneThread) }

// BenchmarkHardest draws many levels of the hardest kinds: 30 to 60 crystals, and 10 or 12 doors with too few keys.
func BenchmarkHardest(b *testing.B) {
	var levels []level.Level
	for seed := range uint64(50) {
		for _, family := range []string{"rooms", "mixed"} {
			for _, r := range []recipe{{family, 29, 30, 10}, {family, 32, 40, 12}, {family, 32, 60, 12}} {
				levels = append(levels, r.winnable(*firstSeed+seed))
			}
		}
	}
	solveAll(b, levels, oneThread)
}

// BenchmarkBesideCPSAT needs OR-Tools 9.6, in python3 or in the Python that ORTOOLS_PYTHON names.
func BenchmarkBesideCPSAT(b *testing.B) {
	python := cmp.Or(os.Getenv("ORTOOLS_PYTHON"), "python3")
	if exec.Command(python, "-c", "import ortools").Run() != nil {
		b.Skip("set ORTOOLS_PYTHON to a Python that has OR-Tools 9.6")
	}
	b.Run("ladder", func(b *testing.B) { besideCPSAT(b, python, ladder(b)) })
	b.Run("fresh", func(b *testing.B) { besideCPSAT(b, python, fresh(1)) })
}

func besideCPSAT(b *testing.B, python string, levels []level.Level) {
	for b.Loop() {
		var ratios []float64
		for _, l := range levels {
			peer := runCPSAT(b, python, l)
			r, seconds := timed(l, oneThread)
			row("%-20s %-10s %10.3f ms   CP-SAT %-10s %9.1f ms", l.Name, r.Status, 1000*seconds, peer.Status, 1000*peer.Seconds)
			if !proved(peer.Status) {
				continue
			}
			if r.Status != peer.Status || len(r.Moves) != peer.Length {
				b.Errorf("%s: %s in %d moves, but CP-SAT says %+v", l.Name, r.Status, len(r.Moves), peer)
			}
			ratios = append(ratios, peer.Seconds/seconds)
		}
		b.ReportMetric(float64(len(ratios)), "proved-by-cpsat")
		b.ReportMetric(geometricMean(ratios), "geomean-times-faster")
		b.ReportMetric(slices.Min(ratios), "least-times-faster")
	}
}

type peerResult struct {
	Status  solver.Status
	Length  int
	Seconds float64 // of CPU, without the start of Python
}

func runCPSAT(b *testing.B, python string, l level.Level) (result peerResult) {
	path := filepath.Join(b.TempDir(), "level.json")
	data, err := json.Marshal(map[string]any{"grid": l.Tiles.Rows(), "start": l.Start})
	if err == nil {
		err = os.WriteFile(path, data, 0o600)
	}
	if err == nil {
		data, err = exec.Command(python, "-B", "../peers/cpsat.py", path, "10").Output()
	}
	if err == nil {
		err = json.Unmarshal(data, &result)
	}
	if err != nil {
		b.Fatal(l.Name, ": ", err)
	}
	return result
}

// BenchmarkHuge gives 1024 by 1024 levels with 5,000 crystals the default limits.
func BenchmarkHuge(b *testing.B) {
	for _, r := range []recipe{{"open", 1024, 5000, 0}, {"maze", 1023, 5000, 0}, {"mixed", 1024, 5000, 12}} {
		b.Run(r.family, func(b *testing.B) {
			w := crystals.Begin(r.winnable(*firstSeed))
			for b.Loop() {
				runtime.GC()
				var peak uint64
				result := solver.Solve(w, solver.Options{Progress: func(solver.Result) {
					var memory runtime.MemStats
					runtime.ReadMemStats(&memory)
					peak = max(peak, memory.HeapAlloc)
				}})
				b.ReportMetric(float64(len(result.Moves)), "moves")
				b.ReportMetric(gapPercent(result), "gap-%")
				b.ReportMetric(float64(peak)/1e6, "peak-heap-MB")
			}
		})
	}
}

// BenchmarkCampaign asks both questions at every position of a shortest route through each level.
func BenchmarkCampaign(b *testing.B) {
	var positions []crystals.World
	for _, l := range campaign.Levels() {
		w := crystals.Begin(l)
		for _, move := range solver.Solve(w, oneThread).Moves {
			positions = append(positions, w)
			w, _ = crystals.Replay(w, string(move))
		}
	}
	ask := func(name string, question func(crystals.World)) {
		b.Run(name, func(b *testing.B) {
			fastest := slices.Repeat([]time.Duration{time.Hour}, len(positions))
			for b.Loop() {
				for i, w := range positions {
					began := time.Now()
					question(w)
					fastest[i] = min(fastest[i], time.Since(began))
				}
			}
			slices.Sort(fastest)
			b.ReportMetric(1e6*fastest[len(fastest)/2].Seconds(), "median-µs")
			b.ReportMetric(1e6*fastest[len(fastest)-1].Seconds(), "slowest-µs")
		})
	}
	ask("hint", func(w crystals.World) { solver.Solve(w, oneThread) })
	ask("winnable", func(w crystals.World) { solver.Winnable(w, time.Second) })
}
