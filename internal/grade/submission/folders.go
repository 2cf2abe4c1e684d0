package submission

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
)

// scope says whose work a folder holds.
type scope int

const (
	unsure     scope = iota // a learner's, or a section's
	wholeClass              // each entry is some learner's
	oneLearner
)

// addTop adds a folder or zip that the teacher named. If it is the only one, its name is left out of those in it.
func (c *Class) addTop(top *folder, name string, alone bool) {
	first, prefix, whose := len(c.Submissions), name, oneLearner
	if alone {
		prefix = ""
	}
	if c.kind.Single == "" {
		whose = wholeClass
		top.gather()
	}
	// Zipping a folder puts one more round the class.
	for len(top.files) == 0 && len(top.folders) == 1 && !top.folders[0].gathered {
		top = top.folders[0]
		prefix = path.Join(prefix, top.name)
	}
	strays := c.addFolder(top, prefix, whose)
	switch rows := len(c.Submissions) - first; {
	case rows == 0 && !alone:
		c.refuse(name, c.missing(top.names()))
	case whose == oneLearner, rows == 0 && len(top.folders) == 0:
		c.skip(strays)
	case rows == 1 && (!alone || c.Submissions[first].Name == prefix): // It is one learner's after all.
		c.skip(strays)
	default:
		c.skip(c.addStrays(strays, c.Submissions[first:]))
	}
	found := c.Submissions[first:]
	for i := range found {
		if found[i].Name == "" {
			found[i].Name = name
		}
	}
	slices.SortStableFunc(found, func(a, b Submission) int { return strings.Compare(a.Name, b.Name) })
}

// stray is a file that is no program, or a folder that holds none.
type stray struct {
	name   string
	folder *folder // nil for a file
}

// teachersFiles lie beside a class's work and are none of it: marks, exercises, the page and reports.
var teachersFiles = strings.Fields("*.csv *.tsv *.xls* *.ods *.json index.html report*.html readme* go.mod go.sum")

// addStrays gives a row to each that may be all that a learner handed in, and returns the rest.
func (c *Class) addStrays(strays []stray, found []Submission) (rest []stray) {
	hasRow := map[string]bool{} // so that ada.pdf is no second row beside ada.js or ada.zip/main.js
	for _, s := range found {
		for name := s.Name; name != path.Dir(name); name = path.Dir(name) {
			hasRow[stem(name)] = true
		}
	}
	for _, s := range strays {
		switch base := path.Base(s.name); {
		case s.folder != nil:
			c.refuse(s.name, c.missing(s.folder.names()))
		case hasRow[stem(s.name)] || namedLike(teachersFiles, base):
			rest = append(rest, s)
		default:
			c.refuse(s.name, c.missing([]string{base}))
		}
	}
	return rest
}

func (c *Class) skip(strays []stray) {
	for _, s := range strays {
		if s.folder != nil {
			s.name += "/"
		}
		c.Skipped = append(c.Skipped, s.name)
	}
}

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

func (c *Class) refuse(name string, problem error) {
	c.Submissions = append(c.Submissions, Submission{Name: name, Problem: problem})
}

// missing is the problem of a learner who handed in other files than a program, or none.
func (c *Class) missing(instead []string) error {
	var only string
	if len(instead) > 0 {
		only = fmt.Sprintf(", only %.200s", strings.Join(instead, ", "))
	}
	return fmt.Errorf("no program was found%s: there is no file named like %s", only, strings.Join(c.kind.Patterns, " or "))
}

// addFolder adds the submissions in and below f, and returns the entries of f that gave none.
func (c *Class) addFolder(f *folder, name string, whose scope) (strays []stray) {
	if f.problem != nil {
		c.refuse(name, f.problem)
		return nil
	}
	dir := name
	if f.gathered {
		dir, whose = path.Dir(name), oneLearner
	}
	var programs, others []File
	for _, file := range f.files {
		if c.kind.matches(file) {
			programs = append(programs, file)
		} else {
			others = append(others, file)
		}
	}
	if main, ok := c.mainOf(f, programs, whose); ok {
		c.add(path.Join(dir, main.listed), f.around(main)...)
		return nil
	}
	if c.kind.Go && isPackage(f, programs, whose) {
		c.add(name, slices.Concat(programs, others)...)
		if f.has("go.mod") && whose != wholeClass { // A teacher's module may have the class inside it.
			return nil
		}
		programs, others = nil, nil
	}
	for _, file := range programs {
		if c.kind.Folders && whose == oneLearner {
			c.add(path.Join(dir, file.listed), f.around(file)...)
		} else {
			c.add(path.Join(dir, file.listed), file)
		}
	}
	for _, file := range others {
		strays = append(strays, stray{name: path.Join(dir, file.listed)})
	}
	for _, inner := range f.folders {
		if name := path.Join(dir, inner.name); !c.addInner(inner, name, whose) {
			strays = append(strays, stray{name, inner})
		}
	}
	return strays
}

// addInner adds a folder that lies in one of the scope given, and reports whether it has a row.
func (c *Class) addInner(f *folder, name string, whose scope) bool {
	if whose == wholeClass {
		whose = unsure
	}
	before := len(c.Submissions)
	strays := c.addFolder(f, name, whose)
	switch rows := len(c.Submissions) - before; {
	case rows == 0 && f.gathered:
		c.refuse(name, c.missing(f.names()))
	case rows > 1 && whose == unsure && !f.gathered: // It may be a section, and they a learner's.
		c.skip(strays)
	}
	return len(c.Submissions) > before
}

// mainOf returns the program called main, if the whole of f goes with it.
func (c *Class) mainOf(f *folder, programs []File, whose scope) (File, bool) {
	i := slices.IndexFunc(programs, func(file File) bool { return stem(file.Name) == "main" })
	if !c.kind.Folders || i < 0 || slices.ContainsFunc(programs, func(file File) bool { return stem(file.Name) == c.kind.Single }) {
		return File{}, false
	}
	// What the teacher named is one learner's if its main uses the files beside it.
	return programs[i], whose != wholeClass || importsNeighbour(programs[i], f)
}

var (
	importLine = regexp.MustCompile(`(?m)^.*\b(import|require|require_relative|source|open)\b.*$`)
	word       = regexp.MustCompile(`[\pL\d_-]+`)
)

func importsNeighbour(program File, f *folder) bool {
	text, _ := program.Text(mostSniffed) // Its row will say if it cannot be read.
	words := word.FindAllString(strings.Join(importLine.FindAllString(string(text), -1), " "), -1)
	return slices.ContainsFunc(f.names(), func(name string) bool {
		name, _, _ = strings.Cut(name, "/")
		return name != program.Name && slices.Contains(words, stem(name))
	})
}

// mostSniffed is the size of the largest file that is read to see whose it is.
const mostSniffed = 1 << 20

// isGoExtra reports whether "go build" would leave a file out.
func isGoExtra(name string) bool {
	return strings.HasSuffix(name, "_test.go") || strings.HasPrefix(name, "_")
}

var onceInPackage = regexp.MustCompile(`(?m)^func (main|UpdateWorld)\(`)

// isPackage tells the Go files of one learner from a file for each of many.
func isPackage(f *folder, programs []File, whose scope) bool {
	switch {
	case len(programs) == 0:
		return false
	case f.has("go.mod") && whose != wholeClass:
		return true
	case !f.has("go.mod") && whose == wholeClass && len(programs) == 1 && len(f.folders) > 0: // among learners' folders
		return false
	}
	definer := map[string]int{}
	for i, file := range programs {
		text, _ := file.Text(mostSniffed) // Its row will say if it cannot be read.
		for _, match := range onceInPackage.FindAllSubmatch(text, -1) {
			if other, seen := definer[string(match[1])]; seen && other != i {
				return false
			}
			definer[string(match[1])] = i
		}
	}
	return true
}
