package verdicts

import (
	"encoding/json"
	"fmt"
	"testing"

	"example.com/kindling/internal/testkit/browsertest"
	"example.com/kindling/internal/testkit/learntest"
)

func TestOneVerdictOnBlocks(t *testing.T) {
	var samples []learntest.Sample
	for code, status := range map[string]string{
		`{"start": [["while", ["frontIsClear"], [["moveForward"]]]]}`:                     "passed",
		`{"start": [["while", ["frontIsClear"], [["repeat", 2, [["moveForward"]]]]]]}`:    "failed",
		`{"start": [["turnLeft"]], "code": "while (frontIsClear()) moveForward();"}`:      "failed",
		`{"start": [["while", true, []]]}`:                                                "timeout",
		`{"start": [["print", ["math", 1, "/", 0]]]}`:                                     "error",
		`{"start": [["call", "f"]], "functions": [["define", "f", "", [["call", "f"]]]]}`: "error",
		`{"start": [["fly"]]}`: "error",
	} {
		samples = append(samples, learntest.Sample{Exercise: "to-the-wall", Code: code, Want: status})
	}
	want := fromCommand(t, samples, ".blocks")
	browsertest.InEachBrowser(t, func(t *testing.T, window browsertest.Window) {
		window.Go(browsertest.FileURL(t, browsertest.Page(t)) + "#exercise=to-the-wall&language=blocks")
		window.Wait(`document.querySelector(".blocklyFlyout .block-moveForward")`)
		for i, sample := range samples {
			var got verdict
			row := window.JSON(fmt.Sprintf(`checkProgram(%q, "blocks", %s)`, sample.Exercise, browsertest.Quote(sample.Code)))
			if json.Unmarshal([]byte(row), &got) != nil || got != want[i] || got.Status != sample.Want {
				t.Errorf("%s\n   page: %+v\ncommand: %+v\n   want: %s", sample.Code, got, want[i], sample.Want)
			}
		}
	})
}
