package code

import (
	"slices"
	"strings"
	"testing"

	"example.com/kindling/internal/page/link"
	"example.com/kindling/internal/testkit/browsertest"
)

func BenchmarkBlocksReady(b *testing.B) {
	var times []float64
	for range 5 {
		tab := open(b, "first-steps", "")
		times = append(times, browsertest.Eval[float64](tab, `(async () => {
			const [list, began] = [document.querySelector("#code-language"), performance.now()];
			list.value = "blocks";
			list.dispatchEvent(new Event("change"));
			do await new Promise(requestAnimationFrame); while (!document.querySelector(".when_run"));
			return performance.now() - began;
		})()`))
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2], "median-ms")
}

// BenchmarkDragBlocks drags a stack of 300 blocks, moving the pointer before each frame.
func BenchmarkDragBlocks(b *testing.B) {
	code, _ := link.EncodeText(`{"start": [` + strings.Repeat(`["moveForward"], ["repeat", 2, [["turnLeft"]]], `, 100) + `["drop"]]}`)
	tab := browsertest.Open(b, "#game=firegrid&language=blocks&code="+code)
	tab.Wait(`document.querySelector(".blocklySvg .block-drop")`)
	rate := browsertest.Eval[float64](tab, `(async () => {
		const block = document.querySelector(".blocklySvg .block-moveForward > .blocklyPath");
		const {x, y} = block.getBoundingClientRect();
		const send = (type, by) => block.dispatchEvent(new PointerEvent(type,
			{bubbles: true, pointerId: 1, pointerType: "mouse", buttons: 1, clientX: x + 9 + by, clientY: y + 12 + by}));
		send("pointerdown", 0);
		send("pointermove", 40);
		await new Promise((done) => setTimeout(done, 500));
		const began = await new Promise(requestAnimationFrame);
		let now;
		for (let frame = 0; frame < 120; frame++) {
			send("pointermove", 41 + frame % 60);
			now = await new Promise(requestAnimationFrame);
		}
		if (!block.closest(".blocklyDragging")) throw new Error("nothing was dragged");
		return 120_000 / (now - began);
	})()`)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(rate, "frames/s")
}
