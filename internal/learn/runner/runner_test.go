package runner_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/languages"
	"example.com/kindling/internal/learn/runner"
	"example.com/kindling/internal/testkit/learntest"
)

func check(t *testing.T, exercise, source string) *learn.Check {
	t.Helper()
	e, err := learn.Find(learn.Builtin(), exercise)
	if err != nil {
		t.Fatal(err)
	}
	return e.Suite(0).Check(languages.Default(), source)
}

func trace(t *testing.T, exercise, source string) (steps []learn.Step, verdict learn.Verdict) {
	var jobs runner.Jobs
	job := &runner.Job{Check: check(t, exercise, source), Watch: func(s learn.Step) { steps = append(steps, s) }}
	learntest.RunJob(t, &jobs, jobs.Add(job))
	return steps, job.Check.Verdicts[0]
}

var longToTrace = regexp.MustCompile("recursion|flood|overflow|depth|endless|stop|large|digits|clock")

func TestTracingInAWorkerChangesNoVerdict(t *testing.T) {
	for _, sample := range learntest.Samples(t, "../../../testdata/answers") {
		if sample.NearsALimit() || sample.Exercise != "first-steps" || longToTrace.MatchString(sample.Name) {
			continue
		}
		direct := check(t, sample.Exercise, sample.Code)
		learntest.Judge(direct)
		_, traced := trace(t, sample.Exercise, sample.Code)
		if traced.Status == learn.Passed {
			traced.Moves = nil // Only a traced run keeps those of a pass.
		}
		if diff := cmp.Diff(direct.Verdicts[0], traced); diff != "" {
			t.Errorf("%s, traced:\n%s", sample.Name, diff)
		}
	}
}

func TestATraceHasLinesCallsAndVariables(t *testing.T) {
	steps, _ := trace(t, "first-steps", `let at = [0, "a"];
function walk(n) {
  for (let i = 0; i < n; i++)
    moveForward();
  return n;
}
done = walk(1) && moveForward();`)
	var got strings.Builder
	for _, step := range steps {
		fmt.Fprintln(&got, step.Line, step.Name, step.Stack)
	}
	const top = `{ 7 [{at [0, "a"]}]}`
	want := `1  [{ 1 []}]
7  [` + top + `]
3  [` + top + ` {walk 3 [{n 1}]}]
4  [` + top + ` {walk 4 [{n 1} {i 0}]}]
4 moveForward []
3  [` + top + ` {walk 3 [{n 1} {i 0}]}]
5  [` + top + ` {walk 5 [{n 1}]}]
7  [` + top + `]
7 moveForward []
0  [{ 0 [{at [0, "a"]} {done true}]}]
`
	if got.String() != want {
		t.Errorf("got\n%s\nwant\n%s", got.String(), want)
	}
}

func TestATraceIsBounded(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a second")
	}
	steps, _ := trace(t, "first-steps", "const big = Array(1000).fill(7);\nfunction down(n) { if (n) down(n - 1); }\ndown(20);\nfor (let i = 0; i < 9000; i++);\nmoveForward();")
	for _, step := range steps {
		if len(step.Stack) > lang.MostFrames+1 || step.Line > 1 && step.Stack != nil && len([]rune(step.Stack[0].Variables[0].Value)) != lang.LongestValue {
			t.Fatalf("%+v", step)
		}
	}
	if last := steps[len(steps)-1]; len(steps) > lang.MostTraced+1 || last.Name != "moveForward" || last.Line != 5 {
		t.Errorf("%d steps, ending with %+v", len(steps), last)
	}
}

func TestValuesAreLoggedAsInAConsole(t *testing.T) {
	_, verdict := trace(t, "first-steps", `console.log(new Date(0), /x/g);
console.log("at %d, %s%%", 3.5, "a", "b");
console.log(new Set([1, "a"]), new Map([[1, [2]]]), [undefined, 1n]);
class Robot { me = this; "a b" = null; }
console.log(new Robot());`)
	const want = `1970-01-01T00:00:00.000Z /x/g
at 3, a% b
Set(2) {1, "a"} Map(1) {1 => [2]} [undefined, 1n]
Robot {me: [Circular], "a b": null}
`
	if verdict.Output != want {
		t.Errorf("got\n%s", verdict.Output)
	}
}

func TestAForgedTranscriptEarnsNothing(t *testing.T) {
	var jobs runner.Jobs
	job := &runner.Job{Check: check(t, "first-steps", "turnLeft();")}
	id := jobs.Add(job)
	jobs.Loaded(id, `{"facts": {"statements": 99}}`)
	jobs.Next(id)
	jobs.Hear(id, "passed\nreturn [true]\nmoveObjectTo [3,0]\n{\"status\":\"passed\"}\n")
	signs := 0
	for range 100 {
		if jobs.Hear(id, "alive\n") {
			signs++
		}
	}
	if jobs.Next(id) != nil || job.Check.Passed() != 0 || job.Check.Program.Facts.Statements != 1 || signs != lang.MostSteps/lang.SignOfLife {
		t.Errorf("%d signs of life, and %+v", signs, job.Check.Report)
	}
}

func TestAWorkerIsToldNoAnswer(t *testing.T) {
	var jobs runner.Jobs
	c := check(t, "move-player", "function movePlayer() {}")
	if order := jobs.Next(jobs.Add(&runner.Job{Check: c})); strings.Contains(order.Stage, "Want") || strings.Contains(order.Stage, "World") {
		t.Errorf("the stage is %s", order.Stage)
	}
}
