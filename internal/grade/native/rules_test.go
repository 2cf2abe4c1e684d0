package native

import (
	"fmt"
	"testing"

	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/lang/javascript"
)

func TestRulesSeeTheSameInBothLanguages(t *testing.T) {
	e := installedPython(t)
	for _, c := range []struct{ javaScript, python, want string }{
		{"while (true) { turnLeft(); break; }", "while True:\n  turn_left()\n  break", "3 []"},
		{"while (true) { if (facing()) continue; break; }", "while True:\n  if facing(): continue\n  break", "4 [condition loop while]"},
		{"while (1 > 2) turnLeft();", "while 1 > 2: turn_left()", "2 []"},
		{"while (false && facing()) turnLeft();", "while False and facing(): turn_left()", "2 []"},
		{"if (1 === 1) turnLeft();", "if 1 == 1: turn_left()", "2 []"},
		{"for (let i = 0; i < 0; i++) turnLeft();", "for i in range(0): turn_left()", "2 []"},
		{"for (let i = 0; i < 2; i++) turnLeft();", "for i in range(2): turn_left()", "2 [for loop]"},
		{"function f() {} f();", "def f(): pass\nf()", "2 []"},
		{"function f() { if (facing()) return; else return; f(); } f();", "def f():\n  if facing(): return\n  else: return\n  f()\nf()", "6 [condition function]"},
		{"frontIsClear() && moveForward();", "front_is_clear() and move_forward()", "1 [condition]"},
		{"turnLeft(), turnLeft(), turnLeft();", "turn_left(), turn_left(), turn_left()", "3 []"},
		{"x = turnLeft() + turnLeft();", "x = turn_left() + turn_left()", "2 []"},
		{"function f() { turnLeft(); } [f(), f(), f()];", "def f(): turn_left()\n[f(), f(), f()]", "5 [function]"},
	} {
		py, inPython := loadPython(t, e, "staircase", c.python)
		py.Stop()
		inJavaScript := inPython.Suite.Check(&javascript.Language, c.javaScript)
		got := [2]string{}
		for i, facts := range []*lang.Facts{inJavaScript.Program.Facts, inPython.Program.Facts} {
			got[i] = fmt.Sprint(facts.Statements, facts.Uses)
		}
		if got != [2]string{c.want, c.want} {
			t.Errorf("%s\ngot %q, want %q", c.javaScript, got, c.want)
		}
	}
}
