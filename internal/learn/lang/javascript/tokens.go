package javascript

import (
	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"
)

// token is a piece of a program, at a byte offset. White space makes none.
type token struct {
	kind js.TokenType
	at   int
	text string
}

func (t token) end() int { return t.at + len(t.text) }

func (t token) isComment() bool {
	return t.kind == js.CommentToken || t.kind == js.CommentLineTerminatorToken
}

// mostBadTokens bounds the work on a file that is no program: the lexer rereads the text for each.
const mostBadTokens = 20

// tokenize splits source, which need not be a valid program.
func tokenize(source string) []token {
	input := parse.NewInputString(source)
	lexer := js.NewLexer(input)
	var tokens []token
	previous, bad := js.SemicolonToken, 0
	for at := 0; at < len(source) && bad < mostBadTokens; at = input.Offset() {
		kind, _ := lexer.Next()
		if (kind == js.DivToken || kind == js.DivEqToken) && !endsValue(previous) {
			kind, _ = lexer.RegExp()
		}
		if kind == js.ErrorToken {
			bad++
			input.Skip()
		}
		t := token{kind, at, source[at:min(input.Offset(), len(source))]}
		if kind == js.WhitespaceToken || kind == js.LineTerminatorToken || t.text == "" {
			continue
		}
		if !t.isComment() {
			previous = kind
		}
		tokens = append(tokens, t)
	}
	return tokens
}

// endsValue reports whether a slash after such a token divides, and so starts no regular expression.
func endsValue(kind js.TokenType) bool {
	switch kind {
	case js.CloseParenToken, js.CloseBracketToken, js.StringToken, js.TemplateToken, js.TemplateEndToken,
		js.RegExpToken, js.PrivateIdentifierToken, js.IncrToken, js.DecrToken, js.ThisToken:
		return true
	}
	return js.IsIdentifier(kind) || js.IsNumeric(kind)
}

// nesting says whether a token opens a bracket (1), closes one (-1) or neither.
func nesting(t token) int {
	switch t.kind {
	case js.OpenParenToken, js.OpenBracketToken, js.OpenBraceToken:
		return 1
	case js.CloseParenToken, js.CloseBracketToken, js.CloseBraceToken:
		return -1
	}
	return 0
}
