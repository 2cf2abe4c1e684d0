package grade

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"example.com/kindling/internal/grade/handin"
	"example.com/kindling/internal/grade/submission"
	"example.com/kindling/internal/learn"
)

// Task is what a class was set: one exercise, or a unit of several.
type Task struct {
	Title     string
	Pack      handin.Pack
	Exercises []*learn.Exercise
	Others    []string // the ids of the pack's other exercises
	Seed      uint64
}

// Course sets the built-in course, or a part of it as for NewTask.
func Course(part string) (Task, error) {
	return NewTask(handin.Pack{Title: learn.BuiltinPack().Title}, learn.Course(), part)
}

// NewTask sets the exercises of a pack. Unless part is "", it names one of them, or a unit by its title or number.
func NewTask(pack handin.Pack, exercises []*learn.Exercise, part string) (Task, error) {
	t := Task{Title: cmp.Or(pack.Title, pack.ID, "Kindling"), Pack: pack}
	chosen, unknown := learn.Find(exercises, part)
	unit, isUnit := findUnit(exercises, part)
	switch {
	case part == "" || unknown == nil:
	case isUnit:
		t.Title = unit
	default:
		return t, fmt.Errorf("%w; a unit goes by its title or its number", unknown)
	}
	for _, e := range exercises {
		if part == "" || e == chosen || unknown != nil && e.Unit == unit {
			t.Exercises = append(t.Exercises, e)
		} else {
			t.Others = append(t.Others, e.ID)
		}
	}
	if !t.IsUnit() {
		t.Title = t.Exercises[0].Title
	}
	return t, nil
}

func findUnit(exercises []*learn.Exercise, name string) (title string, found bool) {
	var units []string
	for _, e := range exercises {
		if e.Unit != "" && !slices.Contains(units, e.Unit) {
			units = append(units, e.Unit)
		}
	}
	if number, err := strconv.Atoi(name); err == nil && number >= 1 && number <= len(units) {
		return units[number-1], true
	}
	return name, slices.Contains(units, name)
}

// IsLab reports whether the task is the lab alone.
func (t Task) IsLab() bool { return len(t.Exercises) == 1 && t.Exercises[0].IsLab() }

// IsUnit reports whether the task has several exercises.
func (t Task) IsUnit() bool { return len(t.Exercises) > 1 }

// IDs lists the ids of the exercises.
func (t Task) IDs() (ids []string) {
	for _, e := range t.Exercises {
		ids = append(ids, e.ID)
	}
	return ids
}

// TitleOf returns the title of one of IDs.
func (t Task) TitleOf(id string) string {
	if i := slices.IndexFunc(t.Exercises, func(e *learn.Exercise) bool { return e.ID == id }); i >= 0 {
		return t.Exercises[i].Title
	}
	return t.Title
}

// Kind says what to look for among the files of a class, in any of the page's languages.
func (t Task) Kind() submission.Kind {
	return submission.Kind{Pack: t.Pack, Exercises: t.IDs(), Others: t.Others}
}

// Settle returns the task with class copies of its exercises: check runs any
// answers that they have, which then give the goals for the seed and are dropped.
func (t Task) Settle(check learn.Checker) (Task, error) {
	t.Exercises = slices.Clone(t.Exercises)
	for i, e := range t.Exercises {
		classCopy, err := e.ForClass(t.Seed, check)
		if err != nil {
			return t, fmt.Errorf("cannot mark by %w", err)
		}
		t.Exercises[i] = classCopy
	}
	return t, nil
}

// Suites returns the cases of each exercise, by its id.
func (t Task) Suites() map[string]*learn.Suite {
	suites := map[string]*learn.Suite{}
	for _, e := range t.Exercises {
		suites[e.ID] = e.Suite(t.Seed)
	}
	return suites
}
