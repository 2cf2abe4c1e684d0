package marking

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strings"
	"sync"

	"example.com/kindling/game"
	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/grade/handin"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/languages"
	"example.com/kindling/internal/pack"
)

// Origin says where a Source comes from.
type Origin string

// The origins, as the teacher reads them.
const (
	File    Origin = "from a file"
	Draft   Origin = "your pack"
	Page    Origin = "this page's pack"
	builtIn Origin = "the course"
)

// Source is a pack that a class can be marked by.
type Source struct {
	Origin Origin

	key       string
	pack      pack.Pack
	exercises func() ([]*learn.Exercise, error)
}

// NewSource takes a name that tells the pack from the others of its origin.
func NewSource(origin Origin, name string, p pack.Pack) *Source {
	read := func() ([]*learn.Exercise, error) { return learn.ExercisesOf(p) }
	return &Source{origin, string(origin) + "/" + name, p, sync.OnceValues(read)}
}

func course() *Source {
	s := NewSource(builtIn, "", learn.BuiltinPack())
	s.exercises = func() ([]*learn.Exercise, error) { return learn.Course(), nil }
	return s
}

func (s *Source) title() string { return cmp.Or(s.pack.Title, s.pack.File, "Untitled") }

func (s *Source) task(unit string) (grade.Task, error) {
	exercises, err := s.exercises()
	if err != nil {
		return grade.Task{}, err
	}
	return grade.NewTask(handin.Pack{ID: s.pack.Identity(), Title: s.pack.Title}, exercises, unit)
}

// Part is a unit of a Source, or all of it.
type Part struct {
	Unit  string `json:"unit"` // "" for all
	Label string `json:"label"`
}

func (s *Source) parts() []Part {
	exercises, _ := s.exercises() // Choosing it will say what is wrong.
	var units []string
	counts := map[string]int{}
	for _, e := range exercises {
		if e.Unit != "" && counts[e.Unit] == 0 {
			units = append(units, e.Unit)
		}
		counts[e.Unit]++
	}
	part := func(unit, title string, count int) Part {
		return Part{unit, title + " (" + game.Count(count, "exercise") + ")"}
	}
	parts := []Part{part("", s.title(), max(len(s.pack.Exercises), len(exercises)))}
	if s.Origin == builtIn {
		parts[0].Label = s.title() + " (" + game.Count(len(s.pack.Exercises), "exercise") + " and the lab)"
	}
	for _, unit := range units {
		if len(counts) > 1 {
			parts = append(parts, part(unit, s.title()+": "+unit, counts[unit]))
		}
	}
	return parts
}

func (d *Desk) findSource(key string) *Source {
	if i := slices.IndexFunc(d.sources, func(s *Source) bool { return s.key == key }); i >= 0 {
		return d.sources[i]
	}
	return nil
}

// Offer lists the packs that the page has now, the likeliest first. The teacher's files
// stay before them, and the course follows. If the pack in use has changed, the marks are made again.
func (d *Desk) Offer(sources []*Source) {
	files := slices.DeleteFunc(d.sources, func(s *Source) bool { return s.Origin != File })
	d.sources = slices.Concat(files, sources, []*Source{course()})
	if d.source == nil {
		d.seed = newSeed()
	} else if err := d.followSource(); err == nil {
		return
	}
	d.sourceChosen, d.unitChosen = false, false
	for _, source := range d.sources { // The course, at least, can be read.
		if err := d.setTask(source, ""); err == nil {
			return
		}
	}
}

var errPackGone = errors.New("that pack is no longer here")

// followSource goes on with the pack in use, as it is now.
func (d *Desk) followSource() error {
	now := d.findSource(d.source.key)
	switch {
	case now == nil:
		return errPackGone
	case bytes.Equal(now.pack.JSON(), d.source.pack.JSON()):
		return nil
	}
	return d.setTask(now, d.unit)
}

// MayBePack reports whether a file that came with the work, and starts so, is meant to mark it by.
func MayBePack(name, start string) bool {
	name = strings.ToLower(name)
	isWork := handin.IsWork([]byte(start)) || handin.HasWorkName(name) || languages.OfFile(name) != nil
	return !isWork && (strings.HasSuffix(name, ".json") || strings.HasSuffix(name, ".w"))
}

// UseFile marks by a pack from a teacher's file.
func (d *Desk) UseFile(p pack.Pack) error {
	source := NewSource(File, p.File, p)
	if err := d.setTask(source, ""); err != nil {
		return err
	}
	others := slices.DeleteFunc(d.sources, func(s *Source) bool { return s.key == source.key })
	d.sources, d.sourceChosen, d.unitChosen = slices.Insert(others, 0, source), true, false
	return nil
}

// Choose marks by a Part of the source with a key.
func (d *Desk) Choose(key, unit string) error {
	source := d.findSource(key)
	if source == nil {
		return errPackGone
	}
	err := d.setTask(source, unit)
	if err == nil {
		d.sourceChosen, d.unitChosen = true, true
	}
	return err
}
