package javascript_test

import (
	"fmt"
	"testing"

	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/lang/javascript"
)

func TestFacts(t *testing.T) {
	for source, want := range map[string]string{
		"pick(); // while (clear()) pick();":                             "1 []",
		"pick(), pick(); [pick(), pick()];":                              "4 []",
		"while (clear()) { pick(); }":                                    "2 [loop while]",
		"while (pick());":                                                "1 [loop while]",
		"for (let i = 0; i < 3; i++) if (clear()) pick(); else pick();":  "4 [condition for loop]",
		"[1, 2].forEach(pick);":                                          "1 [for loop]",
		"clear() && pick();":                                             "1 [condition]",
		"while (false) pick(); if (true) pick(); do pick(); while (0);":  "6 []",
		"while (clear()) {} if (clear()) {} pick();":                     "3 []",
		"if (false) { while (clear()) pick(); }":                         "3 []",
		"function f() { while (clear()) f(); } f; pick();":               "5 []",
		"function f() { return; while (clear()) f(); } f();":             "5 [function]",
		"const f = () => g(); function g() { if (clear()) f(); } f();":   "6 [condition function recursion]",
		"function count() { let count = 0; return count; } count();":     "4 [function]",
		"class Q { push(x) { this.all.push(x); } } new Q().push(1);":     "4 [function]",
		"const tree = { walk() { pick(); this.walk(); } }; tree.walk();": "5 [function recursion]",
	} {
		if facts := prepared(t, source).Facts; fmt.Sprint(facts.Statements, " ", facts.Uses) != want {
			t.Errorf("%s\n got %v\nwant %s", source, *facts, want)
		}
	}
}

func TestTheExercisesFunctionRunsButIsNotOfOnesOwn(t *testing.T) {
	program, _ := javascript.Language.Ready("function goTo(x) { while (x--) pick(); }", lang.Task{Function: "goTo"})
	if got := fmt.Sprint(program.Facts.Uses); got != "[loop while]" {
		t.Errorf("it uses %s", got)
	}
}
