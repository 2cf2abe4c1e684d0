package javascript_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/kindling/internal/learn/lang/javascript"
)

var anyText = rapid.Custom(func(t *rapid.T) string {
	pieces := append(strings.Fields("{ } ( ) [ ] ` ${ ' \" / /* */ // \\ ; , . # é 😀 1 1x a as export default import while for function await"), "\n", "\r\n", " ", "\t", "\x00", "\xff")
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 30).Draw(t, "pieces"), "")
})

func TestAnyTextKeepsItsLinesAndCharacters(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		source := javascript.Clean(anyText.Draw(t, "source"))
		lines := strings.Split(source, "\n")
		unspaced := strings.NewReplacer(" ", "", "\t", "").Replace
		if tidy := javascript.Tidy(source); unspaced(tidy) != unspaced(source) || javascript.Tidy(tidy) != tidy {
			t.Fatalf("tidied, it is %q", tidy)
		}
		javascript.Slip(source, []string{"a"})
		s, problem := javascript.Prepare(source, "a", nil)
		if problem != nil {
			return
		}
		if want := len(lines); strings.Count(s.Code, "\n") != want || strings.Count(s.Guarded(), "\n") != want {
			t.Fatalf("prepared, it is %q", s.Code)
		}
		if p := s.ExplainSyntax("", rapid.IntRange(0, len(s.Code)).Draw(t, "offset")); p.Line < 1 || p.Line > len(lines) {
			t.Fatalf("the problem is %v", p)
		}
	})
}

func TestTidy(t *testing.T) {
	const want = "list.forEach((a) => {\n  if (a) {\n    b(`\n x`);\n  } else {\n    // c\n  }\n});\n"
	if got := javascript.Tidy("  list.forEach((a) => {\nif (a) {\nb(`\n x`);\n\t} else {\n// c\n}\n    });\n"); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestLimits(t *testing.T) {
	for source, want := range map[string]string{
		strings.Repeat("[", 10_000):                    "nested more than 200 deep",
		strings.Repeat("1;", javascript.MostBytes/2+1): "larger than the limit of 256 KB",
	} {
		if _, problem := javascript.Prepare(source, "", nil); problem == nil || !strings.Contains(problem.Text, want) {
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
		if got := javascript.Slip(source, []string{"pick", "clear"}); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%q: got %q, want %q", source, got, want)
		}
	}
}

func TestCodePastedWithItsWrappingIsRecognised(t *testing.T) {
	for _, source := range []string{"```js\npick();\n```", "\n<script>pick()</script>"} {
		if _, problem := javascript.Prepare(source, "", nil); problem == nil || !strings.Contains(problem.Text, "Keep only the JavaScript") {
			t.Errorf("%q: %+v", source, problem)
		}
	}
}
