package submission

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"example.com/kindling/internal/grade/handin"
)

// owner says whose something is.
type owner struct {
	key string // equal only for one learner
	Learner
}

// pupilOwner goes by the name too: a friend who opens a pupil's file and gives another name has the same id.
func pupilOwner(p handin.Pupil) owner {
	name := strings.Join(strings.Fields(p.Name), " ")
	return owner{key: "pupil/" + p.ID + "/" + strings.ToLower(name), Learner: Learner{Name: fmt.Sprintf("%.100s", name)}}
}

// pile is all that one learner handed in.
type pile struct {
	learner *Learner
	folders []*folder // a loose file lies in one of its own, with no name
}

// sorter deals files into piles.
type sorter struct {
	kind    Kind
	alone   bool // there is one input
	piles   []*pile
	byKey   map[string]*pile
	ignored []Ignored

	index int // of the input that is being sorted
	input Input
}

func (s *sorter) ignore(path string, why Reason) {
	s.ignored = append(s.ignored, Ignored{path, why})
}

func (s *sorter) label(f *folder) string { return cmp.Or(f.path, s.input.Name) }

// sort deals out a folder of the current input.
func (s *sorter) sort(f *folder, at place) error {
	switch s.read(f, at) {
	case eitherWay:
		return s.ambiguity(f, at)
	case oneLearner:
		f.path = s.label(f)
		s.give(s.folderOwner(f, at), f.path, f)
		return nil
	}
	files := slices.DeleteFunc(slices.Clone(f.files), isTeachers)
	for _, e := range f.files {
		if isTeachers(e) {
			s.ignore(e.Path, TeachersFile)
		} else {
			s.giveLoose(e, s.looseOwner(e, at.name))
		}
	}
	// Zipping a folder puts one more round it, which adds nothing to a learner's name.
	wraps := len(files) == 0 && len(f.folders) == 1 && (at.top || isZip(f.name))
	common := commonStems(f.folders)
	for _, inner := range f.folders {
		next := place{depth: at.depth + 1, name: at.name, top: at.top && wraps, common: common}
		if !wraps {
			next.name = path.Join(at.name, learnerName(inner.name))
		}
		if err := s.sort(inner, next); err != nil {
			return err
		}
	}
	return nil
}

func learnerName(folder string) string {
	if isZip(folder) {
		return folder[:len(folder)-len(".zip")]
	}
	return folder
}

// pathOwner is a learner who is known only by a path. The same path in another input is another learner.
func (s *sorter) pathOwner(name string) owner {
	return owner{key: fmt.Sprint("path/", s.index, "/", name), Learner: Learner{Name: name}}
}

// folderOwner goes by a course site, else by a hand-in file, unless the teacher has said that the folder is a learner.
func (s *sorter) folderOwner(f *folder, at place) owner {
	if f.owner != nil {
		return *f.owner
	}
	for _, e := range f.files {
		if e.work != nil && e.work.pupil.ID != "" && s.input.Depth == nil {
			return pupilOwner(e.work.pupil)
		}
	}
	return s.pathOwner(cmp.Or(at.name, learnerName(f.name)))
}

// looseOwner goes by what a hand-in file says, else by the file's name less any exercise's id.
func (s *sorter) looseOwner(e *entry, dir string) owner {
	if e.work != nil && e.work.pupil.ID != "" {
		return pupilOwner(e.work.pupil)
	}
	name := strings.TrimSuffix(stem(e.Name), ".kindling")
	if _, rest := s.kind.exerciseIn(name); strings.ContainsFunc(rest, unicode.IsLetter) {
		name = rest
	}
	return s.pathOwner(path.Join(dir, name))
}

// namedOwner is looseOwner for a file that is an input by itself. All such inputs count as one.
func (s *sorter) namedOwner(e *entry) owner {
	if found := readSiteName(e.Name); found != nil {
		return found.owner
	}
	dir := strings.TrimPrefix(path.Dir(e.Path), ".")
	who := s.looseOwner(e, dir)
	if e.work != nil && e.work.pupil.ID != "" {
		return who
	}
	who.key = "named/" + who.Name
	if e.forWork && !e.copy {
		who.key, who.Name = "named/"+dir, cmp.Or(dir, who.Name)
	}
	return who
}

func (s *sorter) giveLoose(e *entry, who owner) {
	e.helper, e.leads = false, false
	s.give(who, e.Path, &folder{files: []*entry{e}})
}

func (s *sorter) give(who owner, label string, f *folder) {
	if s.kind.Single {
		who.key = ""
	}
	p := s.byKey[who.key]
	if p == nil {
		p = &pile{learner: new(who.Learner)}
		p.learner.Path = label
		p.learner.Name = strings.ToValidUTF8(cmp.Or(who.Name, label), "\uFFFD")
		s.piles, s.byKey[who.key] = append(s.piles, p), p
	}
	p.folders = append(p.folders, f)
}
