package play

import (
	"path"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"example.com/kindling/internal/draw/inspect"
)

// failure is a panic, told from the learner's side.
type failure struct {
	cause  string
	place  string // the innermost line of the learner's own
	source string // the text of that line, if the file is at hand
	calls  string // the learner's lines that led there, one to a line
	script string // the events that led there
}

// newFailure must be called while the panic's stack still stands.
func newFailure(cause any, script string) *failure {
	f := &failure{script: script}
	switch cause := cause.(type) {
	case error:
		f.cause = cause.Error()
	case string:
		f.cause = cause
	default:
		f.cause = inspect.Text(cause)
	}
	var calls []string
	for i, frame := range learnersFrames() {
		place := path.Base(frame.File) + ":" + strconv.Itoa(frame.Line) + ", in " + strings.TrimPrefix(path.Base(frame.Function), "main.")
		if i == 0 {
			f.place, f.source = place, sourceLine(frame.File, frame.Line)
		} else {
			calls = append(calls, "called from "+place)
		}
	}
	f.calls = strings.Join(calls, "\n")
	return f
}

func (f *failure) print() {
	const longestScript = 400
	script := f.script
	if len(script) > longestScript {
		_, script, _ = strings.Cut(script[len(script)-longestScript:], ", ")
		script = "… " + script
	}
	lines := []string{"panic: " + f.cause, f.place, f.calls}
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
		case ours && strings.HasPrefix(inModule, "play.(*session"):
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
