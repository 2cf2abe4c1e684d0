package native

import (
	"bytes"
	"context"
	"errors"
	"path"
	"strings"

	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/grade/submission"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/languages"
)

// javaScriptFiles is what JavaScript grades. Windows editors add the .txt.
var javaScriptFiles = submission.Kind{Patterns: []string{"*.js", "*.mjs", "*.cjs", "*.js.txt"}}

// javaScriptGrader reads submissions for the JavaScript engine.
type javaScriptGrader struct {
	engine
	suite *learn.Suite
}

func newJavaScript(e *learn.Exercise, seed uint64, settings Settings) (Grader, error) {
	started, err := engines[languages.Default().Engine](context.Background(), settings)
	return javaScriptGrader{started, e.Suite(seed)}, err
}

func (j javaScriptGrader) Grade(ctx context.Context, s submission.Submission) (grade.Row, error) {
	if s.Problem != nil {
		return grade.Refused(j.suite.Len(), s.Problem), nil
	}
	source, err := s.Files[0].Text(2*lang.MostBytes + 2) // in UTF-16; the checker has the last word
	if err == nil {
		err = otherThanJavaScript(s.Files[0].Name, source)
	}
	if err != nil {
		return grade.Refused(j.suite.Len(), err), nil
	}
	report, err := j.Check(ctx, program{j.suite, j.suite.Seed, languages.Default(), strings.ToValidUTF8(string(source), "\uFFFD")})
	return grade.RowOf(report), err
}

// otherThanJavaScript names what a file plainly is instead, which helps more than its first syntax error.
func otherThanJavaScript(name string, source []byte) error {
	switch {
	case bytes.HasPrefix(source, []byte(`{\rtf`)):
		return errors.New("the file is rich text, from a word processor. It must be saved as plain text")
	case bytes.HasPrefix(source, []byte("PK\x03\x04")), bytes.HasPrefix(source, []byte("%PDF")):
		return errors.New("the file is a document or an archive. It must be saved as plain text")
	case strings.EqualFold(path.Ext(name), ".py"):
		return errors.New("the file is Python; grade it with --exec 'python3 {}'")
	}
	return nil
}
