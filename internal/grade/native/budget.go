package native

import (
	"fmt"
	"time"

	"example.com/kindling/internal/grade/native/sandbox"
)

// A submission may spend the limits of so many worlds on each hundred.
const worldsPerHundred = 30

// overBudget says why a submission may try no more of its worlds, given what it has spent so far, or returns "".
func (s Settings) overBudget(spent sandbox.Cost, worlds int) string {
	const stopped = "The program %s for %v in all, so the remaining worlds were not tried. It must be quicker, or be graded with a longer --time."
	share, limits := time.Duration(worldsPerHundred*((worlds+99)/100)), s.limits()
	switch {
	case spent.Time > share*limits.Time:
		return fmt.Sprintf(stopped, "ran", share*limits.Time)
	case spent.Sleep > share*limits.Sleep:
		return fmt.Sprintf(stopped, "waited", share*limits.Sleep)
	}
	return ""
}
