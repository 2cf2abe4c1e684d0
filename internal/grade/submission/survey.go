package submission

import (
	"slices"
	"strings"
)

// role is what a file is to the marking.
type role struct {
	program  bool   // it can answer an exercise by itself, or its Go package can
	exercise string // the one that its name mentions, if any
	work     *work  // set for a file that the page saved, with many programs

	// forWork says that its name is about the work, and so not a person's: main, an exercise's id, or what the teacher asked for.
	forWork bool
	copy    bool // its name ends in a number such as " (1)", which a browser adds to a second download
	imports bool // a file or a folder beside it
	helper  bool // a program beside it imports it
	// leads says that it stands for the Go package of its folder.
	leads bool
}

// mostSniffed is the size of the largest program that is read to see whose it is.
const mostSniffed = 1 << 20

// survey gives each file in and below f its role.
func (k Kind) survey(f *folder) {
	var sources []*entry
	for _, e := range f.files {
		if k.identify(e, false) {
			sources = append(sources, e)
		}
	}
	if k.Go {
		linkPackage(slices.DeleteFunc(sources, func(e *entry) bool { return k.languageOf(e.Name) != "" }))
	} else if len(f.files)+len(f.folders) > 1 {
		linkImports(f, sources)
	}
	for _, inner := range f.folders {
		inner.helper = inner.helper || f.helper
		k.survey(inner)
	}
}

// identify gives a file the role that its name and its start tell, and reports whether it is source code.
// A file that the teacher named is that, whatever it is called.
func (k Kind) identify(e *entry, named bool) bool {
	e.work = k.readWork(&e.File)
	if e.work != nil || !named && !k.matches(e.File) {
		return false
	}
	name := stem(e.Name)
	if first, number := cutLast(name, " ("); first != "" && isNumber(strings.TrimSuffix(number, ")")) {
		name, e.copy = first, true
	}
	var rest string
	e.exercise, rest = k.exerciseIn(name)
	askedFor := slices.ContainsFunc(k.Patterns, func(pattern string) bool { return strings.EqualFold(pattern, e.Name) })
	e.forWork = rest == "" || strings.EqualFold(name, "main") || askedFor
	e.program = !k.IsUnit() || e.exercise != ""
	return true
}

var importWords = strings.Fields("import require require_once require_relative include source")

// linkImports marks the programs that import something beside them, and what they import.
func linkImports(f *folder, sources []*entry) {
	importer := map[string]*entry{}
	for _, e := range sources {
		text, _ := e.Text(mostSniffed) // Its row will say if it cannot be read.
		for _, word := range importedWords(string(text)) {
			if word != stem(e.Name) {
				importer[word] = e
			}
		}
	}
	for _, e := range sources {
		if by := importer[stem(e.Name)]; by != nil {
			by.imports, e.helper = true, !e.forWork
		}
	}
	for _, inner := range f.folders {
		if by := importer[inner.name]; by != nil {
			by.imports, inner.helper = true, true
		}
	}
}

// importedWords lists the words of a program's lines that import something, in any of the usual languages.
func importedWords(text string) (imported []string) {
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(line, "#")
		line, _, _ = strings.Cut(line, "//")
		if !slices.ContainsFunc(importWords, func(word string) bool { return strings.Contains(line, word) }) {
			continue
		}
		words := strings.FieldsFunc(line, func(r rune) bool { return !inWord(r) && r != '_' && r != '-' })
		if slices.ContainsFunc(words, func(word string) bool { return slices.Contains(importWords, word) }) {
			imported = append(imported, words...)
		}
	}
	return imported
}

// onceInPackage begins lines that a learner's Go package has only once.
var onceInPackage = []string{"\nfunc main(", "\nfunc UpdateWorld("}

// linkPackage makes one program of a folder's Go files, unless two of them define the same function.
func linkPackage(sources []*entry) {
	if len(sources) == 0 {
		return
	}
	defined := map[string]bool{}
	leader := sources[0]
	for _, e := range sources {
		text, _ := e.Text(mostSniffed) // Its row will say if it cannot be read.
		for _, start := range onceInPackage {
			if !strings.Contains(string(text), start) {
				continue
			}
			if defined[start] {
				return
			}
			defined[start] = true
		}
		if e.forWork {
			leader = e
		}
	}
	for _, e := range sources {
		e.helper = e != leader
	}
	leader.leads, leader.imports = true, len(sources) > 1
}
