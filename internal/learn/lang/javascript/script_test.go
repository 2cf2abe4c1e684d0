package javascript_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/lang/javascript"
)

var anyText = rapid.Custom(func(t *rapid.T) string {
	pieces := append(strings.Fields("{ } ( ) [ ] ` ${ ' \" / /* */ // \\ ; , . # é 😀 1 1x a as export default import while for function await"), "\n", "\r\n", " ", "\t", "\x00", "\xff")
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 30).Draw(t, "pieces"), "")
})

func TestAnyTextKeepsItsLinesAndCharacters(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		source := lang.Clean(anyText.Draw(t, "source"))
		unspaced := strings.NewReplacer(" ", "", "\t", "").Replace
		if tidy := javascript.Tidy(source); unspaced(tidy) != unspaced(source) || javascript.Tidy(tidy) != tidy {
			t.Fatalf("tidied, it is %q", tidy)
		}
		program, problem := javascript.Language.Ready(source, lang.Task{Function: "a"})
		if lines := strings.Count(source, "\n") + 1; problem != nil && problem.Line > lines {
			t.Fatalf("the problem is %v", problem)
		} else if problem == nil {
			program.Traced()
		}
	})
}

var commands = game.Table{{Name: "pick"}, {Name: "clear", Sensor: true}}

func prepared(t *testing.T, source string) *lang.Program {
	t.Helper()
	program, problem := javascript.Language.Ready(source, lang.Task{Commands: commands, Allowed: commands})
	if problem != nil {
		t.Fatalf("%q: %v", source, problem)
	}
	return program
}

func TestTidy(t *testing.T) {
	const want = "list.forEach((a) => {\n  if (a) {\n    b(`\n x`);\n  } else {\n    // c\n  }\n});\n"
	if got := javascript.Tidy("  list.forEach((a) => {\nif (a) {\nb(`\n x`);\n\t} else {\n// c\n}\n    });\n"); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestLimits(t *testing.T) {
	for source, want := range map[string]string{
		strings.Repeat("[", 10_000):              "nested more than 200 deep",
		strings.Repeat("1;", lang.MostBytes/2+1): "larger than the limit of 256 KB",
	} {
		if _, problem := javascript.Language.Ready(source, lang.Task{}); problem == nil || !strings.Contains(problem.Text, want) {
			t.Errorf("got %v, want %q", problem, want)
		}
	}
}

func TestSlips(t *testing.T) {
	for source, want := range map[string]string{
		"pick();\npick;":                       "On line 2, pick has no () after it",
		"while (clear) pick();":                "clear has no ()",
		"if (!clear) { pick(); }":              "clear has no ()",
		"while (clear()) { pick; }":            "pick has no ()",
		"for (let i = 0; i < 3; i++);\n{ }":    "On line 1, a semicolon ends the for",
		"pick = () => 1;":                      "",
		"while (pick());":                      "",
		"twice(pick); const all = { pick };":   "",
		"let pick = 1; if (pick) { pick = 2 }": "",
	} {
		if got := prepared(t, source).Slip; !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%q: got %q, want %q", source, got, want)
		}
	}
}

func TestCodePastedWithItsWrappingIsRecognised(t *testing.T) {
	for _, source := range []string{"```js\npick();\n```", "\n<script>pick()</script>"} {
		if _, problem := javascript.Language.Ready(source, lang.Task{}); problem == nil || !strings.Contains(problem.Text, "Keep only the JavaScript") {
			t.Errorf("%q: %+v", source, problem)
		}
	}
}
