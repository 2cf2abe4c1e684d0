// Package webpage writes the HTML report. It is apart from the other formats, which the page links, as it needs templates.
package webpage

import (
	"compress/gzip"
	"embed"
	"encoding/base64"
	"encoding/json"
	"html/template"
	"io"
	"strconv"
	"strings"
	"sync"

	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/grade/report"
	"example.com/kindling/internal/learn"
)

//go:embed assets
var assets embed.FS

var templates = sync.OnceValue(func() *template.Template {
	functions := template.FuncMap{
		"headline": report.Headline,
		"style":    func(name string) template.CSS { return template.CSS(asset(name)) },
		"script":   func(name string) template.JS { return template.JS(asset(name)) },
	}
	return template.Must(template.New("").Funcs(functions).ParseFS(assets, "assets/report.tmpl"))
})

func asset(name string) string {
	text, _ := assets.ReadFile("assets/" + name) // The names are this package's own.
	return string(text)
}

// replays is what the report's script needs of a row.
type replays struct {
	Exercise string    `json:"exercise"`
	Program  string    `json:"program"`
	Failures []failure `json:"failures"`
}

type failure struct {
	Name    string        `json:"name"`
	Verdict learn.Verdict `json:"verdict"`
}

type writer struct {
	out      io.Writer
	task     grade.Task
	suites   map[string]*learn.Suite
	page     []byte
	replayed map[string]string // the source of each exercise that has a failure
	causes   grade.Causes
	zipper   *gzip.Writer
	err      error
}

// New writes one file that needs no other. Failures replay on page, which is index.html; a lab needs none.
func New(out io.Writer, task grade.Task, page []byte) report.Writer {
	w := &writer{out: out, task: task, suites: task.Suites(), page: page, replayed: map[string]string{}, zipper: gzip.NewWriter(nil)}
	_ = w.write("start", map[string]any{"Task": task}) // The next write reports a failure.
	return w
}

func (w *writer) write(part string, data map[string]any) error {
	if w.err == nil {
		w.err = templates().ExecuteTemplate(w.out, part, data)
	}
	return w.err
}

func (w *writer) Row(row grade.Row) error {
	w.causes.Add(row)
	data := map[string]any{"Row": row, "Unit": w.task.IsUnit()}
	if len(row.Failures) > 0 {
		suite := w.suites[row.Exercise]
		r := replays{Exercise: row.Exercise, Program: row.Program(suite.Exercise)}
		for _, v := range row.Failures {
			r.Failures = append(r.Failures, failure{suite.Case(v.Case).Name, v})
		}
		data["Failures"], w.replayed[row.Exercise] = w.pack(r), string(suite.Exercise.Source)
	}
	return w.write("row", data)
}

func (w *writer) End(tally report.Tally) error {
	var causes []map[string]any
	for _, id := range w.task.IDs() {
		if found := w.causes.Of(id); found != nil && tally.Graded > 1 {
			causes = append(causes, map[string]any{"Title": w.task.TitleOf(id), "Causes": found})
		}
	}
	data := map[string]any{"Tally": tally, "Causes": causes}
	if len(w.replayed) > 0 {
		// The page goes in a frame, with all but its board hidden.
		page := strings.TrimPrefix(string(w.page), "\ufeff") + "<style>" + asset("board.css") + "</style><script>" + asset("board.js") + "</script>"
		data["Player"] = w.pack(map[string]any{"exercises": w.replayed, "seed": strconv.FormatUint(w.task.Seed, 10), "page": page})
	}
	return w.write("end", data)
}

// pack writes a value as JSON, in gzip, in base64.
func (w *writer) pack(value any) string {
	var text strings.Builder
	encoder := base64.NewEncoder(base64.RawURLEncoding, &text) // The usual "+" would be escaped.
	w.zipper.Reset(encoder)
	_ = json.NewEncoder(w.zipper).Encode(value) // Verdicts always encode, and memory does not fail.
	_, _ = w.zipper.Close(), encoder.Close()
	return text.String()
}
