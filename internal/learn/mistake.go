package learn

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/kindling/game"
)

// Mistake is a known wrong answer, and what to say to a learner whose program behaves like it.
type Mistake struct {
	Program Programs `json:"program,omitempty"`
	Say     string   `json:"say"`
	// Like stands for the program in a class copy, since a wrong answer is often nearly the right one.
	Like string `json:"like,omitempty"`
}

// UnmarshalJSON refuses a field that it does not know.
func (m *Mistake) UnmarshalJSON(data []byte) error {
	type fields Mistake // without this method, which would call itself
	if err := decodeKnown(data, (*fields)(m), "program say like"); err != nil {
		return fmt.Errorf(`"wrong": %w`, err)
	}
	return nil
}

func (m Mistake) check() error {
	if m.Say == "" || len(m.Program) == 0 && m.Like == "" {
		return errors.New(`it needs a "program", and what to "say" to a learner whose program behaves like it`)
	}
	return checkLanguages("program", sortedKeys(m.Program))
}

// firstMoves is how much of an endless run tells it from another.
const firstMoves = 40

// conduct sums up how an attempt failed, in a way that depends on neither its language nor its route.
func (a *Attempt) conduct(status Status) string {
	var result any
	switch {
	case a.c.Want != "" && a.returned != nil:
		result, _ = decode(*a.returned)
	case a.c.Want != "":
	case status == Timeout:
		result = a.moves[:min(len(a.moves), firstMoves)]
	case len(a.exercise.game.Teaching.Leaves) > 0:
		result = fieldsOf(a.world, a.exercise.game.Teaching.Leaves)
	default:
		result = a.world
	}
	return game.LevelID([]byte(game.JSON([]any{a.c.World, a.c.Args, status, a.crash != nil, result})))
}

// Likeness is the same for two programs that pass the same cases, and fail the others in the same way. It is ""
// where that says nothing: for a program whose results are right, and for one that only ever ends in an error.
func (r Report) Likeness() string {
	var conduct []string
	for _, v := range r.Verdicts {
		conduct = append(conduct, v.Conduct)
	}
	telling := func(v Verdict) bool { return v.Status != Error }
	if strings.Join(conduct, "") == "" || !slices.ContainsFunc(r.Verdicts, telling) {
		return ""
	}
	return game.LevelID([]byte(strings.Join(conduct, " ")))
}

// adviceFor returns what to say to a program that behaves like a known wrong answer, or "".
func (e *Exercise) adviceFor(r Report) string {
	likeness := r.Likeness()
	for _, mistake := range e.Wrong {
		if likeness != "" && mistake.Like == likeness {
			return mistake.Say
		}
	}
	return ""
}
