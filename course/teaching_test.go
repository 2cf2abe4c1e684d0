package course_test

import (
	"encoding/json"
	"slices"
	"testing"

	"example.com/kindling/course"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang/blocks"
	"example.com/kindling/internal/testkit/learntest"
)

func TestEachExerciseHasHelpAndEachUnitEndsInAChallenge(t *testing.T) {
	exercises := course.Exercises()
	for i, e := range exercises {
		last := i == len(exercises)-1 || exercises[i+1].Unit != e.Unit
		if last != (e.Idea == "Challenge") {
			t.Errorf("%s: a challenge belongs at the end of each unit, and only there", e.ID)
		}
		if len(e.Wrong) == 0 || !e.Offers("python") || !e.Offers("javascript") {
			t.Errorf("%s needs a wrong answer, and starters in Python and JavaScript", e.ID)
		}
		for _, language := range e.Offered() {
			hints := len(e.HintsIn(language))
			if hints < 2 || hints > 3 || e.Answer.In(language) == "" || e.Length.In(language) == 0 {
				t.Errorf("%s in %s needs two or three hints, an answer and a length", e.ID, language)
			}
		}
	}
}

func TestEveryStarCanBeEarned(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs every answer")
	}
	for _, e := range course.Exercises() {
		if e.ID == "put-out-fires" {
			continue // Its par takes a search, and its answer keeps to what has been taught by then.
		}
		report := learntest.Report(e.Suite(0), e.Answer.In("javascript"))
		if report.Stars() != learn.MostStars {
			t.Errorf("%s: the answer earns %d stars. %s", e.ID, report.Stars(), report.Summary())
		}
	}
}

// kindsIn counts the blocks of each kind in a part of a blocks file.
func kindsIn(part any, counts map[string]int) {
	items, _ := part.([]any)
	for i, item := range items {
		if name, ok := item.(string); ok && i == 0 {
			counts[name]++
		}
		kindsIn(item, counts)
	}
}

func kindsOf(t *testing.T, source string) map[string]int {
	var file struct{ Start, Functions any }
	if err := json.Unmarshal([]byte(source), &file); err != nil {
		t.Fatal(err)
	}
	counts := map[string]int{}
	kindsIn([]any{file.Start, file.Functions}, counts)
	return counts
}

func TestEachToolboxLiesOpenAndHasWhatTheAnswerAddsToTheStarter(t *testing.T) {
	for _, e := range course.Exercises() {
		if !e.Offers("blocks") {
			continue
		}
		palette := blocks.PaletteFor(e.Task())
		if !palette.Strip {
			t.Errorf("%s: the toolbox is too long to lie open", e.ID)
		}
		given := kindsOf(t, e.Starter.In("blocks"))
		for kind, count := range kindsOf(t, e.Answer.In("blocks")) {
			offers := func(group blocks.Group) bool { return slices.Contains(group.Kinds, kind) }
			if count > given[kind] && !slices.ContainsFunc(palette.Groups, offers) {
				t.Errorf("%s: the toolbox lacks %q", e.ID, kind)
			}
		}
	}
}
