//go:build linux

package grade

import (
	"fmt"
	"os"
	"testing"

	"example.com/kindling/course"
	"example.com/kindling/internal/learn"
)

// BenchmarkPython grades a class on Python's engine, and then with --exec, which was release 0.1.0's only way.
func BenchmarkPython(b *testing.B) {
	const n = 10
	program := build(b)
	for _, id := range []string{"to-the-wall", "move-player", "put-out-fires"} {
		b.Run(id, func(b *testing.B) {
			dir, answer := b.TempDir(), must(learn.Find(course.Exercises(), id)).Answer.In("python")
			for i := range n {
				must(0, os.WriteFile(fmt.Sprintf("%s/%d.py", dir, i), fmt.Appendf(nil, "from kindling import *\n%slearner = %d\n", answer, i), 0o600))
			}
			comparePythons(b, program, n, id, dir)
		})
	}
}

// BenchmarkPythonUnit does the same for the course's first unit, whose exercises have one world each.
func BenchmarkPythonUnit(b *testing.B) {
	const learners, exercises = 10, 8
	program, dir := build(b), b.TempDir()
	for i := range learners {
		must(0, os.Mkdir(fmt.Sprint(dir, "/", i), 0o700))
		for _, e := range course.Exercises()[:exercises] {
			must(0, os.WriteFile(fmt.Sprintf("%s/%d/%s.py", dir, i, e.ID), []byte("from kindling import *\n"+e.Answer.In("python")), 0o600))
		}
	}
	comparePythons(b, program, learners*exercises, "course#1", dir)
}

func comparePythons(b *testing.B, program string, right int, what, dir string) {
	for b.Loop() {
		engine, command := grade(b, program, right, what, dir), grade(b, program, right, what, dir, "--exec", "python3 {}")
		report(b, "engine", engine)
		report(b, "exec", command)
		b.ReportMetric(command.wall.Seconds()/engine.wall.Seconds(), "times-faster")
	}
}
