package python

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/kindling/internal/learn/lang"
)

// openers are the keywords that start a block.
var openers = []string{"if", "elif", "else", "while", "for", "def", "class", "try", "except", "finally", "with"}

// syntaxAdvice names the likely cause of a syntax error, or returns "".
// It goes by the line where it can, since each release of Python words its messages anew.
func (s *script) syntaxAdvice(f lang.Failure) string {
	l := s.line(f.Line)
	if f.Name != "SyntaxError" {
		return cmp.Or(foreignAdvice(l), s.indentAdvice(f))
	}
	return cmp.Or(characterAdvice(f.Message), foreignAdvice(l), bracketAdvice(f.Message), keywordAdvice(l), headAdvice(l, f.Message), s.splitAdvice(l))
}

func characterAdvice(message string) string {
	switch {
	case containsAny(message, "U+2018", "U+2019", "U+201C", "U+201D", "U+201E"):
		return `That is a curly quote, from a word processor or a tablet's keyboard. Type a straight one: " or '.`
	case containsAny(message, "invalid non-printable character"):
		return "There is an invisible character here, perhaps from a web page or a document. Type this line again."
	case containsAny(message, "invalid character"):
		return "That character may have come from a document. Type it again on the keyboard."
	}
	return ""
}

func (s *script) indentAdvice(f lang.Failure) string {
	indentsWith := func(blank string) bool {
		return slices.ContainsFunc(s.lines, func(l line) bool { return l.code != "" && strings.Contains(l.indent, blank) })
	}
	switch {
	case containsAny(f.Message, "expected an indented block"):
		return "After a line that ends in a colon, at least one line must start four spaces further in. A comment does not count; pass does."
	case indentsWith("\t") && indentsWith(" "):
		return "Some lines start with tabs and some with spaces, which only look alike. Indent them all with spaces."
	case containsAny(f.Message, "unexpected indent"):
		return "This line starts further in than the one before. That is right only after a line that ends in a colon."
	}
	return "The lines of a block must start with the same number of spaces. Line this one up with those above it."
}

// foreignAdvice explains a habit from JavaScript, or from a language like it.
func foreignAdvice(l line) string {
	switch {
	case strings.HasPrefix(l.code, "```"):
		return "The code is wrapped in Markdown. Keep only the Python, without the ``` lines."
	case strings.HasPrefix(l.code, "//") || l.has("/*", "; //", ") //") && !l.has("="):
		return "A comment in Python starts with #."
	case l.startsWith("function", "func", "void") && len(l.words) > 1:
		return fmt.Sprintf("A function in Python starts with def, and its first line ends in a colon: def %s():", l.words[1])
	case l.startsWith("let", "var", "const") && len(l.words) > 1:
		return fmt.Sprintf("Python has no %s. Just give the variable a value: %s = …", l.first(), l.words[1])
	case l.startsWith("for") && l.has(";") && !l.has(":"), l.startsWith("repeat") && !l.has("="):
		return "A loop that counts is written like this in Python: for i in range(4):"
	case l.startsWith("elseif", "elsif") || l.has("else if"):
		return "Python writes else if as elif."
	case l.has("===", "!=="):
		return "Python compares with == and !=."
	case l.has("&&", "||") || strings.Contains(strings.ReplaceAll(l.code, "!=", ""), "!"):
		return "Python has the words and, or and not in place of &&, || and !."
	case l.has("++", "--"):
		return "Python has no ++ or --. Write += 1 or -= 1."
	case l.code == "}" || l.startsWith(openers...) && l.has(") {", "){", "else {") || strings.HasPrefix(l.code, "} else"):
		return "Python has no braces round a block. End its first line with a colon, and indent the lines inside."
	}
	return ""
}

func bracketAdvice(message string) string {
	switch {
	case containsAny(message, "unterminated"):
		return "Text that starts with a quote must end with the same kind of quote."
	case containsAny(message, "was never closed", "unmatched", "does not match opening"):
		return "Each opening bracket needs one closing bracket of its own kind."
	}
	return ""
}

// keywordAdvice finds a misspelt keyword at the start of a line that opens a block.
func keywordAdvice(l line) string {
	if !strings.HasSuffix(l.code, ":") || l.startsWith(openers...) {
		return ""
	}
	switch near := lang.Nearest(l.first(), openers); {
	case near == "":
		return ""
	case strings.EqualFold(near, l.first()):
		return fmt.Sprintf("Write %s, not %s. Capitals count.", near, l.first())
	default:
		return fmt.Sprintf("Python has no word %s; did you mean %s?", l.first(), near)
	}
}

// headAdvice explains the first line of a block.
func headAdvice(l line, message string) string {
	withoutComparisons := strings.NewReplacer("==", "", "!=", "", "<=", "", ">=", "", ":=", "").Replace(l.code)
	condition, _, _ := strings.Cut(withoutComparisons, ":")
	switch {
	case containsAny(message, "outside function", "outside loop", "not properly in loop"):
		return "Indent this line, so that it is inside the block that it belongs to."
	case l.has("=<", "=>"):
		return "Write <= or >=, with the = last."
	case l.startsWith("if", "elif", "while") && strings.Contains(condition, "="):
		return "Compare with ==. A single = gives a variable a value."
	case l.startsWith("else") && len(l.words) > 1 && !strings.HasPrefix(l.code, "else:"):
		return "else takes no condition. Leave it out, or write elif."
	case l.defined() != "" && !l.has("("):
		return fmt.Sprintf("A function's name needs () after it: def %s():", l.defined())
	case l.startsWith(openers...) && !strings.HasSuffix(l.code, ":") && (!l.has(":") || containsAny(message, "expected ':'")):
		return fmt.Sprintf("A line that starts with %s must end in a colon (:).", l.first())
	case l.startsWith("for") && !slices.Contains(l.words, "in"):
		return "A for loop is written like this: for i in range(4):"
	case l.startsWith("for") && slices.Contains(l.words, "range") && !l.has("("):
		return "range needs round brackets: for i in range(4):"
	case l.code == l.first()+"():":
		return fmt.Sprintf("To make a function, put def before its name. To call %s, leave out the colon.", l.first())
	case l.code == "else:" || l.startsWith("elif") && message == "invalid syntax":
		return l.first() + " must line up with its if, with only indented lines between them."
	}
	return ""
}

// splitAdvice finds a command that has a space in place of its underscore.
func (s *script) splitAdvice(l line) string {
	for i := 1; i < len(l.words); i++ {
		if name := s.task.Joined(l.words[i-1], l.words[i]); name != "" {
			return lang.SnakeCase(name) + " is one word, with no space in it."
		}
	}
	return ""
}
