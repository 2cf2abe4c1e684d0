package level

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"
)

// tokens walks through JSON as people type it. A JavaScript lexer supplies the
// tokens, so comments, single quotes and bare keys need no work, no tree is
// built, and every error knows its place.
type tokens struct {
	source []byte
	input  *parse.Input
	lexer  *js.Lexer

	kind   js.TokenType // of the token to be read next
	text   []byte
	offset int
	depth  int
}

func newTokens(source []byte) tokens {
	// Given spare capacity, the input would write into the caller's array.
	input := parse.NewInputBytes(slices.Clip(source))
	t := tokens{source: source, input: input, lexer: js.NewLexer(input)}
	t.advance()
	return t
}

func (t *tokens) advance() {
	for {
		t.offset = t.input.Offset()
		t.kind, t.text = t.lexer.Next()
		switch t.kind {
		case js.WhitespaceToken, js.LineTerminatorToken, js.CommentToken, js.CommentLineTerminatorToken:
		case js.SubToken: // to JavaScript, the sign is no part of a number
			if kind, _ := t.lexer.Next(); js.IsNumeric(kind) {
				t.kind, t.text = kind, t.source[t.offset:t.input.Offset()]
			}
			return
		default:
			return
		}
	}
}

func (t *tokens) atEnd() bool { return t.offset >= len(t.source) }

func (t *tokens) errorAt(offset int, format string, args ...any) error {
	return errorAt(t.source, min(offset, len(t.source)), format, args...)
}

// expected says that the next token is not what belongs here.
func (t *tokens) expected(what string) error {
	if t.atEnd() {
		return t.errorAt(t.offset, "expected %s, but the text ends here", what)
	}
	found := t.text
	if t.kind == js.ErrorToken {
		found = t.source[t.offset:]
	}
	if end := bytes.IndexAny(found, "\r\n"); end >= 0 {
		found = found[:end]
	}
	hint := ""
	switch {
	case bytes.HasPrefix(found, []byte("“")) || bytes.HasPrefix(found, []byte("”")):
		hint = "; use straight quotes"
	case t.kind == js.ErrorToken && strings.IndexByte(`"'/`, t.source[t.offset]) >= 0:
		hint = ", which is never closed"
	}
	return t.errorAt(t.offset, "expected %s, but found %.24s%s", what, found, hint)
}

// list calls item at each element of an array. what describes the array, for errors.
func (t *tokens) list(what string, item func() error) error {
	return t.between(js.OpenBracketToken, js.CloseBracketToken, what, "a comma or ]", item)
}

// object calls member at each value of an object.
func (t *tokens) object(what string, member func(key string) error) error {
	return t.between(js.OpenBraceToken, js.CloseBraceToken, what, "a comma or }", func() error {
		key, err := t.key()
		if err != nil {
			return err
		}
		if t.kind != js.ColonToken {
			return t.expected("a colon")
		}
		t.advance()
		return member(key)
	})
}

func (t *tokens) between(opening, closing js.TokenType, what, after string, item func() error) error {
	if t.kind != opening {
		return t.expected(what)
	}
	if t.depth++; t.depth > maxDepth {
		return t.errorAt(t.offset, "brackets are nested more than %d deep", maxDepth)
	}
	for t.advance(); t.kind != closing; {
		if err := item(); err != nil {
			return err
		}
		if t.kind == js.CommaToken {
			t.advance()
		} else if t.kind != closing {
			return t.expected(after)
		}
	}
	t.depth--
	t.advance()
	return nil
}

func (t *tokens) key() (string, error) {
	if !js.IsIdentifierName(t.kind) {
		return t.string("a key in quotes")
	}
	key := string(t.text)
	t.advance()
	return key, nil
}

var doubleQuoted = strings.NewReplacer(`\\`, `\\`, `\'`, `'`, `\"`, `\"`, `"`, `\"`, "\t", `\t`)

func (t *tokens) string(what string) (string, error) {
	if t.kind != js.StringToken {
		return "", t.expected(what)
	}
	text := string(t.text[1 : len(t.text)-1])
	if strings.Contains(text, `\`) {
		var unescaped string
		if json.Unmarshal([]byte(`"`+doubleQuoted.Replace(text)+`"`), &unescaped) != nil {
			return "", t.errorAt(t.offset, `this text has a stray backslash; write \\ for one`)
		}
		text = unescaped
	}
	t.advance()
	return text, nil
}

// whole returns the next token's value, if it is a whole number such as 3 or 3.0.
func (t *tokens) whole() (int, bool) {
	if !js.IsNumeric(t.kind) {
		return 0, false
	}
	return wholeNumber(string(t.text))
}

func wholeNumber(text string) (int, bool) {
	if len(text) == 1 {
		return int(text[0] - '0'), text[0]-'0' <= 9
	}
	n, err := strconv.ParseFloat(text, 64)
	return int(n), err == nil && n > -1e9 && n < 1e9 && n == float64(int(n))
}

// value reads any value, and appends it to out as standard JSON without spaces.
func (t *tokens) value(out []byte) ([]byte, error) {
	var err error
	item := func() error {
		out, err = t.value(out)
		out = append(out, ',')
		return err
	}
	switch {
	case t.kind == js.OpenBracketToken:
		out = append(out, '[')
		err = t.list("", item)
		return append(bytes.TrimSuffix(out, []byte(",")), ']'), err
	case t.kind == js.OpenBraceToken:
		out = append(out, '{')
		err = t.object("", func(key string) error {
			out = append(appendQuoted(out, key), ':')
			return item()
		})
		return append(bytes.TrimSuffix(out, []byte(",")), '}'), err
	case t.kind == js.StringToken:
		text, err := t.string("")
		return appendQuoted(out, text), err
	case t.kind != js.ErrorToken && json.Valid(t.text):
		out = append(out, t.text...)
		t.advance()
		return out, nil
	}
	return out, t.expected("a value")
}

// appendQuoted appends text as a JSON string, leaving <, > and & readable.
func appendQuoted(out []byte, text string) []byte {
	buffer := bytes.NewBuffer(out)
	encoder := json.NewEncoder(buffer)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // a string always encodes
	return bytes.TrimSuffix(buffer.Bytes(), []byte("\n"))
}
