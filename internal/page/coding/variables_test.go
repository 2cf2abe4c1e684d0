package coding_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"example.com/kindling/game"
	"example.com/kindling/internal/page/coding"
	"example.com/kindling/picture/svg"
)

// shown writes the marked line, and the scopes with a star on what has just changed.
func shown(view coding.View) string {
	text := fmt.Sprint(view.Line, ":")
	for _, scope := range view.Playback.Scopes {
		text = strings.TrimSpace(text + " " + scope.Title)
		for _, v := range scope.Variables {
			text += " " + v.Name + "=" + v.Value + map[bool]string{true: "*"}[v.Changed]
		}
	}
	return text
}

func TestStepShowsEachLineWithWhatItChanged(t *testing.T) {
	p := newPage()
	p.do("choose", "staircase")
	p.do("edit", `let total = 1;
function twice(n) {
  const result = n * 2;
  return result;
}
total = twice(total);
turnLeft();
total += 5;`)
	p.do("step")
	steps := []string{shown(p.finish(t))}
	for view := p.do("step"); view.Playback.At > 0; view = p.do("step") {
		steps = append(steps, shown(view))
	}
	want := []string{
		"1: total=1*",
		"6: total=1 In twice() n=1*",
		"3: total=1 In twice() n=1 result=2*",
		"4: total=2* In twice() n=1 result=2",
		"7: total=2",
		"8: total=7*",
	}
	if diff := cmp.Diff(want, steps); diff != "" {
		t.Fatal(diff)
	}
	for at := len(want); at > 0; at-- {
		if got := shown(p.do("seek", at)); got != want[at-1] {
			t.Errorf("going back, step %d is %q", at, got)
		}
	}
	if got := p.do("seek", 3).Playback.Caption + "; " + p.do("seek", 5).Playback.Caption; got != "Line 3: result = 2; Line 7: turnLeft() → true" {
		t.Errorf("the captions are %q", got)
	}
}

func TestALoopsVariableChangesOnItsOwnLine(t *testing.T) {
	for _, head := range []string{"for (let i = 0; i < 2; i++)", "for (const i of [0, 1])"} {
		p := newPage()
		p.do("choose", "staircase")
		p.do("edit", head+" {\n  turnLeft();\n}")
		p.do("step")
		steps := []string{shown(p.finish(t)), shown(p.do("step")), shown(p.do("step")), shown(p.do("step"))}
		if diff := cmp.Diff([]string{"1: i=0*", "2: i=0", "1: i=1*", "2: i=1"}, steps); diff != "" {
			t.Errorf("%s: %s", head, diff)
		}
	}
}

func TestDeepAndLongRunsShowNothingUntrue(t *testing.T) {
	p := newPage()
	p.do("choose", "staircase")
	p.do("edit", "function down(n) {\n  if (n > 0) down(n - 1);\n  else console.log('deepest');\n}\ndown(20);\nlet i = 0;\nwhile (i < 9000) {\n  i++;\n}\nturnLeft();")
	p.do("step")
	view := p.finish(t)
	for !strings.Contains(view.Playback.Caption, "deepest") && view.Playback.At > 0 {
		view = p.do("step")
	}
	if got := shown(view); !strings.HasPrefix(got, "3: … 13 more calls In down() n=7 In") || !strings.HasSuffix(got, "n=0") {
		t.Errorf("deep down it shows %q", got)
	}
	if got := shown(p.do("seek", view.Playback.Steps)); got != "10:" {
		t.Errorf("past the traced lines it shows %q", got)
	}
}

// picture draws the board, once it has come to rest.
func (p *page) picture() string {
	now := time.Second
	for p.session.Frame(now).Moving {
		now += time.Second
	}
	return string(svg.Render(p.session.Picture(game.View{Width: 400, Height: 400})))
}

func TestACrashIsMarkedOnlyAtTheEndOfItsRun(t *testing.T) {
	p := newPage()
	p.session.SetCalm(true)
	p.do("choose", "first-steps")
	p.do("edit", "turnLeft();\nmoveForward();")
	p.do("step")
	p.finish(t)
	before := p.picture()
	view := p.do("step")
	if view.Result == nil || view.Result.Line != 2 || p.picture() == before {
		t.Errorf("the board shows no crash, and the result is %+v", view.Result)
	}
	p.do("seek", 1)
	if p.picture() != before {
		t.Error("a step before the crash, the board still shows it")
	}
}
