package report

import (
	"compress/gzip"
	"embed"
	"encoding/base64"
	"encoding/json"
	"html/template"
	"io"
	"strings"
	"sync"

	"example.com/kindling/game"
	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/learn"
)

//go:embed html
var assets embed.FS

var templates = sync.OnceValue(func() *template.Template {
	functions := template.FuncMap{
		"headline": headline,
		"style":    func(name string) template.CSS { return template.CSS(asset(name)) },
		"script":   func(name string) template.JS { return template.JS(asset(name)) },
	}
	return template.Must(template.New("").Funcs(functions).ParseFS(assets, "html/report.tmpl"))
})

func asset(name string) string {
	text, _ := assets.ReadFile("html/" + name) // The names are this package's own.
	return string(text)
}

// scene is a case, as the report's script needs it.
type scene struct {
	Name  string     `json:"name"`
	World game.World `json:"world"`
}

// failure is a verdict, with the board as the learner's function left it if that is a rule of the game.
type failure struct {
	learn.Verdict
	After game.World `json:"after,omitempty"`
}

type htmlWriter struct {
	out     io.Writer
	suite   *learn.Suite
	page    []byte
	replays bool
	zipper  *gzip.Writer
	err     error
}

// HTML writes one file that needs no other. Failures replay on page, which is index.html; a lab needs none.
func HTML(out io.Writer, task grade.Task, page []byte) Writer {
	w := &htmlWriter{out: out, page: page, zipper: gzip.NewWriter(nil)}
	title := "The Fire Plane lab"
	if task.Exercise != nil {
		w.suite, title = task.Exercise.Suite(task.Seed), task.Exercise.Title
	}
	_ = w.write("start", map[string]any{"Title": title, "ID": task.ID(), "Seed": task.Seed}) // The next write reports a failure.
	return w
}

func (w *htmlWriter) write(part string, data map[string]any) error {
	if w.err == nil {
		w.err = templates().ExecuteTemplate(w.out, part, data)
	}
	return w.err
}

func (w *htmlWriter) Row(row grade.Row) error {
	data := map[string]any{"Row": row}
	if len(row.Failures) > 0 {
		failures := make([]failure, len(row.Failures))
		for i, v := range row.Failures {
			if after, ok := w.suite.Exercise.Shown(w.suite.Case(v.Case).World, v.Returned); ok {
				failures[i].After = after
			}
			failures[i].Verdict = v
		}
		data["Failures"], w.replays = w.pack(failures), true
	}
	return w.write("row", data)
}

func (w *htmlWriter) End(tally Tally) error {
	data := map[string]any{"Tally": tally}
	if w.replays {
		scenes := make([]scene, w.suite.Len())
		for i := range scenes {
			scenes[i] = scene{w.suite.Case(i).Name, w.suite.Case(i).World}
		}
		// The page goes in a frame, with all but its board hidden, and is driven through its console functions.
		page := string(w.page) + "<style>" + asset("board.css") + "</style><script>" + asset("board.js") + "</script>"
		data["Player"] = w.pack(map[string]any{"scenes": scenes, "page": page})
	}
	return w.write("end", data)
}

// pack writes a value as JSON, in gzip, in base64.
func (w *htmlWriter) pack(value any) string {
	var text strings.Builder
	encoder := base64.NewEncoder(base64.RawURLEncoding, &text) // The usual "+" would be escaped.
	w.zipper.Reset(encoder)
	_ = json.NewEncoder(w.zipper).Encode(value) // Worlds and verdicts always encode, and memory does not fail.
	_, _ = w.zipper.Close(), encoder.Close()
	return text.String()
}
