package scan

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// UTF8 returns a file's text without a byte-order mark. If the mark was that of UTF-16, it converts the text.
func UTF8(data []byte) []byte {
	if len(data) == 0 || data[0] < utf8.RuneSelf { // There is no mark, and so no reason to copy.
		return data
	}
	text, _, _ := transform.Bytes(utf.BOMOverride(transform.Nop), data) // It replaces what it cannot convert.
	return text
}

// CheckUTF8 names the first place in text that is not UTF-8, or returns nil.
func CheckUTF8(text []byte) error {
	if utf8.Valid(text) && bytes.IndexByte(text, 0) < 0 {
		return nil
	}
	bad := bytes.IndexFunc(text, func(r rune) bool { return r == utf8.RuneError || r == 0 })
	return ErrorAt(text, bad, "this byte is not UTF-8 text")
}

// ErrorAt makes an error about the character at an offset in text.
func ErrorAt(text []byte, offset int, format string, args ...any) error {
	before := text[:offset]
	breaks := bytes.Count(before, []byte("\n")) + bytes.Count(before, []byte("\r")) - bytes.Count(before, []byte("\r\n"))
	column := utf8.RuneCount(before[bytes.LastIndexAny(before, "\r\n")+1:])
	return fmt.Errorf("line %d, column %d: %w", breaks+1, column+1, fmt.Errorf(format, args...))
}

// IsBlank is true of spaces, and of the invisible marks that pasting or joining files leaves.
func IsBlank(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' }

// WholeNumber reads a number such as 3 or 3.0.
func WholeNumber(text string) (int, bool) {
	if len(text) == 1 {
		return int(text[0] - '0'), text[0]-'0' <= 9
	}
	n, err := strconv.ParseFloat(text, 64)
	return int(n), err == nil && n > -1e9 && n < 1e9 && n == float64(int(n))
}

// AppendQuoted appends text as a JSON string, leaving <, > and & readable.
func AppendQuoted(out []byte, text string) []byte {
	buffer := bytes.NewBuffer(out)
	encoder := json.NewEncoder(buffer)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // a string always encodes
	return bytes.TrimSuffix(buffer.Bytes(), []byte("\n"))
}

// Labelled appends a line for a value, in quotes if it would not survive without them.
func Labelled(lines []string, label, value string) []string {
	if value == "" {
		return lines
	}
	if value != strings.TrimFunc(value, IsBlank) || value[0] == '"' || strings.ContainsFunc(value, unicode.IsControl) {
		value = string(AppendQuoted(nil, value))
	}
	return append(lines, label+": "+value)
}

// Unquote reads the value of a line that Labelled wrote.
func Unquote(value string) string {
	var text string
	if strings.HasPrefix(value, `"`) && json.Unmarshal([]byte(value), &text) == nil {
		return text
	}
	return value
}
