package submission

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// candidate is a program that may be a learner's answer.
type candidate struct {
	Submission
	rank   rank
	source *entry
}

// rank says how plainly a program is meant as the answer. Only a learner's highest count.
type rank int

const (
	forElse rank = iota // a helper, or named for another exercise
	anyName
	mentioned // its name has the exercise's id
	meant     // called main, or handed in by itself
	named     // for the exercise, by its name or in a hand-in file
)

// candidates lists the programs in a pile that may answer an exercise.
func (k Kind) candidates(p *pile, exercise string) (found []candidate) {
	for _, top := range p.folders {
		top.walk("", func(f *folder, _ string) {
			for _, e := range f.files {
				if e.work != nil {
					found = append(found, k.savedIn(e, exercise)...)
				} else if e.program && (!k.IsUnit() || e.exercise == exercise) && (!k.Go || !e.helper) {
					found = append(found, candidate{k.submit(e, f), k.rankOf(e, f, exercise), e})
				}
			}
		})
	}
	return found
}

// savedIn lists a work file's programs for an exercise, one for each language.
func (k Kind) savedIn(e *entry, exercise string) (found []candidate) {
	for i, program := range e.work.programs {
		again := slices.ContainsFunc(found, func(c candidate) bool { return c.Language == program.Language })
		if program.Exercise == exercise && !again {
			s := Submission{Name: e.Path, Language: program.Language, Files: []File{k.extract(e.File, e.work, i)}}
			found = append(found, candidate{s, named, e})
		}
	}
	return found
}

func (k Kind) submit(e *entry, f *folder) Submission {
	s := Submission{Name: e.Path, Language: k.languageOf(e.Name), Files: []File{e.File}}
	switch {
	case e.leads:
		s.Name = f.path
		for _, other := range f.files {
			if other != e {
				s.Files = append(s.Files, other.File)
			}
		}
	case k.Command && !k.Go:
		s.Files = append(s.Files, slices.DeleteFunc(f.all(), func(file File) bool { return file.Name == e.Name })...)
	}
	return s
}

func (k Kind) rankOf(e *entry, f *folder, exercise string) rank {
	switch loose := f.path == ""; {
	case e.exercise == exercise && e.forWork:
		return named
	case loose && !k.Single:
		return meant
	case e.helper || f.helper || e.exercise != "" && e.exercise != exercise:
		return forElse
	case e.forWork:
		return meant
	case e.exercise == exercise:
		return mentioned
	}
	return anyName
}

// answers returns a learner's submissions for an exercise. A unit takes the latest of equal programs.
// For one exercise each has a row, since no name says which was meant.
func (k Kind) answers(p *pile, exercise string) []Submission {
	found := k.candidates(p, exercise)
	if len(found) == 0 {
		return nil
	}
	least := slices.MaxFunc(found, func(a, b candidate) int { return cmp.Compare(a.rank, b.rank) }).rank
	if !k.Single {
		least = min(least, meant)
	}
	found = slices.DeleteFunc(found, func(c candidate) bool { return c.rank < least })
	if k.IsUnit() {
		return []Submission{latest(found)}
	}
	var saved []candidate
	var rows []Submission
	for _, c := range found {
		if c.source.work != nil {
			saved = append(saved, c)
		} else {
			rows = append(rows, c.Submission)
		}
	}
	if saved != nil {
		rows = append(rows, latest(saved))
	}
	if k.Single && len(rows) > 1 {
		return []Submission{several(rows, exercise)}
	}
	return rows
}

// latest returns the newest program, with the newest in each other language. A work file replaces earlier ones whole.
func latest(found []candidate) Submission {
	slices.SortStableFunc(found, func(a, b candidate) int {
		return cmp.Or(b.source.time.Compare(a.source.time), strings.Compare(b.Name, a.Name))
	})
	var kept []candidate
	var replaced []string
	for _, c := range found {
		displaces := func(newer candidate) bool {
			return newer.source != c.source && (newer.Language == c.Language || newer.source.work != nil && c.source.work != nil)
		}
		if slices.ContainsFunc(kept, displaces) {
			replaced = append(replaced, c.Name)
		} else {
			kept = append(kept, c)
		}
	}
	s := kept[0].Submission
	for _, other := range kept[1:] {
		s.Others = append(s.Others, other.Submission)
	}
	s.Replaces = slices.Compact(replaced)
	return s
}

func several(rows []Submission, exercise string) Submission {
	s := Submission{Name: "submission"}
	var names []string
	for _, row := range rows {
		names, s.Files = append(names, row.Name), append(s.Files, row.Files...)
	}
	s.Problem = fmt.Errorf("there are several programs (%.200s); hand in one, or name the one to grade %s or main", strings.Join(names, ", "), exercise)
	return s
}

// trouble is something of a learner's that cannot be read.
type trouble struct {
	path    string
	problem error
}

// list returns a pile's files, and its troubles.
func (p *pile) list() (files []File, troubles []trouble) {
	for _, top := range p.folders {
		files = append(files, top.all()...)
		top.walk("", func(f *folder, _ string) {
			if f.problem != nil {
				troubles = append(troubles, trouble{f.path, f.problem})
			}
			for _, e := range f.files {
				if e.work != nil && e.work.problem != nil {
					troubles = append(troubles, trouble{e.Path, e.work.problem})
				}
			}
		})
	}
	return files, troubles
}

// account returns a learner's submissions, at least one for each exercise, and lists the files that none of them has as ignored.
func (s *sorter) account(p *pile) (rows []Submission) {
	files, troubles := p.list()
	answers := make([][]Submission, len(s.kind.Exercises))
	for i, exercise := range s.kind.Exercises {
		answers[i] = s.kind.answers(p, exercise)
	}
	instead := Submission{Name: p.learner.Path, Problem: ErrMissing}
	forOthers := slices.ContainsFunc(p.folders, func(f *folder) bool { return holds(f, hasProgram) })
	answered := slices.ContainsFunc(answers, func(found []Submission) bool { return found != nil })
	switch {
	case len(troubles) > 0:
		instead.Name, instead.Problem = troubles[0].path, troubles[0].problem
	case !answered && !forOthers:
		instead.Problem = s.kind.noProgram(files)
	}
	if !answered {
		instead.Files = files
	}
	for i, found := range answers {
		if found == nil {
			found = []Submission{instead}
		}
		for _, row := range found {
			row.Learner, row.Exercise = p.learner, s.kind.Exercises[i]
			rows = append(rows, row)
		}
	}
	if answered {
		s.ignoreRest(files, troubles, rows)
	}
	return rows
}

func (s *sorter) ignoreRest(files []File, troubles []trouble, rows []Submission) {
	listed, replaced := map[string]bool{}, map[string]bool{}
	for _, row := range rows {
		for _, answer := range row.Answers() {
			for _, file := range answer.Files {
				listed[file.Path] = true
			}
		}
		for _, path := range row.Replaces {
			replaced[path] = true
		}
	}
	for _, t := range troubles {
		if !listed[t.path] {
			s.ignore(t.path, Reason(t.problem.Error()))
			listed[t.path] = true
		}
	}
	for _, file := range files {
		switch {
		case listed[file.Path]:
		case replaced[file.Path]:
			s.ignore(file.Path, Replaced)
		default:
			s.ignore(file.Path, NoAnswer)
		}
	}
}
