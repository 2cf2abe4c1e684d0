package learn

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"example.com/kindling/game"
)

// Status says how an attempt or a whole check ended.
type Status string

// The statuses. Timeout covers the budget of calls as well as the clock.
const (
	Passed  Status = "passed"
	Failed  Status = "failed"
	Error   Status = "error"
	Timeout Status = "timeout"
)

// Verdict is the result of one attempt.
type Verdict struct {
	Case    int    `json:"case"` // its index in the Suite
	Status  Status `json:"status"`
	Message string `json:"message,omitempty"` // why it did not pass; may have several lines
	Line    int    `json:"line,omitempty"`
	Column  int    `json:"column,omitempty"`
	Actions int    `json:"actions,omitempty"`
	Par     int    `json:"par,omitempty"`
	// Fatal means that no other case would go differently, or that none can be run.
	Fatal bool `json:"fatal,omitempty"`

	// BrokeRule means that the result is right, and only a rule about the program fails it.
	BrokeRule bool `json:"brokeRule,omitempty"`
	// Advice is the last line of Message, if the program behaves like a known wrong answer.
	Advice string `json:"advice,omitempty"`
	// Marks show the failure on the last board of its replay.
	Marks game.Marks `json:"marks,omitzero"`

	Idle    bool            `json:"idle,omitempty"`    // no command was called
	Conduct string          `json:"conduct,omitempty"` // see Report.Likeness
	Left    json.RawMessage `json:"left,omitempty"`    // what the program left behind, where the answer is to decide the goal

	Returned string `json:"returned,omitempty"`
	// Output and Moves are kept from a failure, which Suite.Replay shows again. A teacher's copy and a traced run keep the Moves of a pass too.
	Output string `json:"output,omitempty"`
	Moves  []Move `json:"moves,omitempty"`
	// Language is the ID of the program's, in which a replay names the Moves.
	Language string `json:"language,omitempty"`
}

// TimedOut is the verdict on a case whose engine had to be ended by the clock.
func TimedOut(index int) Verdict {
	return Verdict{Case: index, Status: Timeout, Fatal: true, Message: "The program never finished, and was stopped. Look for a loop that cannot end."}
}

// Verdict judges the attempt as it stands.
func (a *Attempt) Verdict() Verdict {
	if a.exercise.IsLab() {
		return a.stepVerdict()
	}
	v := Verdict{Case: a.index, Language: a.language.ID, Status: a.status, Line: a.problem.Line, Column: a.problem.Column, Par: a.c.Par, Fatal: a.problem.Fatal}
	if a.c.Want == "" && !a.rehearsing {
		v.Actions = a.world.Steps() - a.c.World.Steps()
	}
	if a.c.Want != "" && a.returned != nil {
		v.Returned = fmt.Sprintf("%.20000s", *a.returned)
	}
	v.Idle, v.Marks.Crash = a.idle(), a.crash
	var lines []string
	if v.Status == "" {
		lines = a.shortfall(&v)
		if lines == nil {
			return a.rightResult(v)
		}
		v.Status = Failed
	}
	if !v.Fatal && !a.rehearsing {
		lines = append(lines, a.context(v.Status)...)
		v.Moves = a.moves
	}
	v.Message, v.Output, v.Conduct = a.message(lines, v.Status), a.output.String(), a.conduct(v.Status)
	if a.exercise.size() == 1 {
		v.advise(a.reword(a.exercise.adviceFor(Report{Verdicts: []Verdict{v}})))
	}
	return v
}

// rightResult passes a program that reached its goal, unless it breaks a rule. Then it is told just that.
func (a *Attempt) rightResult(v Verdict) Verdict {
	v.Status, v.Message = Passed, a.exercise.Rules.broken(a.program.Facts, a.language)
	if v.Message != "" {
		v.Status, v.BrokeRule = Failed, true
	}
	if v.BrokeRule || a.exercise.HasAnswers() || a.Watch != nil {
		v.Moves = a.moves
	}
	return v
}

// message puts the checker's lines, in the program's language, between what stopped the program and its slip.
func (a *Attempt) message(lines []string, status Status) string {
	for i, line := range lines {
		lines[i] = a.reword(line)
	}
	if a.status != "" {
		lines = slices.Insert(lines, 0, a.language.Message(a.problem))
	}
	if a.program.Slip != "" && status != Error {
		lines = append(lines, a.program.Slip)
	}
	return strings.Join(lines, "\n")
}
