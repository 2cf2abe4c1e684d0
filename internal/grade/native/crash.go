package native

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"example.com/kindling/internal/learn/lang"
)

var (
	goFailure = regexp.MustCompile(`(?m)^(?:panic|fatal error): .*`)
	// The learner's files are the only ones compiled without a folder.
	goPlace = regexp.MustCompile(`(?m)^\t([^/\s]+\.go):(\d+)`)
)

// crash explains a program's ending badly, from what it wrote to standard error.
func crash(exit error, stderr, file string) lang.Problem {
	if failure := goFailure.FindString(stderr); failure != "" {
		if place := goPlace.FindStringSubmatch(stderr); place != nil {
			failure = fmt.Sprintf("%s:%s: %s", place[1], place[2], failure)
		}
		return lang.Problem{Text: failure}
	}
	problem := lang.Problem{Text: fmt.Sprintf("the program ended with %v.", exit)}
	if place := regexp.MustCompile(regexp.QuoteMeta(file) + `(?::|",? line | line )(\d+)`).FindStringSubmatch(stderr); place != nil {
		problem.Line, _ = strconv.Atoi(place[1])
	}
	const mostLines = 12
	lines := strings.Split(strings.TrimSpace(stderr), "\n")
	problem.Text = strings.TrimSpace(problem.Text + "\n" + strings.Join(lines[max(0, len(lines)-mostLines):], "\n"))
	return problem
}
