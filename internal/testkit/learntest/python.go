package learntest

import (
	"cmp"
	"os"
	"strings"
	"testing"

	"example.com/kindling/course"
	"example.com/kindling/internal/learn"
)

// PythonSample is a Sample whose status is known too.
type PythonSample struct {
	Sample
	Status learn.Status
}

// PythonSamples reads a file of Python programs, which begins by describing its own form.
func PythonSamples(t testing.TB, path string) (samples []PythonSample) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range strings.Split(string(data), "\n### ")[1:] {
		head, code, _ := strings.Cut(entry+"\n", "\n")
		fields := strings.SplitN(head, "|", 4)
		for i := range fields {
			fields[i] = strings.TrimSpace(fields[i])
		}
		e, err := learn.Find(course.Exercises(), cmp.Or(fields[1], "first-steps"))
		if err != nil {
			t.Fatal(err)
		}
		code = strings.Replace(code, "MODEL\n", e.Answer.In("python"), 1)
		samples = append(samples, PythonSample{Sample{Name: fields[0], Exercise: e.ID, Code: code, Want: fields[3]}, learn.Status(fields[2])})
	}
	return samples
}
