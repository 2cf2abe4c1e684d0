package lang

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Name returns a command's or a function's name as a program in this language writes it.
func (l *Language) Name(name string) string {
	if l.Spell == nil {
		return name
	}
	return l.Spell(name)
}

// Reword puts a message of a game or the checker into this language: it spells
// the task's names and JSON's literals. What stands between double quotes stays.
func (l *Language) Reword(text string, task Task) string {
	if l.Spell == nil && l.Mention == nil && l.Literals == nil {
		return text
	}
	names := append(task.Commands.Names(), task.Function)
	var reworded strings.Builder
	for text != "" {
		piece := text[:pieceLength(text)]
		text = text[len(piece):]
		if slices.Contains(names, piece) {
			if l.Mention != nil { // Such a language does not write calls.
				text = strings.TrimPrefix(text, "()")
				if piece == task.Function && strings.HasPrefix(text, "(") {
					text = " " + text
				}
			}
			piece = l.mention(piece)
		}
		reworded.WriteString(cmp.Or(l.Literals[piece], piece))
	}
	return reworded.String()
}

func (l *Language) mention(name string) string {
	if l.Mention == nil {
		return l.Name(name)
	}
	return l.Mention(name)
}

// Miscased describes a line that compares a sensor with one of its words in other capitals, or returns "".
func (t Task) Miscased(source string) string {
	lines := strings.Split(strings.ReplaceAll(source, "'", `"`), "\n")
	for _, command := range t.Allowed {
		call, snake := command.Name+"()", SnakeCase(command.Name)+"()"
		for i, line := range lines {
			if !strings.Contains(line, call) && !strings.Contains(line, snake) || !strings.Contains(line, "=") {
				continue
			}
			for _, choice := range command.Values {
				word := `"` + choice.Label + `"`
				if strings.Contains(strings.ToLower(line), word) && !strings.Contains(line, word) {
					return fmt.Sprintf("On line %d, write %s in small letters, as the sensor gives it.", i+1, word)
				}
			}
		}
	}
	return ""
}

// Joined returns the command whose name a space has split into two words, or "".
func (t Task) Joined(first, second string) string {
	for _, name := range t.Allowed.Names() {
		if strings.EqualFold(name, first+second) {
			return name
		}
	}
	return ""
}

// pieceLength measures the word, the quoted string or the single byte that text starts with.
func pieceLength(text string) int {
	for i := 1; text[0] == '"' && i < len(text) && text[i] != '\n'; i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			return i + 1
		}
	}
	return max(1, len(text)-len(strings.TrimLeftFunc(text, inName)))
}

func inName(r rune) bool { return r == '_' || r == '$' || unicode.IsLetter(r) || unicode.IsDigit(r) }

// IsName reports whether text has the form of a function's name.
func IsName(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return text != "" && !unicode.IsDigit(first) && strings.TrimLeftFunc(text, inName) == ""
}

// SnakeCase is a Spell that turns moveForward into move_forward, parseJSON into parse_json, and solve2D into solve2d.
func SnakeCase(name string) string {
	var snake strings.Builder
	previous := '_'
	for _, r := range name {
		if unicode.IsUpper(r) && unicode.IsLower(previous) {
			snake.WriteByte('_')
		}
		snake.WriteRune(unicode.ToLower(r))
		previous = r
	}
	return snake.String()
}

// Nearest returns the known name of which name is likeliest to be a misspelling, or "".
func Nearest(name string, known []string) (nearest string) {
	length := utf8.RuneCountInString(name)
	if length > 64 {
		return ""
	}
	best := min((length+1)/3, 3) + 1
	for _, candidate := range known {
		if d := levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(candidate)); d < best {
			nearest, best = candidate, d
		}
	}
	return nearest
}
