package learntest

import (
	"fmt"

	"example.com/kindling/internal/grade/native/jsengine"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/languages"
)

// Check is a learn.Checker for a test's own JavaScript, which it runs in the test's process.
func Check(s *learn.Suite, language, source string) (learn.Report, error) {
	if language != languages.Default().ID {
		return learn.Report{}, fmt.Errorf("give this program in %s too: it is in %s, which needs a process", languages.Default().Title, language)
	}
	return jsengine.Check(s, source), nil
}
