package e2e

import (
	_ "embed"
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
	if megabytes[rounds-1] > megabytes[rounds/2]*1.25+10 || nodes[rounds-1] > nodes[rounds/2]+5000 {
		t.Error("memory grew in the second half")
	}
}
