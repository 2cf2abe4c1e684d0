// Package python writes the module with which a Python program speaks the line protocol.
package python

import (
	"bytes"
	"cmp"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang"
)

//go:embed kindling.py
var core string

// Module returns kindling.py for an exercise. Each command has its own name and one in Python's style.
func Module(e *learn.Exercise) []byte {
	module := bytes.NewBufferString(core)
	for _, command := range e.Commands() {
		name := lang.SnakeCase(command.Name)
		fmt.Fprintf(module, "\n\ndef %s(%s):\n    %q\n    return _call(%q%s)\n", name, parameters(command), command.Help, command.Name, arguments(command))
		if name != command.Name {
			fmt.Fprintf(module, "\n\n%s = %s\n", command.Name, name)
		}
	}
	fmt.Fprintf(module, "\n\n_start(%q, %q)\n", e.Function, lang.SnakeCase(e.Function))
	return module.Bytes()
}

func parameters(command game.Command) string {
	var list []string
	for _, p := range command.Params {
		text := lang.SnakeCase(p.Name) + ": int"
		if p.Text {
			text = lang.SnakeCase(p.Name) + ": str"
		}
		if p.Default != nil {
			text += fmt.Sprintf(" = %#v", p.Default)
		}
		list = append(list, text)
	}
	return strings.Join(list, ", ")
}

func arguments(command game.Command) (text string) {
	for _, p := range command.Params {
		text += ", " + lang.SnakeCase(p.Name)
	}
	return text
}

// library is the module's folder, in a program's. Apart from the program, it cannot take a random.py there for Python's own.
const library = ".kindling"

// Install puts the module below dir. Python loads it before the program, so that
// syntax errors are reported, and a plain function needs no import.
func Install(e *learn.Exercise, dir string) error {
	dir = filepath.Join(dir, library)
	return cmp.Or(
		os.Mkdir(dir, 0o700),
		os.WriteFile(filepath.Join(dir, "kindling.py"), Module(e), 0o600),
		os.WriteFile(filepath.Join(dir, "sitecustomize.py"), []byte("import kindling\n"), 0o600))
}

// Environment makes Python find the module below dir, and do the same in every run.
func Environment(dir string) []string {
	return []string{"PYTHONPATH=" + filepath.Join(dir, library), "PYTHONHASHSEED=0", "PYTHONUTF8=1"}
}

// Interpreter returns the program that command leads to. That may be a version
// manager's script, which is slow and needs the teacher's settings.
func Interpreter(command string) string {
	path, err := exec.Command(command, "-I", "-c", "import sys; print(sys.executable)").Output()
	if err != nil {
		return command
	}
	return cmp.Or(strings.TrimSpace(string(path)), command)
}
