package submission

import (
	"fmt"
	"slices"
	"strings"
)

// Ambiguity is the error for a folder that can be read two ways. Setting its Input's Depth settles it.
type Ambiguity struct {
	Input   int      `json:"input"` // its index among those given to Find
	Folder  string   `json:"folder"`
	Entries []string `json:"entries"` // the first few names in it
	// Depth is the answer if the folder is one learner's. If each entry is a learner's, it is one more.
	Depth int `json:"depth"`
}

// Error gives the two ways to read the folder.
func (a *Ambiguity) Error() string {
	return fmt.Sprintf("%q may be one pupil's folder, or each of %q in it may be another pupil's", a.Folder, a.Entries)
}

// reading says whose work a folder holds.
type reading int

const (
	oneLearner reading = iota
	section            // each entry is another learner's, or a section again
	eitherWay
)

// place is where a folder lies in its input.
type place struct {
	depth int
	name  string // its path below the top, as a learner's name
	top   bool   // it is the input, or all that the input holds
	// common has the stems of the programs that several folders beside it have, and that are therefore no person's name.
	common map[string]bool
}

// read goes by a course site's names, else by what the teacher said, else by what is in the folder.
func (s *sorter) read(f *folder, at place) reading {
	switch {
	case f.owner != nil || f.problem != nil || s.kind.Single:
		return oneLearner
	case holds(f, func(inner *folder) bool { return inner.owner != nil }):
		return section
	case s.input.Depth == nil:
		return s.readContents(f, at)
	case at.depth < *s.input.Depth:
		return section
	}
	return oneLearner
}

func (s *sorter) readContents(f *folder, at place) reading {
	c := count(f, at)
	programs := c.own + c.loose + c.inner
	switch {
	case c.pupils > 1:
		return section
	case c.own > 1 && c.own == c.common && !c.linked:
		return eitherWay // Two sections may have learners of the same names.
	case c.own > 0 && programs == c.own:
		return oneLearner
	case c.own > 0 && (c.linked || !at.top):
		return eitherWay // Reading it as a section would take a program's other files from it.
	case at.top && (s.alone || programs > 1), c.inner > 1:
		return section
	case programs == 0, c.loose == 1 && c.inner == 0 && c.strays == 0:
		return oneLearner
	case c.strays == 0 && (c.loose == 0 || !s.kind.IsUnit()):
		return section // The other reading gives the same rows.
	}
	return eitherWay
}

// contents counts what lies directly in a folder.
type contents struct {
	own    int  // programs that are plainly the work of the folder's learner
	common int  // those of them that only a name which other folders have too makes so
	loose  int  // other programs
	inner  int  // folders with programs
	strays int  // files and folders with no program, which may be all that someone handed in
	pupils int  // that hand-in files name
	linked bool // one program imports another
}

func count(f *folder, at place) (c contents) {
	pupils := map[string]bool{}
	for _, e := range f.files {
		c.linked = c.linked || e.imports && (!e.leads || e.forWork)
		switch {
		case e.work == nil && !e.program:
			if !isTeachers(e) {
				c.strays++
			}
		case e.helper:
		case e.isOwn(f, at):
			c.own++
			if e.exercise == "" && !e.isOwn(f, place{top: at.top}) {
				c.common++
			}
		default:
			c.loose++
		}
		if e.work != nil && e.work.pupil.ID != "" {
			pupils[pupilOwner(e.work.pupil).key] = true
		}
	}
	module := !at.top && slices.ContainsFunc(f.files, func(e *entry) bool { return e.Name == "go.mod" })
	for _, inner := range f.folders {
		switch {
		case inner.helper, module && c.own > 0:
		case holds(inner, hasProgram):
			c.inner++
		default:
			c.strays++
		}
	}
	c.pupils = len(pupils)
	return c
}

// isOwn reports whether a program shows that its folder is one learner's. At the
// top more is asked, since many learners' files come together there under any names.
func (e *entry) isOwn(f *folder, at place) bool {
	switch name := fold(stem(e.Name)); {
	case e.work != nil:
		// Two files that name no pupil may be two pupils'.
		return !at.top && (e.work.pupil.ID != "" || !slices.ContainsFunc(f.files, func(other *entry) bool { return other != e && other.work != nil }))
	case at.top:
		return e.forWork && !e.copy || e.imports && !e.leads || e.leads && len(f.folders) == 0 && e.imports
	default:
		return e.forWork || e.imports || at.common[name] || name == fold(learnerName(f.name))
	}
}

func holds(f *folder, wanted func(*folder) bool) bool {
	return wanted(f) || slices.ContainsFunc(f.folders, func(inner *folder) bool { return holds(inner, wanted) })
}

func hasProgram(f *folder) bool {
	return slices.ContainsFunc(f.files, func(e *entry) bool { return e.program || e.work != nil })
}

// teachersFiles lie beside a class's work and are none of it: marks, exercises, the page and reports.
var teachersFiles = strings.Fields("*.csv *.tsv *.xls* *.ods *.json *.w marks.* index.html report*.html readme* submission_metadata.yml go.mod go.sum")

func isTeachers(e *entry) bool {
	return !e.program && e.work == nil && namedLike(teachersFiles, e.Name)
}

// commonStems finds the names that programs have in more than one of the folders.
func commonStems(folders []*folder) map[string]bool {
	first, common := map[string]*folder{}, map[string]bool{}
	for _, f := range folders {
		for _, e := range f.files {
			if name := fold(stem(e.Name)); e.program && first[name] == nil {
				first[name] = f
			} else if e.program && first[name] != f {
				common[name] = true
			}
		}
	}
	return common
}

func (s *sorter) ambiguity(f *folder, at place) *Ambiguity {
	const mostShown = 6
	var entries []string
	for _, e := range f.files {
		entries = append(entries, e.Name)
	}
	for _, inner := range f.folders {
		entries = append(entries, inner.name)
	}
	return &Ambiguity{Input: s.index, Folder: s.label(f), Entries: entries[:min(len(entries), mostShown)], Depth: at.depth}
}
