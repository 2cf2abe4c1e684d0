package learn_test

import (
	"strings"
	"testing"

	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/testkit/learntest"
)

func TestProgramsGetTheRightVerdictAndMessage(t *testing.T) {
	for _, sample := range learntest.Samples(t, "../../testdata/answers") {
		t.Run(sample.Exercise+"/"+sample.Name, func(t *testing.T) {
			if testing.Short() && sample.NearsALimit() {
				t.Skip("it takes a second")
			}
			report := check(builtin(t, sample.Exercise), 0, sample.Code)
			if sample.Want == "" {
				if report.Status() != learn.Passed {
					t.Errorf("%s\n%s", report.Summary(), report.Worst().Message)
				}
			} else if report.Status() == learn.Passed {
				t.Errorf("it passed; want %q", sample.Want)
			} else if message := report.Worst().Message; !strings.Contains(message, sample.Want) {
				t.Errorf("got  %s\nwant %s", message, sample.Want)
			}
		})
	}
}
