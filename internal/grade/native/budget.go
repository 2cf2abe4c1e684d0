package native

import (
	"fmt"
	"time"

	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/grade/native/sandbox"
	"example.com/kindling/internal/learn"
)

// A submission may spend the limits of so many worlds on each hundred.
const worldsPerHundred = 30

// overBudget returns a submission's row if it has spent too much on the worlds
// so far. The row has no marks: how far it got depends on the machine, and a grade must not.
func (s Settings) overBudget(spent sandbox.Cost, worlds int) (grade.Row, bool) {
	share, limits := time.Duration(worldsPerHundred*((worlds+99)/100)), s.limits()
	var what string
	switch {
	case spent.Time > share*limits.Time:
		what = fmt.Sprint("ran for ", share*limits.Time)
	case spent.Sleep > share*limits.Sleep:
		what = fmt.Sprint("waited for ", share*limits.Sleep)
	default:
		return grade.Row{}, false
	}
	message := "The program " + what + " in all, and was stopped, so no world counts. It must be quicker, or be graded with a longer --time."
	return grade.Row{Status: learn.Timeout, Total: worlds, Message: message}, true
}
