package learntest

import (
	"fmt"

	"example.com/kindling/internal/grade/native/jsengine"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/languages"
)

// Check is a learn.Checker for a test's own JavaScript, which it runs in the test's process.
func Check(s *learn.Suite, language, source string) (learn.Report, error) {
	if language != languages.Default().ID {
		return learn.Report{}, fmt.Errorf("give this program in %s too: it is in %s, which needs a process", languages.Default().Title, language)
	}
	return Report(s, source), nil
}

// Report judges a JavaScript program in this process, with no limit on its memory.
func Report(s *learn.Suite, source string) learn.Report {
	check := s.Check(languages.Default(), source)
	Judge(check)
	return check.Report
}

// Judge is Report for a program in any language that compiles to JavaScript.
func Judge(check *learn.Check) {
	program, loaded := jsengine.Load(check.Load())
	check.Loaded(loaded)
	_ = check.Run(func(attempt *learn.Attempt) error { // Nothing here is the machine's fault.
		program.Run(lang.Begin{Seed: attempt.Index()}, attempt.Serve)
		return nil
	})
}
