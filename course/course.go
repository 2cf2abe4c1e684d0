// Package course is the teacher's copy of the built-in exercises: a folder for each unit,
// and in it unit.json and a file for each exercise, in the order of their names.
//
// The page must not link this package, which holds the answers. It has package class instead,
// which "go generate ./course" makes afresh.
package course

import (
	"embed"
	"sync"

	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/pack"
)

//go:generate go test -run TestTheClassCopyIsFresh -update

// Name stands for the course where the command takes a pack.
const Name = "course"

//go:embed [0-9]*/*.json
var files embed.FS

// Pack returns the course with its answers.
var Pack = sync.OnceValue(func() pack.Pack { return learn.MustReadCourse(files) })

// Exercises returns the exercises of Pack.
var Exercises = sync.OnceValue(func() []*learn.Exercise { return learn.MustParseAll(Pack().Exercises) })
