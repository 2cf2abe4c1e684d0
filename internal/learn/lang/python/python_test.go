package python_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/lang/python"
)

var task = lang.Task{Function: "goTo", Allowed: game.Table{{Name: "moveForward"}, {Name: "facing"}}}

func TestRecordedPlayIsWrittenAsPython(t *testing.T) {
	got := python.Language.Write([]lang.Repeat{
		{Call: game.Call{Name: "turnLeft"}, Times: 2},
		{Call: game.Call{Name: "move", Args: []any{"w"}}, Times: 5},
	})
	if want := "turn_left()\nturn_left()\nfor _ in range(5):\n    move(\"w\")\n"; got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestRightProgramsHaveNoSlip(t *testing.T) {
	for _, source := range []string{
		"def go_to(x, y): pass",
		"actions = [\n    move_forward\n]",
		"def act(move_forward):\n    if move_forward:\n        pass\nact(1)",
		"'''\nmove_forward\n'''\n# facing",
		"def helper(): pass\nprint(f'{helper()}')",
		"if action == move_forward:\n    action()",
	} {
		if program, _ := python.Language.Ready(source, task); program.Slip != "" {
			t.Errorf("%s\n%s", source, program.Slip)
		}
	}
}

func TestAnyTextAndAnyFailureCanBeExplained(t *testing.T) {
	piece := rapid.SampledFrom(strings.Split(`def |for |if |else|let |facing|f|x| in |=|:|(|)|'|"|"""|\|#|é| |`+"\n|\t", "|"))
	rapid.Check(t, func(t *rapid.T) {
		program, problem := python.Language.Ready(strings.Join(rapid.SliceOf(piece).Draw(t, "pieces"), ""), task)
		if problem != nil {
			t.Fatal(problem)
		}
		explained := program.Explain(lang.Failure{
			Kind:    rapid.SampledFrom([]lang.Kind{lang.Syntax, lang.Thrown, lang.NoFunction}).Draw(t, "kind"),
			Name:    rapid.SampledFrom([]string{"SyntaxError", "TabError", "NameError", "TypeError", "AttributeError"}).Draw(t, "name"),
			Message: rapid.SampledFrom([]string{"", "'", "name '' is", "'x' is not callable", "'' has no ''"}).Draw(t, "message"),
			Line:    rapid.IntRange(-1, 5).Draw(t, "line"),
		})
		if explained.Text == "" {
			t.Fatal("there is no message")
		}
	})
}
