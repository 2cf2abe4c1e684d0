package native

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"

	"example.com/kindling/internal/grade/native/python"
	"example.com/kindling/internal/grade/native/sandbox"
)

// placeholder stands for a learner's file in a Command.
const placeholder = "{}"

// Command is the words that run a learner's program, such as python3 {}.
type Command []string

// ParseCommand splits a command as a shell would. No shell runs it.
func ParseCommand(text string) (Command, error) {
	words, err := splitCommand(text, filepath.Separator)
	if err != nil {
		return nil, fmt.Errorf("cannot read the command %q: %w", text, err)
	}
	if c := Command(words); c.isGo() || strings.Contains(text, placeholder) {
		return c, nil
	}
	return nil, fmt.Errorf("the command %q must have {} where the pupil's file goes, like 'python3 {}'", text)
}

// splitCommand takes a backslash for part of a path where it separates folders, and for an escape elsewhere.
func splitCommand(text string, separator rune) ([]string, error) {
	const standIn = "\x00" // No argument can have it.
	words, err := shellquote.Split(strings.ReplaceAll(text, string(separator), standIn))
	for i := range words {
		words[i] = strings.ReplaceAll(words[i], standIn, string(separator))
	}
	return words, err
}

// isGo reports whether c is "go run", which the grader does by its own means.
func (c Command) isGo() bool { return len(c) > 2 && c.language() == "go" && c[1] == "run" }

// IsPython reports whether c starts Python.
func (c Command) IsPython() bool { return len(c) > 0 && extensions[c.language()] == "py" }

func (c Command) language() string {
	return strings.TrimRight(strings.TrimSuffix(filepath.Base(c[0]), ".exe"), "0123456789.")
}

var extensions = map[string]string{
	"python": "py", "py": "py", "pypy": "py", "node": "js", "ruby": "rb", "perl": "pl",
	"java": "java", "lua": "lua", "php": "php", "racket": "rkt",
}

// patterns says which files c is for. If its language is not known, that is all of them.
func (c Command) patterns() []string {
	if extension, known := extensions[c.language()]; known {
		return []string{"*." + extension, "*." + extension + ".txt"}
	}
	return []string{"*"}
}

// locate makes the teacher's own files in c absolute, as c runs in another folder, and lists what it must read.
func (c Command) locate() (located Command, read []string, err error) {
	located = slices.Clone(c)
	for i, word := range c {
		if strings.Contains(word, placeholder) {
			continue
		}
		if i == 0 {
			word, err = sandbox.LookPath(word)
			if err != nil {
				return nil, nil, fmt.Errorf("cannot run %s: %w", c[0], errors.Unwrap(err))
			}
		}
		if info, err := os.Stat(word); err == nil && info.Mode().IsRegular() {
			located[i], _ = filepath.Abs(word)
			read = append(read, sandbox.Installation(located[i])...)
		}
	}
	if c.IsPython() {
		located[0] = python.Interpreter(located[0])
		read = append(read, sandbox.Installation(located[0])...)
	}
	return located, read, nil
}
