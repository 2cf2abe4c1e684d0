package labexam_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/kindling/internal/grade/native"
	"example.com/kindling/internal/grade/native/jsengine"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/languages"
)

var endings = map[string]string{"python": "py", "javascript": "js"}

func read(t *testing.T, name string) string {
	text, err := os.ReadFile("../../../testdata/studio-lab/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

var markedLine = regexp.MustCompile(`(?m)^.*(?://|#) step (\d+)$`)

// after returns the model answer as it was after a step, with each pair of texts replaced.
func after(t *testing.T, language string, step int, edits ...string) string {
	source := markedLine.ReplaceAllStringFunc(read(t, "fireplane-lab."+endings[language]), func(line string) string {
		if n, _ := strconv.Atoi(markedLine.FindStringSubmatch(line)[1]); n > step {
			return ""
		}
		return line
	})
	for edit := range slices.Chunk(edits, 2) {
		if count := strings.Count(source, edit[0]); count != 1 {
			t.Fatalf("the answer has %q %d times", edit[0], count)
		}
		source = strings.Replace(source, edit[0], edit[1], 1)
	}
	return source
}

// checker checks a program's steps through the one given.
type checker func(t *testing.T, through int, source string) []learn.Verdict

var ofGo = regexp.MustCompile(`slice|\bnil\b|float64|picture\.\w|world\.Key|\.go\b|\bGo\b|:=|panic|switch|\bw\b|math\.Hypot|\b(New|Plane|Fire|Drop|World|Start|Draw|Process|Update|Game)[A-Z]`)

var ofTheOther = map[string]*regexp.Regexp{
	"python":     regexp.MustCompile(`array|\b(true|false|null|undefined)\b|Math\.|\b[a-z]+[A-Z][a-z]`),
	"javascript": regexp.MustCompile(`\blist\b|append|\b(True|False|None)\b|[a-z]_[a-z]|\ba array|\ban push`),
}

func wantOwnWords(t *testing.T, language, text string) {
	t.Helper()
	for _, foreign := range []*regexp.Regexp{ofGo, ofTheOther[language]} {
		if word := foreign.FindString(text); word != "" {
			t.Errorf("%q is of another language:\n%s", word, text)
		}
	}
}

func inEachLanguage(t *testing.T, test func(t *testing.T, language string, check checker)) {
	settings := native.Defaults()
	settings.InContainer = true
	engines := native.NewEngines(settings)
	defer engines.Close()
	judge := engines.Checker(t.Context())
	for _, language := range learn.Lab().Offered() {
		t.Run(language, func(t *testing.T) {
			test(t, language, func(t *testing.T, through int, source string) []learn.Verdict {
				report, err := judge(learn.LabThrough(through).Suite(0), language, source)
				if err != nil {
					t.Fatal(err)
				}
				for _, v := range report.Verdicts {
					wantOwnWords(t, language, v.Message)
				}
				return report.Verdicts
			})
		})
	}
}

func wantPassed(t *testing.T, verdicts []learn.Verdict, count int) {
	t.Helper()
	if len(verdicts) < count {
		t.Fatalf("only %d steps were checked: %+v", len(verdicts), verdicts)
	}
	for _, v := range verdicts[:count] {
		if v.Status != learn.Passed {
			t.Errorf("step %d fails:\n%s", v.Case+1, v.Message)
		}
	}
}

func TestEachStepPassesWhenDoneAndNotBefore(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, language string, check checker) {
		for done := range 11 {
			source := after(t, language, done)
			if done == 0 {
				source = learn.Lab().Starter.In(language)
			}
			got := check(t, min(done+1, 10), source)
			wantPassed(t, got, done)
			if done < 10 && (got[done].Status != learn.Failed || !strings.Contains(got[done].Message, "Hint: ")) {
				t.Errorf("step %d is not done, and its verdict is %+v", done+1, got[done])
			}
		}
	})
}

func TestALearnerChoosesTheDataAndTheArt(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, language string, check checker) {
		source := read(t, "classes.py")
		if language == "javascript" {
			source = after(t, language, 10, "function newDrop(x, y) {\n  return { x, y };\n}",
				"class Drop { constructor(x, y) { this.x = x; this.y = y; } }\nconst newDrop = (x, y) => new Drop(x, y);")
		}
		wantPassed(t, check(t, 10, source), 10)
	})
}

func TestTypicalMistakesAreExplained(t *testing.T) {
	if testing.Short() {
		t.Skip("It runs many programs.")
	}
	inEachLanguage(t, func(t *testing.T, language string, check checker) {
		for _, m := range mistakes[language] {
			t.Run(m.name, func(t *testing.T) {
				got := check(t, m.step, after(t, language, m.step, m.edits...))
				wantPassed(t, got, m.step-1)
				message := got[m.step-1].Message
				t.Log("\n" + message)
				if !strings.Contains(message, m.want) {
					t.Errorf("step %d should say %q", m.step, m.want)
				}
			})
		}
	})
}

func TestAnEndlessLoopCostsOnlyItsOwnSteps(t *testing.T) {
	loops := map[string][]string{
		"python":     {"    steer(world", "    while True: print(key)\n    steer(world"},
		"javascript": {"  steer(world", "  for (;;) try { console.log(key); } catch {}\n  steer(world"},
	}
	inEachLanguage(t, func(t *testing.T, language string, check checker) {
		got := check(t, 5, after(t, language, 5, loops[language]...))
		var statuses []learn.Status
		for _, v := range got {
			statuses = append(statuses, v.Status)
		}
		if fmt.Sprint(statuses) != "[passed passed timeout timeout passed]" || got[2].Line == 0 {
			t.Errorf("got %+v", got)
		}
	})
}

func TestADamagedTranscriptStillGetsAVerdict(t *testing.T) {
	check := learn.Lab().Suite(0).Check(languages.Default(), after(t, "javascript", 2))
	program, _ := jsengine.Load(check.Load())
	var requests []string
	honest := check.Attempt(1)
	program.Run(lang.Begin{}, func(request string) string {
		requests = append(requests, request)
		return honest.Serve(request)
	})
	pieces := rapid.SampledFrom([]string{"", "[", "]", "{", "}", `"`, ",", "null", "-1", "1e999", `{"$":1}`, `{"$kept":[]}`, "make [[]]", "\nfail ", "\n"})
	rapid.Check(t, func(t *rapid.T) {
		kept := rapid.IntRange(0, len(requests)-1).Draw(t, "whole requests")
		last := requests[kept]
		at := rapid.IntRange(0, len(last)).Draw(t, "place")
		attempt := check.Attempt(1)
		attempt.Replay(strings.Join(append(requests[:kept:kept], last[:at]+pieces.Draw(t, "piece")+last[at:]), "\n"))
		if v := attempt.Verdict(); v.Status == learn.Passed && kept < len(requests)-2 {
			t.Errorf("%d of %d requests pass the step", kept, len(requests))
		}
	})
}

func TestTheHandoutSpeaksEachLanguage(t *testing.T) {
	for _, id := range learn.Lab().Offered() {
		language, _ := languages.Find(id)
		for i := range learn.Lab().Steps() {
			task, hint := learn.LabText(i+1, language)
			if words := len(strings.Fields(task)); words < 10 || words > 130 || hint == "" {
				t.Errorf("step %d in %s has %d words, and the hint %q", i+1, id, words, hint)
			}
			wantOwnWords(t, id, task+" "+hint)
		}
	}
}
