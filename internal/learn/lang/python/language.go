// Package python is Python as a learner's language. Only Python can parse a program,
// so the engine in the folder runtime prepares and runs it. This package words what went wrong.
package python

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn/lang"
)

// Language is Python.
var Language = lang.Language{
	ID: "python", Title: "Python", Engine: "python",
	Pitch:   "Type short, plain lines. Many schools use it.",
	Sample:  "for i in range(3):\n    move_forward()\nturn_left()",
	Endings: []string{".py", ".py.txt"}, // Windows editors add the .txt.
	Prepare: prepare, Write: write, Spell: lang.SnakeCase,
	Literals: map[string]string{"true": "True", "false": "False", "null": "None", "undefined": "None"},
}

// Runtime holds the Python package "runtime": the engine, for Pyodide and for CPython from 3.11.
//
//go:embed runtime/*.py
var Runtime embed.FS

// Modules lists the standard modules that a program may import.
var Modules = []string{
	"abc", "array", "bisect", "cmath", "collections", "collections.abc", "contextlib", "copy", "dataclasses",
	"datetime", "decimal", "enum", "fractions", "functools", "graphlib", "heapq", "itertools", "json", "math",
	"numbers", "operator", "pprint", "queue", "random", "re", "statistics", "string", "sys", "textwrap", "time",
	"types", "typing", "__future__",
}

// ownModules are made by the runtime.
var ownModules = []string{"kindling", "stanfordkarel", "karel.stanfordkarel"}

func prepare(source string, task lang.Task) (*lang.Program, *lang.Problem) {
	if before, _, found := strings.Cut(source, "\x00"); found {
		line := strings.Count(before, "\n") + 1
		return nil, &lang.Problem{Line: line, Fatal: true, Text: "there is a null character here. Save the program as plain text."}
	}
	s := read(source, task)
	program := &lang.Program{Code: source, Modules: s.modules(), Explain: s.explain, Slip: s.slip()}
	if s.isKarel() {
		program.Aliases = map[string]string{"moveForward": "move", "take": "pick_beeper", "put": "put_beeper"}
	}
	return program, nil
}

// modules lists those that the script may import and names, so that an engine need fetch no others.
func (s *script) modules() []string {
	return slices.DeleteFunc(slices.Concat(Modules, ownModules), func(module string) bool {
		last := module[strings.LastIndexByte(module, '.')+1:]
		return !s.imports[last]
	})
}

func write(calls []lang.Repeat) string {
	var code strings.Builder
	for _, call := range calls {
		spelled := game.Call{Name: lang.SnakeCase(call.Name), Args: call.Args}
		if call.Times >= lang.LoopFrom {
			fmt.Fprintf(&code, "for _ in range(%d):\n    %v\n", call.Times, spelled)
		} else {
			code.WriteString(strings.Repeat(spelled.String()+"\n", call.Times))
		}
	}
	return code.String()
}
