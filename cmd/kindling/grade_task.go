package main

import (
	"fmt"
	"os"
	"strings"

	"example.com/kindling/course"
	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/grade/handin"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/pack"
)

// assignment is an EXERCISE or PACK argument: a built-in id, "course" or a file, with #PART for some of it.
type assignment struct {
	grade.Task
	file string // "" if it is built in
	pack pack.Pack
	part string
}

func readAssignment(name string) (a assignment, err error) {
	_, unknown := learn.Find(learn.Course(), name)
	_, missing := os.Stat(name)
	a.file = name
	switch at := strings.LastIndexByte(name, '#'); {
	case unknown == nil:
		a.file, a.part = course.Name, name
	case missing == nil || name == "-" || name == course.Name:
	case at >= 0:
		a.file, a.part = name[:at], name[at+1:]
	case lang.Nearest(name, []string{learn.LabID}) != "":
		return a, fmt.Errorf("unknown exercise %q; did you mean %q?", name, learn.LabID)
	case !strings.ContainsAny(name, `./\`):
		return a, unknown
	}
	if a.file == course.Name {
		a.file = ""
		a.Task, err = grade.Course(a.part)
		return a, err
	}
	exercises, err := a.readExercises()
	if err == nil {
		a.Task, err = grade.NewTask(handin.Pack{ID: a.pack.Identity(), Title: a.pack.Title}, exercises, a.part)
	}
	return a, err
}

func (a *assignment) readExercises() (exercises []*learn.Exercise, err error) {
	read := readPack
	if len(learn.Together([]string{a.file, learn.EndName(a.file)})) == 1 {
		read = readKarelPair
	}
	a.pack, err = read(a.file)
	if err != nil {
		return nil, err
	}
	exercises, err = learn.ExercisesOf(a.pack)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", inputName(a.file), err)
	}
	return exercises, nil
}

// findExercise reads an EXERCISE argument, where a whole unit will not do.
func findExercise(name string) (*learn.Exercise, error) {
	a, err := readAssignment(name)
	if err != nil {
		return nil, err
	}
	if a.IsLab() {
		return nil, fmt.Errorf("%s is done in the page, or in Go after kindling new %[1]s", learn.LabID)
	}
	if a.IsUnit() {
		file, _, _ := strings.Cut(name, "#")
		return nil, fmt.Errorf("%s has several exercises; name one like %s#%s, from %s", name, file, a.IDs()[0], strings.Join(a.IDs(), ", "))
	}
	return a.Exercises[0], nil
}
