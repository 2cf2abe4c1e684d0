// Package class is the built-in course as learners get it, without its answers.
// "go generate ./course" makes its files from the teacher's copy; never edit them.
package class

import "embed"

// Files has a folder for each unit.
//
//go:embed [0-9]*/*.json
var Files embed.FS
