// Package blocks is the language of blocks: their kinds, their files, and the one place where they become text.
//
// A program is read (read.go) and its names, sorts and traits are worked out. Then it is written
// as Python or JavaScript for the learner to read, or as guarded JavaScript to be run. A block's
// number, in the order of the file, takes the place of a line.
package blocks

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/lang/javascript"
)

// Language is blocks as the exercises, the code panel and the grader see it.
var Language = lang.Language{
	ID: "blocks", Title: "Blocks", Engine: javascript.Language.Engine,
	Pitch:   "Drag pieces together, with no typing. Choose this if you have never programmed.",
	Sample:  "repeat 3 times\n  move forward\nturn left",
	Endings: []string{".blocks", ".blocks.json", ".blocks.txt"}, // Browsers and Windows add the others.
	Prepare: prepare, Write: write, Tidy: tidy, Mention: mention, Locate: locate,
	Verify: verify, Show: inWords, Editor: "blocks", Statement: "block",
	Toolbox: []string{loops, conditions, logic, numbers, variables, lists, functions},
}

func verify(source string, task lang.Task) error {
	_, err := Open(source, task)
	return err
}

func prepare(source string, task lang.Task) (*lang.Program, *lang.Problem) {
	f, p, err := read(source, task)
	if err != nil {
		return nil, &lang.Problem{Fatal: true, Text: game.Sentence(err.Error())}
	}
	a := analyse(p, task)
	switch {
	case a.problem != nil:
		return nil, a.problem
	case task.Function != "" && a.wanted() == nil:
		return nil, &lang.Problem{Fatal: true, Text: fmt.Sprintf("The exercise needs a “define” block for a function called %s.", mention(task.Function))}
	case task.Function == "" && len(p.start) == 0:
		return nil, &lang.Problem{Fatal: true, Text: "The program is empty: no block is joined to “when run”."}
	}
	lines := writeGuarded(a)
	guarded, problem := javascript.Language.Prepare(Join(lines), task)
	if problem != nil {
		return nil, &lang.Problem{Fatal: true, Text: "The program has more blocks than can be run."}
	}
	program := &lang.Program{Code: guarded.Code, Traced: guarded.Traced, Facts: a.facts(), Slip: cmp.Or(greySlip(f), a.slip())}
	for _, line := range lines {
		program.Lines = append(program.Lines, append(line.Blocks, 0)[0])
	}
	program.Explain = func(failure lang.Failure) lang.Problem {
		if failure.Name == fault {
			return explainFault(failure.Message)
		}
		return lang.Problem{Line: program.Line(failure.Line), Text: refusal(failure.Message, task)}
	}
	return program, nil
}

// refusal words what a command said of its arguments, without the list of them that code would show.
func refusal(message string, task lang.Task) string {
	for _, command := range task.Commands {
		params := strings.TrimPrefix(command.Signature(), command.Name)
		message = strings.Replace(message, mention(command.Name)+params, mention(command.Name), 1)
	}
	return strings.TrimSuffix(message, ".") + "."
}

// facts are those of the program's plain JavaScript, so that a rule means the same in both. Its length is in blocks.
func (a *analysis) facts() *lang.Facts {
	w, facts := newScriptWriter(a), lang.Facts{Statements: len(a.functions)}
	w.program()
	if plain, _ := javascript.Language.Prepare(Join(w.lines), a.task); plain != nil && plain.Facts != nil {
		facts.Uses = plain.Facts.Uses
	}
	for _, r := range a.routines() {
		walk(r.body, func(b *block) {
			if b.Gives == "" {
				facts.Statements++
			}
		})
	}
	return &facts
}

// greySlip points out blocks that lie loose.
func greySlip(f File) string {
	if len(f.Loose) == 0 {
		return ""
	}
	return "The grey blocks are not joined to the program, so they did nothing."
}

// slip points out a function that no block calls.
func (a *analysis) slip() string {
	called := map[*routine]bool{a.wanted(): true}
	for _, callee := range a.callees {
		called[callee] = true
	}
	for _, r := range a.functions {
		if !called[r] {
			return fmt.Sprintf("“%s” is defined, but no block calls it. Its block is in the toolbox.", r.define.text(0))
		}
	}
	return ""
}

var writers = map[string]func(*analysis) []Line{"python": writePython, "javascript": writeJavaScript}

// Translates reports whether blocks can be written in the language with the given id.
func Translates(language string) bool { return writers[language] != nil }

// Translate writes a program as text in the language with the given id. One with a mistake
// or an empty socket is written as far as it goes, and the problem is returned with it.
func Translate(source string, task lang.Task, language string) ([]Line, *lang.Problem, error) {
	write := writers[language]
	if write == nil {
		return nil, nil, fmt.Errorf("blocks cannot be written as %.40q", language)
	}
	_, p, err := read(source, task)
	if err != nil {
		return nil, nil, err
	}
	a := analyse(p, task)
	return append([]Line{}, write(a)...), a.problem, nil
}

func write(calls []lang.Repeat) string {
	f, _ := decode("")
	for _, call := range calls {
		b := append([]any{call.Name}, call.Args...)
		if call.Times >= lang.LoopFrom {
			f.Start = append(f.Start, []any{"repeat", call.Times, []any{b}})
			continue
		}
		for range call.Times {
			f.Start = append(f.Start, b)
		}
	}
	return show(f) + "\n"
}

// tidy forgets where the stacks lie, so that the editor lines them up.
func tidy(source string) string {
	f, err := decode(source)
	if err != nil {
		return source
	}
	f.Places = nil
	return show(f) + "\n"
}

// mention names a command as its block does. A name of one word is left alone, since it may be plain English.
func mention(name string) string {
	if label := (game.Command{Name: name}).Label(); label != name {
		return "“" + label + "”"
	}
	return name
}

// locate leaves out what only code has: a line, since the editor marks the block, and the brackets of a call.
func locate(p lang.Problem) string {
	p.Line, p.Column = 0, 0
	return strings.ReplaceAll(p.String(), "()", "")
}
