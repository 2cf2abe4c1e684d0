package coding_test

import (
	"encoding/json"
	"net/url"
	"testing"

	"example.com/kindling/internal/pack"
)

func TestEachLanguageKeepsItsOwnProgram(t *testing.T) {
	p := newPage()
	p.Store.Put("code/first-steps@", "// saved by 0.1.0")
	p.do("openLink", map[string]string{"exercise": "first-steps", "language": "python"})
	p.do("edit", "# mine")
	if p.task.File != "first-steps.py" || p.task.Address["language"] != "python" {
		t.Errorf("the task is %+v", p.task)
	}
	for _, step := range []struct {
		request        []any
		language, code string
	}{
		{[]any{"language", "javascript"}, "javascript", "// saved by 0.1.0"},
		{[]any{"language", "cobol"}, "javascript", "// saved by 0.1.0"},
		{[]any{"openFile", "picture.py", "\x00"}, "javascript", "// saved by 0.1.0"},
		{[]any{"openFile", "Other.PY", "# other\r\n"}, "python", "# other\n"},
		{[]any{"takeOffer"}, "python", "# mine"},
		{[]any{"choose", "first-steps"}, "python", "# mine"},
		{[]any{"openFile", "notes.txt", "# notes"}, "python", "# notes"},
		{[]any{"continueIn", "javascript", "// from Python"}, "javascript", "// from Python"},
		{[]any{"takeOffer"}, "javascript", "// saved by 0.1.0"},
	} {
		p.do(step.request[0].(string), step.request[1:]...)
		if p.task.Language != step.language || p.code != step.code {
			t.Fatalf("after %q it shows %q in %s", step.request, p.code, p.task.Language)
		}
	}
}

func TestAPageOrAnExerciseMayFixTheLanguage(t *testing.T) {
	p := newPage()
	p.do("limitLanguages", []string{"python"})
	p.do("choose", "first-steps")
	p.do("language", "javascript")
	if p.task.Language != "python" || len(p.task.Languages) != 1 {
		t.Errorf("the page offers %v", p.task.Languages)
	}

	p = newPage()
	const fixed = `{"version": 2, "id": "twice", "languages": ["python"], "function": "twice", "cases": [{"args": [1], "want": 2}]}`
	key, err := p.KeepPack(pack.Pack{Exercises: []json.RawMessage{[]byte(fixed)}})
	if err != nil {
		t.Fatal(err)
	}
	p.do("choose", key)
	p.do("openFile", "twice.js", "// JavaScript")
	if p.task.Language != "python" || p.code == "// JavaScript" {
		t.Errorf("the exercise shows %q in %s", p.code, p.task.Language)
	}
	p.do("choose", "first-steps")
	if p.task.Language != "javascript" {
		t.Error("one exercise changed the learner's own choice of language")
	}
}

func TestALinkCarriesItsLanguage(t *testing.T) {
	author := newPage()
	author.do("openLink", map[string]string{"exercise": "staircase", "language": "python"})
	author.do("edit", "# shared")
	fragment, err := author.Link()
	query, _ := url.ParseQuery(fragment)
	reader := newPage()
	reader.do("openLink", map[string]string{"exercise": query.Get("exercise"), "language": query.Get("language"), "code": query.Get("code")})
	if err != nil || reader.task.Language != "python" || reader.code != "# shared" {
		t.Errorf("%s gives %q in %s: %v", fragment, reader.code, reader.task.Language, err)
	}
}
