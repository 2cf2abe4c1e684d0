package learn

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"sync"

	"example.com/kindling/course/class"
	"example.com/kindling/internal/pack"
)

// BuiltinPack returns the built-in course as learners get it. It is read when it is first needed.
var BuiltinPack = sync.OnceValue(func() pack.Pack { return MustReadCourse(class.Files) })

// BuiltinHeadings lists the exercises of BuiltinPack.
var BuiltinHeadings = sync.OnceValue(func() (headings []Heading) {
	for _, source := range BuiltinPack().Exercises {
		headings = append(headings, HeadingOf(source))
	}
	return headings
})

// BuiltinReaders has a function for each exercise of BuiltinPack, which reads it once.
var BuiltinReaders = sync.OnceValue(func() (readers []func() *Exercise) {
	for _, source := range BuiltinPack().Exercises {
		readers = append(readers, sync.OnceValue(func() *Exercise { return must(Parse(source)) }))
	}
	return readers
})

// Builtin returns the exercises of BuiltinPack, easiest first.
func Builtin() (exercises []*Exercise) {
	for _, read := range BuiltinReaders() {
		exercises = append(exercises, read())
	}
	return exercises
}

// MustReadCourse joins the files of the built-in course into a pack. It panics if one is not strict JSON.
func MustReadCourse(files fs.FS) pack.Pack {
	course := pack.Pack{Title: "Learn to program"}
	names, _ := fs.Glob(files, "*/*.json") // The pattern is well formed.
	for _, name := range names {
		var source bytes.Buffer
		if err := json.Compact(&source, must(fs.ReadFile(files, name))); err != nil {
			panic(fmt.Errorf("%s: %w", name, err))
		}
		if path.Base(name) == "unit.json" {
			course.Units = append(course.Units, source.Bytes())
		} else {
			course.Exercises = append(course.Exercises, source.Bytes())
		}
	}
	return course
}

// MustParseAll is ParseAll for the built-in course.
func MustParseAll(sources []json.RawMessage) []*Exercise { return must(ParseAll(sources)) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
