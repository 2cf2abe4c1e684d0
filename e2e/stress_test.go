package e2e

import (
	_ "embed"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/memory"
	"github.com/chromedp/cdproto/runtime"

	"example.com/kindling/internal/testkit/browsertest"
)

//go:embed testdata/monkey.js
var monkey string

// Each round starts on one of these, and may wander to any other.
var starts = strings.Fields(`game=firegrid game=crystals game=fireplane game=garden panel=course exercise=first-steps&language=blocks
	panel=studio panel=editor panel=exercises panel=marking`)

func TestRandomInputRaisesNoErrorAndLeavesMemoryFlat(t *testing.T) {
	tab := browsertest.NewTab(t)
	tab.BeforeLoad(monkey)
	tab.Go(fileURL(t, pageHTML(t)))
	const rounds, perRound = 20, 500
	var megabytes, nodes [rounds]float64
	for round := range rounds {
		tab.Run(`document.querySelector("dialog[open]")?.close(); location.hash = "` + starts[round%len(starts)] + `"`)
		tab.Want("monkey("+browsertest.Quote(perRound)+")", "[]")
		browsertest.Call(tab, heapprofiler.CollectGarbage, cdp.Empty{})
		heap := browsertest.Call(tab, runtime.GetHeapUsage, cdp.Empty{}).UsedSize
		megabytes[round] = (heap + browsertest.Eval[float64](tab, "goMemory.buffer.byteLength")) / 1e6
		nodes[round] = float64(browsertest.Call(tab, memory.GetDOMCounters, cdp.Empty{}).Nodes)
	}
	t.Logf("megabytes %.0f\nnodes %.0f", megabytes, nodes)
	// One round may happen to end on a crowded screen, so the middle five are compared with the last five.
	const middle, end = rounds/2 - 2, rounds - 5
	typical := func(samples []float64) float64 { return slices.Sorted(slices.Values(samples[:5]))[2] }
	if typical(megabytes[end:]) > typical(megabytes[middle:])*1.19+7 || typical(nodes[end:]) > typical(nodes[middle:])+3800 {
		t.Error("memory grew in the second half")
	}
}
