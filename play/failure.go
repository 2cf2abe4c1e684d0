package play

import (
	"path"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"example.com/kindling/internal/draw/inspect"
	"example.com/kindling/internal/driver"
)

// explain tells of a panic in the terminal, and returns the same for the tab.
func explain(cause any, script string) *driver.Failure {
	f := &driver.Failure{Script: script}
	switch cause := cause.(type) {
	case error:
		f.Cause = cause.Error()
	case string:
		f.Cause = cause
	default:
		f.Cause = inspect.Text(cause)
	}
	var calls []string
	for i, frame := range learnersFrames() {
		place := path.Base(frame.File) + ":" + strconv.Itoa(frame.Line) + ", in " + strings.TrimPrefix(path.Base(frame.Function), "main.")
		if i == 0 {
			f.Place, f.Source = place, sourceLine(frame.File, frame.Line)
		} else {
			calls = append(calls, "called from "+place)
		}
	}
	f.Calls = strings.Join(calls, "\n")
	printFailure(f)
	return f
}

func printFailure(f *driver.Failure) {
	const longestScript = 400
	script := f.Script
	if len(script) > longestScript {
		_, script, _ = strings.Cut(script[len(script)-longestScript:], ", ")
		script = "… " + script
	}
	lines := []string{"panic: " + f.Cause, f.Place, f.Calls}
	if script != "" {
		lines = append(lines, "after: "+script)
	}
	report(strings.Join(slices.DeleteFunc(lines, func(s string) bool { return s == "" }), "\n\t"))
}

// learnersFrames returns the calls between the panic and the session that are
// neither Go's own nor this library's, innermost first.
func learnersFrames() []runtime.Frame {
	const module = "example.com/kindling/"
	callers := make([]uintptr, 64)
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers)])
	own, more := frames.Next()
	goSources := strings.TrimSuffix(path.Dir(own.File), "runtime") // empty if paths were trimmed
	var found []runtime.Frame
	for panicking := false; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		inModule, ours := strings.CutPrefix(frame.Function, module)
		switch {
		case !panicking:
			panicking = frame.Function == "runtime.gopanic"
		case ours && strings.HasPrefix(inModule, "internal/driver."):
			return found
		case ours && !strings.HasPrefix(inModule, "games/") && !strings.HasSuffix(frame.File, "_test.go"):
		case !standard(frame, goSources):
			found = append(found, frame)
		}
	}
	return found
}

func standard(frame runtime.Frame, goSources string) bool {
	if goSources != "" {
		return strings.HasPrefix(frame.File, goSources)
	}
	firstFolder, _, _ := strings.Cut(frame.File, "/")
	return !strings.HasPrefix(frame.Function, "main.") && !strings.Contains(firstFolder, ".")
}
