package learntest

import (
	"encoding/json"
	"testing"

	"example.com/kindling/game"
	"example.com/kindling/internal/grade/native/jsengine"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/runner"
)

// RunJob does what web/run does with a job, for a language whose engine is JavaScript's.
func RunJob(t testing.TB, jobs *runner.Jobs, id int) {
	t.Helper()
	var program *jsengine.Program
	if plan := jobs.Plan(id); plan != nil {
		var loaded lang.Loaded
		program, loaded = jsengine.Load(decode[lang.Load](t, plan.Load))
		jobs.Loaded(id, game.JSON(loaded))
	}
	for order := jobs.Next(id); order != nil; order = jobs.Next(id) {
		var host runner.Host
		if err := host.Begin(decode[learn.Stage](t, order.Stage)); err != nil {
			t.Fatal(err)
		}
		program.Run(order.Begin, host.Serve)
		jobs.Hear(id, host.Take())
	}
}

func decode[T any](t testing.TB, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return value
}
