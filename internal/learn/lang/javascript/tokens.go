package javascript

import (
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"
)

// token is a piece of a program, at a byte offset. White space makes none.
type token struct {
	kind js.TokenType
	at   int
	text string
	line int
	// startsLine says that a line break parts it from the last token that is no comment.
	startsLine bool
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
	previous, line, previousLine, bad := js.SemicolonToken, 1, 0, 0
	for at := 0; at < len(source) && bad < mostBadTokens; at = input.Offset() {
		kind, _ := lexer.Next()
		if (kind == js.DivToken || kind == js.DivEqToken) && !endsValue(previous) {
			kind, _ = lexer.RegExp()
		}
		if kind == js.ErrorToken {
			bad++
			input.Skip()
		}
		if js.IsIdentifierName(kind) && (previous == js.DotToken || previous == js.OptChainToken) {
			kind = js.IdentifierToken // A property may have a keyword's name.
		}
		t := token{kind, at, source[at:min(input.Offset(), len(source))], line, line > previousLine}
		line += strings.Count(t.text, "\n")
		if kind == js.WhitespaceToken || kind == js.LineTerminatorToken || t.text == "" {
			continue
		}
		if !t.isComment() {
			previous, previousLine = kind, line
		}
		tokens = append(tokens, t)
	}
	return tokens
}

func isLiteral(kind js.TokenType) bool {
	switch kind {
	case js.StringToken, js.TemplateToken, js.TemplateEndToken, js.RegExpToken, js.ThisToken, js.TrueToken, js.FalseToken, js.NullToken:
		return true
	}
	return js.IsNumeric(kind)
}

// endsValue reports whether a slash after such a token divides, and so starts no regular expression.
func endsValue(kind js.TokenType) bool {
	switch kind {
	case js.CloseParenToken, js.CloseBracketToken, js.PrivateIdentifierToken, js.IncrToken, js.DecrToken, js.SuperToken:
		return true
	}
	return js.IsIdentifier(kind) || isLiteral(kind)
}

// nesting says whether a token opens a bracket (1), closes one (-1) or neither.
func nesting(t token) int {
	switch t.kind {
	case js.OpenParenToken, js.OpenBracketToken, js.OpenBraceToken, js.TemplateStartToken:
		return 1
	case js.CloseParenToken, js.CloseBracketToken, js.CloseBraceToken, js.TemplateEndToken:
		return -1
	}
	return 0
}
