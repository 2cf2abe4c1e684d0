package page_test

import (
	"encoding/json"
	"strings"
	"testing"

	"example.com/kindling/internal/build/page"
	"example.com/kindling/internal/pack"
)

const sample = `<script type="application/json" id="pack"></script><script type="text/plain" id="languages"></script>` +
	`<script type="text/plain" data-language="python" id="part-a">snake</script>` +
	`<script type="text/plain" id="part-b">common</script>` +
	`<script type="text/plain" data-language="javascript" id="part-c">curly</script><template id="part-end">`

func TestAPageHasTheLanguagesThatItsExercisesUse(t *testing.T) {
	const exercise = `{"id": "twice", "function": "twice", "starter": "", "cases": [{"args": [1], "want": 2}]}`
	for name, c := range map[string]struct {
		pack      pack.Pack
		languages []string
		want      string
	}{
		"no exercises": {want: "snake common curly"},
		"JavaScript":   {pack: pack.Pack{Exercises: []json.RawMessage{[]byte(exercise)}}, want: "common curly"},
		"as named":     {languages: []string{"python"}, want: "snake common"},
	} {
		html, err := page.WithPack([]byte(sample), c.pack, c.languages...)
		if err != nil || !strings.HasSuffix(string(html), `</script><template id="part-end">`) {
			t.Fatalf("%s: %v in %s", name, err, html)
		}
		for part := range strings.FieldsSeq("snake common curly") {
			if strings.Contains(string(html), part) != strings.Contains(c.want, part) {
				t.Errorf("%s: want %s in %s", name, c.want, html)
			}
		}
	}
}

func TestAPageNeverLacksTheOnlyLanguageOfAnExercise(t *testing.T) {
	const exercise = `{"version": 2, "id": "twice", "languages": ["javascript"], "function": "twice", "cases": [{"args": [1], "want": 2}]}`
	_, err := page.WithPack([]byte(sample), pack.Pack{Exercises: []json.RawMessage{[]byte(exercise)}}, "python")
	if err == nil || !strings.Contains(err.Error(), "twice is set in javascript") {
		t.Errorf("got %v", err)
	}
}
