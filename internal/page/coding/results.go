package coding

import (
	"fmt"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn"
)

// Result is a message under the program.
type Result struct {
	Kind   string         `json:"kind"`
	Title  string         `json:"title"`
	Text   string         `json:"text"`
	Line   int            `json:"line"`            // to mark as the place of an error
	Column int            `json:"column"`          // 0 if it is not known
	Keys   []game.Control `json:"keys,omitempty"`  // to press now
	Stars  *Stars         `json:"stars,omitempty"` // of a program that has passed its exercise
	Offer  *Offer         `json:"offer,omitempty"` // what to do next
}

// The kinds of Result.
const (
	passed = "passed"
	failed = "failed"
	note   = "note"
	past   = "past" // about a program that has since been changed
)

// Offer is a button that does the likely next thing.
type Offer struct {
	Label   string  `json:"label"`
	Address Address `json:"address,omitempty"` // for the page to go to, if the offer is not the panel's own
	take    func() error
}

func (p *Panel) takeOffer() error {
	if p.result == nil || p.result.Offer == nil || p.result.Offer.take == nil {
		return nil
	}
	return p.result.Offer.take()
}

// outdateResults follows a change of the program. Only the words of a failure stay, for mending it by.
func (p *Panel) outdateResults() {
	p.report = nil
	switch r := p.result; {
	case r == nil || r.Kind == note || r.Kind == past:
	case r.Kind == failed && r.Text != "":
		p.result = &Result{Kind: past, Title: "Before your change:", Text: r.Text}
	default:
		p.result = nil
	}
}

// showVerdict ends a run on one case.
func (p *Panel) showVerdict(report learn.Report) {
	v := report.Verdicts[0]
	p.playback.finish(v)
	switch {
	case p.playback.illustrates:
	case v.Status != learn.Passed:
		p.result = p.failure(v)
	case p.task.suite == nil:
		p.result = freeResult(p.playback.last().Outcome())
	default:
		p.result = p.success(report)
	}
}

func freeResult(outcome game.Outcome) *Result {
	switch outcome {
	case game.Won:
		return &Result{Kind: passed, Title: "Your program won!"}
	case game.Dead:
		return &Result{Kind: failed, Title: "That step was the end of you."}
	}
	return &Result{Kind: note, Title: "The program has finished."}
}

func (p *Panel) failure(v learn.Verdict) *Result {
	r, suite := &Result{Kind: failed, Text: v.Message, Line: v.Line, Column: v.Column}, p.task.suite
	switch {
	case suite == nil || v.Fatal:
	case suite.Len() > 1:
		r.Title = suite.Case(v.Case).Name + " failed."
	default:
		r.Title = "Not yet."
	}
	return r
}

func (p *Panel) success(report learn.Report) *Result {
	r, suite, v := &Result{Kind: passed}, p.task.suite, report.Verdicts[0]
	c := suite.Case(v.Case)
	if v.Returned != "" {
		r.Text = p.spell(fmt.Sprintf("%s returned %.400s.", suite.Exercise.CallText(c), v.Returned))
	} else if v.Par > 0 {
		r.Text = learn.AgainstPar(v.Actions, v.Par)
	}
	if suite.Len() > 1 {
		r.Title = c.Name + " passed."
		r.Offer = &Offer{Label: fmt.Sprint("Check all ", suite.Len()), take: func() error { p.check(); return nil }}
		return r
	}
	r.Title, r.Offer = "Passed!", p.next()
	r.Stars = p.award(report)
	return r
}

// reportTitle counts the worlds that passed. With one world there is nothing to count, and it uses the words of a run.
func (p *Panel) reportTitle(ofOne string) string {
	if p.report.Total == 1 {
		return ofOne
	}
	return p.report.Summary()
}

// showReport ends a check. The board plays a run that passed, or shows how the telling failure ended.
func (p *Panel) showReport() error {
	worst := p.report.Worst()
	if worst == nil {
		p.result = &Result{Kind: passed, Title: p.reportTitle("Passed!"), Offer: p.next()}
		p.result.Stars = p.award(*p.report)
		return p.illustrate(true)
	}
	p.result = &Result{Kind: failed, Title: p.reportTitle("Not yet."), Text: worst.Message, Line: worst.Line, Column: worst.Column}
	p.shown = worst.Case
	p.showStart()
	if !worst.Fatal || worst.Status == learn.Timeout {
		name := strings.ToLower(p.task.suite.Case(worst.Case).Name)
		p.result.Offer = &Offer{Label: "Replay " + name, take: func() error { return p.showCase(worst.Case) }}
	}
	if worst.Fatal { // Running it again could take as long again.
		p.setOutput(worst.Output)
		return nil
	}
	return p.illustrate(false)
}

// marks returns a letter for each case: passed, failed or untried.
func (p *Panel) marks() string {
	if p.task.suite == nil || p.task.suite.Len() == 1 {
		return ""
	}
	marks := []byte(strings.Repeat("u", p.task.suite.Len()))
	for i := 0; p.report != nil && i < len(p.report.Verdicts); i++ {
		marks[i] = 'f'
		if p.report.Verdicts[i].Status == learn.Passed {
			marks[i] = 'p'
		}
	}
	return string(marks)
}
