package submission

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// Input is a file, a folder or a zip that the teacher gave.
type Input struct {
	Name string // slash-separated; with several inputs, it starts the paths of its files
	// It lies at Path in FS. If FS is nil, it is a file that holds Data.
	FS   fs.FS
	Path string
	Data []byte
	// Depth, if set, says how far below the input each file or folder is one learner's. 0 is the input itself.
	Depth *int
}

// Class is all the work that some inputs hold. To add late work, call Find again with more of them.
type Class struct {
	Learners []*Learner
	// Submissions has at least one for each learner and exercise, and in a unit exactly one.
	Submissions []Submission
	Ignored     []Ignored

	unit bool
	open []io.Closer
}

// Learner is a person, or a group that hands in together.
type Learner struct {
	Name string // differs from that of every other in the Class
	Path string // of the first thing that they handed in
	Site Site   // whose zip the work came in, if any
	ID   string // on that site, if its zip tells
	// Namesake is the name as it was given, where another learner gave the same. Name then has a number too.
	Namesake string
}

// Ignored is a file or a folder that no submission has.
type Ignored struct {
	Path string `json:"path"`
	Why  Reason `json:"why"`
}

// Reason follows "not graded, as".
type Reason string

// The usual reasons. A file that cannot be read has its own.
const (
	Clutter      Reason = "hidden or a tool's own"
	TeachersFile Reason = "no pupil's work"
	NoAnswer     Reason = "not the pupil's answer"
	Replaced     Reason = "replaced by a later one"
)

// Find deals the files of some inputs out to learners. The error is an *Ambiguity
// if the teacher has to say how a folder is meant. Close the result.
func Find(inputs []Input, kind Kind) (*Class, error) {
	c := &Class{unit: kind.IsUnit()}
	s := &sorter{kind: kind.withPatterns(), alone: len(inputs) == 1, byKey: map[string]*pile{}}
	for s.index, s.input = range inputs {
		first := len(s.piles)
		if err := s.add(c); err != nil {
			c.Close()
			return nil, err
		}
		slices.SortStableFunc(s.piles[first:], func(a, b *pile) int { return strings.Compare(a.learner.Path, b.learner.Path) })
	}
	s.byKey, c.Submissions = nil, make([]Submission, 0, len(s.piles)*len(kind.Exercises))
	for i, p := range s.piles {
		c.Learners = append(c.Learners, p.learner)
		c.Submissions = append(c.Submissions, s.account(p)...)
		s.piles[i] = nil // A large class need not be in memory twice.
	}
	c.Ignored = s.ignored
	c.tellApart()
	return c, nil
}

// Close lets go of the zips.
func (c *Class) Close() {
	for _, file := range c.open {
		_ = file.Close()
	}
}

// HasPrograms reports whether there is anything to run.
func (c *Class) HasPrograms() bool {
	return slices.ContainsFunc(c.Submissions, func(s Submission) bool { return s.Problem == nil })
}

// add sorts the current input.
func (s *sorter) add(c *Class) error {
	in := s.input
	file, isDir, err := in.file()
	if err != nil {
		return err
	}
	if !isDir && !isZip(in.Name) {
		e := &entry{File: file}
		s.kind.identify(e, true)
		s.giveLoose(e, s.namedOwner(e))
		return nil
	}
	top := &folder{name: path.Base(in.Name)}
	if !s.alone {
		top.path = in.Name
	}
	var l lister
	if isDir {
		l.directory(top, in.FS, in.Path, 0)
	} else {
		top.problem = l.zip(top, c.randomAccess(in, file), file.Size, 0)
	}
	if top.problem != nil && s.alone && !s.kind.Single {
		return fmt.Errorf("%s: %w", cmp.Or(in.Path, in.Name), top.problem)
	}
	for _, path := range l.clutter {
		s.ignore(path, Clutter)
	}
	if !s.kind.Single {
		s.gather(top)
	}
	s.kind.survey(top)
	if s.alone && !s.kind.Single && len(top.folders) == 0 && !hasProgram(top) { // It is no class, but the wrong folder.
		for _, e := range top.files {
			s.ignore(e.Path, NoAnswer)
		}
		return nil
	}
	return s.sort(top, place{top: true})
}

func (in Input) file() (file File, isDir bool, err error) {
	file = FileOf(in.Name, in.Data)
	if in.FS == nil {
		return file, false, nil
	}
	info, err := fs.Stat(in.FS, in.Path)
	if err != nil {
		return file, false, fmt.Errorf("cannot read %s: %w", in.Path, cmp.Or(errors.Unwrap(err), err))
	}
	file.Size, file.time = info.Size(), info.ModTime()
	file.open = func() (io.ReadCloser, error) { return in.FS.Open(in.Path) }
	return file, info.IsDir(), nil
}

// randomAccess reads a zip where it lies if it can, so that the teacher's may have any size.
func (c *Class) randomAccess(in Input, file File) io.ReaderAt {
	if in.FS == nil {
		return bytes.NewReader(in.Data)
	}
	if opened, err := file.open(); err == nil {
		c.open = append(c.open, opened)
		if content, ok := opened.(io.ReaderAt); ok {
			return content
		}
	}
	return &rereader{file: file}
}

// tellApart numbers the learners who share a name, and in a run of one exercise the submissions that do.
func (c *Class) tellApart() {
	names, counts := namer{}, map[string]int{}
	for _, learner := range c.Learners {
		counts[strings.ToLower(learner.Name)]++
	}
	for _, learner := range c.Learners {
		if counts[strings.ToLower(learner.Name)] > 1 {
			learner.Namesake = learner.Name
		}
		learner.Name = names.unique(learner.Name)
	}
	clear(names)
	for i := range c.Submissions {
		s := &c.Submissions[i]
		s.Name = strings.ToValidUTF8(s.Name, "\uFFFD")
		if !c.unit {
			s.Name = names.unique(s.Name)
		}
	}
}

// namer counts the uses of names, whatever their case.
type namer map[string]int

func (n namer) unique(wanted string) string {
	name, key := wanted, strings.ToLower(wanted)
	for n[strings.ToLower(name)] > 0 {
		n[key]++
		name = fmt.Sprintf("%s (%d)", wanted, n[key])
	}
	n[strings.ToLower(name)]++
	return name
}
