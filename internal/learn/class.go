package learn

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"example.com/kindling/game"
)

// Checker judges a program on a suite, in the engine and under the limits that a learner's gets.
// Its error is the machine's, not the program's.
type Checker func(s *Suite, language, source string) (Report, error)

// Settled is what a class copy keeps of an answer: the goals that it gave the cases of one seed.
type Settled struct {
	Seed  uint64            `json:"seed"`
	Goals []json.RawMessage `json:"goals"` // for each case: fields of the final state, or the value to return
}

// AnswerError says that an answer did not get to its end in some case, which so has no goal.
type AnswerError struct {
	Language string
	Suite    *Suite
	Verdict  Verdict
}

// Error names the case, and says how the answer fails in it.
func (e *AnswerError) Error() string {
	return fmt.Sprintf("the answer fails in %s, so it gives no goal there. %s", e.Suite.Case(e.Verdict.Case).Name, e.Verdict.Message)
}

// HasAnswers reports whether this is a teacher's copy, which learners must not be given.
func (e *Exercise) HasAnswers() bool {
	return len(e.Answer) > 0 || slices.ContainsFunc(e.Wrong, func(m Mistake) bool { return len(m.Program) > 0 })
}

// CheckForClass says so if any of some exercises is a teacher's copy.
func CheckForClass(exercises ...*Exercise) error {
	if i := slices.IndexFunc(exercises, (*Exercise).HasAnswers); i >= 0 {
		return fmt.Errorf("exercise %s still holds the teacher's answers; open its file, and share it from there", exercises[i].ID)
	}
	return nil
}

// ForClass returns the exercise without its answers, ready to judge the cases of a seed. The goals
// that the answer leaves behind stay, and so does the advice for programs that behave like a wrong answer.
func (e *Exercise) ForClass(seed uint64, check Checker) (*Exercise, error) {
	if !e.HasAnswers() {
		return e, nil
	}
	changes := map[string]any{"version": e.Version, "answer": nil, "wrong": nil}
	if len(e.Answer) > 0 && e.needsAnswer {
		settled, err := e.settle(seed, check)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", e.ID, err)
		}
		changes["settled"] = settled
	}
	bare, err := e.With(changes)
	if err != nil || len(e.Wrong) == 0 {
		return bare, err
	}
	mistakes, err := likenesses(e.Wrong, bare.Suite(seed), check)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", e.ID, err)
	}
	return bare.With(map[string]any{"wrong": mistakes})
}

// AllForClass is ForClass for the exercises of a pack, on the worlds that learners see.
func AllForClass(sources []json.RawMessage, check Checker) ([]json.RawMessage, error) {
	exercises, err := ParseAll(sources)
	if err != nil {
		return nil, err
	}
	copies := make([]json.RawMessage, len(exercises))
	for i, e := range exercises {
		classCopy, err := e.ForClass(0, check)
		if err != nil {
			return nil, err
		}
		copies[i] = classCopy.Source
	}
	return copies, nil
}

// With returns the exercise with some fields of its JSON replaced. A nil value removes its field.
func (e *Exercise) With(changes map[string]any) (*Exercise, error) {
	var fields map[string]json.RawMessage
	_ = json.Unmarshal(e.Source, &fields) // Parse has read it.
	for name, value := range changes {
		fields[name] = json.RawMessage(game.JSON(value))
		if value == nil {
			delete(fields, name)
		}
	}
	return Parse([]byte(game.JSON(fields)))
}

// settle runs the answer, and returns what it leaves behind in each case.
func (e *Exercise) settle(seed uint64, check Checker) (*Settled, error) {
	open, err := e.With(map[string]any{"settled": nil})
	if err != nil {
		return nil, err
	}
	suite := open.Suite(seed)
	language, source := e.Answer.Pick()
	report, err := check(suite, language, source)
	if err != nil {
		return nil, err
	}
	settled := &Settled{Seed: seed}
	for _, v := range report.Verdicts {
		if v.Left == nil && v.Status != Passed && !v.BrokeRule {
			return nil, &AnswerError{language, suite, v}
		}
		settled.Goals = append(settled.Goals, v.Left)
	}
	if len(settled.Goals) != suite.Len() {
		return nil, errors.New("the answer was not run on every world")
	}
	return settled, nil
}

// likenesses runs wrong answers, and returns their advice without their programs.
func likenesses(wrong []Mistake, suite *Suite, check Checker) ([]Mistake, error) {
	mistakes := []Mistake{}
	for _, mistake := range wrong {
		if len(mistake.Program) > 0 {
			language, source := mistake.Program.Pick()
			report, err := check(suite, language, source)
			if err != nil {
				return nil, err
			}
			mistake.Like = report.Likeness()
		}
		if mistake.Like != "" {
			mistakes = append(mistakes, Mistake{Say: mistake.Say, Like: mistake.Like})
		}
	}
	return mistakes, nil
}
