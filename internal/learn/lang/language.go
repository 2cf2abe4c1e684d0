// Package lang is what a language gives to the rest of Kindling: how a program
// is prepared, run, written and explained. The exercises, the code panel and
// the grader know a language only through this package.
package lang

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"example.com/kindling/game"
)

// Language describes one language that learners write in. The fields after Write may be left out.
type Language struct {
	ID      string   // the name in links, options and saves
	Title   string   // the name that learners see
	Endings []string // of its files; a download gets the first
	// Engine names what runs a prepared program, in the page and in the command. Languages may share one.
	Engine string
	// Pitch tells a beginner why to choose it, and Sample shows how it looks.
	Pitch, Sample string

	// Prepare gets a program ready for its engine. Callers use Ready, which cleans the source first.
	Prepare func(source string, task Task) (*Program, *Problem)
	// Write turns recorded play into a program.
	Write func(calls []Repeat) string

	// Editor names the part of the page that edits its programs, if they are not typed.
	Editor string
	// Toolbox lists the groups of that editor's toolbox among which an exercise can choose.
	Toolbox []string
	// Spell gives a command, or an exercise's function, its name in this language.
	Spell func(name string) string
	// Mention gives a command its name in messages, where that is not how programs spell it.
	Mention func(name string) string
	// Literals gives its words for true, false, null and undefined, where they differ.
	Literals map[string]string
	// Locate writes a problem with its place, where "Line 3" would mean nothing.
	Locate func(Problem) string
	// Statement is its word for what Facts.Statements counts, if that is not "statement".
	Statement string
	// Verify refuses a file that the language's editor could not show.
	Verify func(source string, task Task) error
	// Show writes a program that is not plain text for people to read.
	Show func(source string, task Task) string
	// Tidy lays a program out neatly, and changes nothing that it does.
	Tidy func(source string) string
}

// Task is what a language needs to know of an exercise. Its names are not yet spelled.
type Task struct {
	Function string     // the function to define; "" if the top level does the work
	Commands game.Table // all that an engine binds, also those that are refused when called
	Allowed  game.Table // those that may be called
	Toolbox  []string   // the blocks to offer; nil for all
	Studio   bool       // the commands are the library of package studio, which calls any top-level function
	Avoid    []Idea     // what the rules forbid
}

// Program is a learner's program, ready for its engine. The fields after Code may be left out.
type Program struct {
	// Code is what the engine loads.
	Code string
	// Traced returns the code for a traced run, if that is other than Code. Its lines are the same.
	Traced func() string
	// Facts is nil if only the engine can parse the program, and so reports them.
	Facts *Facts
	// Explain puts a Syntax, Thrown or NoFunction failure into words.
	Explain func(Failure) Problem
	// Slip describes something valid but seldom meant, which may be why a run with no error went wrong.
	Slip string
	// Lines holds, where Code is generated, the line or the numbered block that each of its lines came from.
	Lines []int
	// Modules lists all that the program may import.
	Modules []string
	// Aliases holds its own names for actions, where a module has given it others than the language's.
	Aliases map[string]string
}

// Repeat is a call that is made one or more times in a row.
type Repeat struct {
	game.Call
	Times int
}

// LoopFrom is the number of equal calls in a row that Write turns into a loop.
const LoopFrom = 4

// MostBytes is the size of the largest program.
const MostBytes = 256 << 10

// CountStatements writes a program's length, such as "8 statements" or "8 blocks".
func (l *Language) CountStatements(n int) string {
	return game.Count(n, cmp.Or(l.Statement, "statement"))
}

// Ready prepares a program as it was saved. Exactly one result is nil.
func (l *Language) Ready(source string, task Task) (*Program, *Problem) {
	if len(source) > MostBytes {
		return nil, &Problem{Fatal: true, Text: fmt.Sprintf("The program is larger than the limit of %d KB.", MostBytes>>10)}
	}
	return l.Prepare(Clean(source), task)
}

// CheckText says why the content of a file cannot be a program in any language, or returns nil.
func CheckText(source string) error {
	switch {
	case strings.HasPrefix(source, `{\rtf`):
		return errors.New("the file is rich text, from a word processor. It must be saved as plain text")
	case strings.HasPrefix(source, "PK\x03\x04"), strings.HasPrefix(source, "%PDF"):
		return errors.New("the file is a document or an archive. It must be saved as plain text")
	case len(source) > MostBytes:
		return fmt.Errorf("the program is larger than the limit of %d KB", MostBytes>>10)
	case strings.ContainsRune(source, 0):
		return errors.New("the file is not plain text. It must be saved as UTF-8")
	}
	return nil
}

// Clean removes a byte-order mark, and ends each line with a line feed alone.
func Clean(source string) string {
	lineEnds := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", " ", "\u2029", " ")
	return lineEnds.Replace(strings.TrimPrefix(source, "\uFEFF"))
}

// Line finds a line of Code in the learner's program. It returns 0 if it is not there.
func (p *Program) Line(line int) int {
	switch {
	case p.Lines == nil:
		return line
	case line < 1 || line > len(p.Lines):
		return 0
	}
	return p.Lines[line-1]
}
