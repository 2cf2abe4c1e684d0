package native

import (
	"errors"
	"fmt"

	"github.com/dustin/go-humanize"

	"example.com/kindling/internal/grade/native/sandbox"
	"example.com/kindling/internal/learn"
)

// overLimit returns the verdict on case index if err is a limit that its process broke.
func overLimit(err error, index int, limits sandbox.Limits) (learn.Verdict, bool) {
	v := learn.TimedOut(index)
	switch {
	case errors.Is(err, sandbox.ErrTime):
	case errors.Is(err, sandbox.ErrSleep):
		v.Message = fmt.Sprintf("The program waited for %v, and was stopped. It should neither sleep nor ask for input.", limits.Sleep)
	case errors.Is(err, sandbox.ErrOutput):
		v.Message = fmt.Sprintf("The program never finished. It was stopped after printing %s; look for a loop that cannot end.", humanize.IBytes(sandbox.MostOutput))
	case errors.Is(err, sandbox.ErrMemory):
		v.Status = learn.Error
		v.Message = fmt.Sprintf("The program ran out of memory; the limit is %s. Look for something that grows for ever.", humanize.IBytes(uint64(limits.Memory)))
	case errors.Is(err, sandbox.ErrProcesses):
		v.Status, v.Message = learn.Error, "The program started too many processes or threads, and was stopped."
	default:
		return v, false
	}
	return v, true
}
