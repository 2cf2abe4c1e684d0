// Package scan reads JSON and text as people type them, and names the place of each mistake.
package scan

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"
)

// maxDepth is how many brackets may stand inside one another.
const maxDepth = 64

// Tokens walks through JSON as people type it. A JavaScript lexer supplies the
// tokens, so comments, single quotes and bare keys need no work, no tree is
// built, and every error knows its place.
type Tokens struct {
	source []byte
	input  *parse.Input
	lexer  *js.Lexer

	Kind   js.TokenType // of the token to be read next
	Text   []byte
	Offset int
	depth  int
}

// New stands at the first token of source.
func New(source []byte) *Tokens {
	// Given spare capacity, the input would write into the caller's array.
	input := parse.NewInputBytes(slices.Clip(source))
	t := &Tokens{source: source, input: input, lexer: js.NewLexer(input)}
	t.Advance()
	return t
}

// Advance goes on to the next token.
func (t *Tokens) Advance() {
	for {
		t.Offset = t.input.Offset()
		t.Kind, t.Text = t.lexer.Next()
		switch t.Kind {
		case js.WhitespaceToken, js.LineTerminatorToken, js.CommentToken, js.CommentLineTerminatorToken:
		case js.SubToken: // to JavaScript, the sign is no part of a number
			kind, _ := t.lexer.Next()
			if js.IsNumeric(kind) {
				t.Kind, t.Text = kind, t.source[t.Offset:t.input.Offset()]
			}
			return
		default:
			return
		}
	}
}

// AtEnd reports whether no token is left.
func (t *Tokens) AtEnd() bool { return t.Offset >= len(t.source) }

// ErrorAt makes an error about the character at an offset.
func (t *Tokens) ErrorAt(offset int, format string, args ...any) error {
	return ErrorAt(t.source, min(offset, len(t.source)), format, args...)
}

// Expected says that the next token is not what belongs here.
func (t *Tokens) Expected(what string) error {
	if t.AtEnd() {
		return t.ErrorAt(t.Offset, "expected %s, but the text ends here", what)
	}
	found := t.Text
	if t.Kind == js.ErrorToken {
		found = t.source[t.Offset:]
	}
	if end := bytes.IndexAny(found, "\r\n"); end >= 0 {
		found = found[:end]
	}
	hint := ""
	switch {
	case bytes.HasPrefix(found, []byte("“")) || bytes.HasPrefix(found, []byte("”")):
		hint = "; use straight quotes"
	case t.Kind == js.ErrorToken && strings.IndexByte(`"'/`, t.source[t.Offset]) >= 0:
		hint = ", which is never closed"
	}
	return t.ErrorAt(t.Offset, "expected %s, but found %.24s%s", what, found, hint)
}

// List calls item at each element of an array. what describes the array, for errors.
func (t *Tokens) List(what string, item func() error) error {
	return t.between(js.OpenBracketToken, js.CloseBracketToken, what, "a comma or ]", item)
}

// Object calls member at each value of an object.
func (t *Tokens) Object(what string, member func(key string) error) error {
	return t.between(js.OpenBraceToken, js.CloseBraceToken, what, "a comma or }", func() error {
		key, err := t.key()
		if err != nil {
			return err
		}
		if t.Kind != js.ColonToken {
			return t.Expected("a colon")
		}
		t.Advance()
		return member(key)
	})
}

func (t *Tokens) between(opening, closing js.TokenType, what, after string, item func() error) error {
	if t.Kind != opening {
		return t.Expected(what)
	}
	t.depth++
	if t.depth > maxDepth {
		return t.ErrorAt(t.Offset, "brackets are nested more than %d deep", maxDepth)
	}
	for t.Advance(); t.Kind != closing; {
		if err := item(); err != nil {
			return err
		}
		if t.Kind == js.CommaToken {
			t.Advance()
		} else if t.Kind != closing {
			return t.Expected(after)
		}
	}
	t.depth--
	t.Advance()
	return nil
}

func (t *Tokens) key() (string, error) {
	if !js.IsIdentifierName(t.Kind) {
		return t.string("a key in quotes")
	}
	key := string(t.Text)
	t.Advance()
	return key, nil
}

var doubleQuoted = strings.NewReplacer(`\\`, `\\`, `\'`, `'`, `\"`, `\"`, `"`, `\"`, "\t", `\t`)

func (t *Tokens) string(what string) (string, error) {
	if t.Kind != js.StringToken {
		return "", t.Expected(what)
	}
	text := string(t.Text[1 : len(t.Text)-1])
	if strings.Contains(text, `\`) {
		var unescaped string
		if json.Unmarshal([]byte(`"`+doubleQuoted.Replace(text)+`"`), &unescaped) != nil {
			return "", t.ErrorAt(t.Offset, `this text has a stray backslash; write \\ for one`)
		}
		text = unescaped
	}
	t.Advance()
	return text, nil
}

// Whole returns the next token's value, if it is a whole number such as 3 or 3.0.
func (t *Tokens) Whole() (int, bool) {
	if !js.IsNumeric(t.Kind) {
		return 0, false
	}
	return WholeNumber(string(t.Text))
}

// Value reads any value, and appends it to out as standard JSON without spaces.
func (t *Tokens) Value(out []byte) ([]byte, error) {
	var err error
	item := func() error {
		out, err = t.Value(out)
		out = append(out, ',')
		return err
	}
	switch {
	case t.Kind == js.OpenBracketToken:
		out = append(out, '[')
		err = t.List("", item)
		return append(bytes.TrimSuffix(out, []byte(",")), ']'), err
	case t.Kind == js.OpenBraceToken:
		out = append(out, '{')
		err = t.Object("", func(key string) error {
			out = append(AppendQuoted(out, key), ':')
			return item()
		})
		return append(bytes.TrimSuffix(out, []byte(",")), '}'), err
	case t.Kind == js.StringToken:
		text, err := t.string("")
		return AppendQuoted(out, text), err
	case t.Kind != js.ErrorToken && json.Valid(t.Text):
		out = append(out, t.Text...)
		t.Advance()
		return out, nil
	}
	return out, t.Expected("a value")
}

// Words reads a string, or a number that stands for one, as in "name": 3.
func (t *Tokens) Words() (string, error) {
	if js.IsNumeric(t.Kind) {
		number, err := t.Value(nil)
		return string(number), err
	}
	return t.string("text in quotes")
}

// Embedded reads a world or an exercise. Its depth counts as in a pack, wherever
// it stands, so that what one format reads, the others can hold.
func (t *Tokens) Embedded() (json.RawMessage, error) {
	if t.Kind != js.OpenBraceToken {
		return nil, t.Expected("an object in { }")
	}
	t.depth = max(t.depth, 2)
	return t.Value(nil)
}

// Since reads the object from an offset up to here again, as Embedded does.
func (t *Tokens) Since(offset int) (json.RawMessage, error) {
	object, err := New(t.source[offset:t.Offset]).Embedded()
	if err != nil {
		return nil, t.ErrorAt(offset, "%w", errors.Unwrap(err))
	}
	return object, nil
}

// Try calls read on the next value. If that fails, it passes over the value, and returns the
// failure as refused. Only if the value is not even JSON is the failure returned as err.
func (t *Tokens) Try(read func() error) (refused, err error) {
	offset, depth := t.Offset, t.depth
	refused = read()
	if refused == nil {
		return nil, nil
	}
	t.Skip(offset - t.input.Offset())
	t.depth = depth
	t.Advance()
	if _, err := t.Value(nil); err != nil {
		return nil, refused
	}
	return refused, nil
}

// Rest returns the text after the next token.
func (t *Tokens) Rest() []byte { return t.source[t.input.Offset():] }

// Skip makes the next Advance pass over so many bytes of Rest.
func (t *Tokens) Skip(count int) {
	t.input.Move(count)
	t.input.Skip()
}
