package learn

import (
	"cmp"
	"fmt"

	"example.com/kindling/game"
	"example.com/kindling/grid"
)

// refusal is the action, of those that did nothing, that best explains a failure.
type refusal struct {
	command string
	game.Refusal
}

// refuse notes an action that did nothing. The first counts, except that a bump,
// which many good programs make on purpose, gives way to any other. The rules may make it a crash.
func (a *Attempt) refuse(command string, args []any) {
	explain, kept := a.exercise.game.Teaching.Refusal, a.refusal
	name := cmp.Or(a.program.Aliases[command], command)
	if explain == nil || a.rehearsing || kept.Why != "" && (!kept.Bump || kept.command == name) {
		return
	}
	r := explain(a.world, command, args)
	if r.Why == "" {
		return
	}
	if a.exercise.Rules.Crash {
		a.crash = []grid.Point{r.At, r.Toward}
		a.stop(Failed, fmt.Sprintf("the program crashed at %s: %s.", name, r.Why))
	} else if kept.Why == "" || !r.Bump {
		a.refusal = refusal{name, r}
	}
}

func (r refusal) String() string {
	if r.Why == "" {
		return ""
	}
	return fmt.Sprintf("A call of %s did nothing: %s.", r.command, r.Why)
}
