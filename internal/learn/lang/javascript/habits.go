package javascript

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2/js"

	"example.com/kindling/internal/learn/lang"
)

// foreignWords are those of other languages, with what to say of each.
var foreignWords = [...]struct{ word, text string }{
	{"elif", "JavaScript has no elif. Write else if."},
	{"elsif", "JavaScript has no elsif. Write else if."},
	{"elseif", "else if is two words, with a space between them."},
	{"and", "JavaScript has no and. Write && instead."},
	{"or", "JavaScript has no or. Write || instead."},
	{"not", "JavaScript has no not. Write ! instead."},
	{"then", "JavaScript has no then. Put what follows the condition between { and }."},
	{"until", "JavaScript has no until. Write while, with ! before the condition."},
	{"repeat", "JavaScript has no repeat. Write for (let i = 0; i < 3; i++) { … }."},
	{"range", "JavaScript has no range. Write for (let i = 0; i < 3; i++) { … }."},
	{"prompt", "prompt has nobody to ask. Use the sensors instead."},
	{"def", "a function is made with the word function, not with def."},
	{"func", "a function is made with the word function, not with func."},
}

// foreignWord says what to write in place of another language's word, or returns "".
func foreignWord(word string) string {
	for _, foreign := range foreignWords {
		if strings.EqualFold(foreign.word, word) {
			return foreign.text
		}
	}
	return ""
}

var (
	typeNames = []string{"int", "float", "double", "boolean", "bool", "char", "String", "string"}
	// leadingWords are the keywords that often start a line, where people mistype them and phones add a capital.
	leadingWords = []string{"if", "else", "while", "for", "function", "let", "const", "return", "switch"}
)

// foreign explains a syntax error at token i that is a mistyped keyword or a habit from
// another language. It returns the token to point at, and "" if there is no such cause.
func (s *script) foreign(i int) (int, string) {
	if i == 0 {
		return i, ""
	}
	switch before := s.tokens[i-1]; {
	case takesCondition(before.kind) && s.kind(i) != js.OpenParenToken:
		return i, fmt.Sprintf("what follows %s goes in round brackets: %[1]s (…) { … }.", before.text)
	case slices.Contains(typeNames, before.text) && js.IsIdentifier(s.kind(i)):
		return i, "a variable is made with let, not with " + before.text + "."
	case before.kind == js.EqToken && s.kind(i) == js.LtToken:
		return i, "write <=, with the = last."
	case s.task.Joined(before.text, s.tokens[i].text) != "":
		return i - 1, s.task.Joined(before.text, s.tokens[i].text) + " is one word, with no space in it."
	}
	// The word at fault stands at the error, just before it, or before the brackets that end there.
	head := i - 1
	if opener := slices.Index(s.partners(), head); opener > 0 {
		head = opener - 1
	}
	if s.kind(head) == js.ElseToken && s.kind(head+1) == js.OpenParenToken {
		return head, "else takes no condition. Write else if (…), or else by itself."
	}
	declared := s.declared()
	for _, at := range []int{i, head} {
		word := s.tokens[at].text
		if s.kind(at) != js.IdentifierToken || s.kind(at-1) == js.DotToken || slices.Contains(declared, word) {
			continue
		}
		if text := foreignWord(word); text != "" {
			return at, text
		}
		if text := mistyped(word); text != "" && at == head {
			return at, text
		}
	}
	return i, ""
}

// mistyped names the keyword that word is meant to be, or returns "".
func mistyped(word string) string {
	near := lang.Nearest(word, leadingWords)
	for _, keyword := range leadingWords {
		if sortedLetters(keyword) == sortedLetters(word) {
			near = keyword
		}
	}
	switch {
	case near == "" || len(word) == 1:
		return ""
	case strings.EqualFold(word, near):
		return fmt.Sprintf("write %s, not %s. Capitals count.", near, word)
	}
	return fmt.Sprintf("%s is not a word of JavaScript; did you mean %s?", word, near)
}

func sortedLetters(word string) string { return string(slices.Sorted(slices.Values([]rune(word)))) }
