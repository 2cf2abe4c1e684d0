package labexam

import (
	"embed"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/studio"
)

// The lab's names as an exercise.
const (
	ID    = "fireplane-lab"
	Title = "The Fire Plane lab"
)

//go:embed handout
var handout embed.FS

func read(name string) string {
	text, _ := handout.ReadFile("handout/" + name) // A language that the lab lacks has no starter.
	return lang.Clean(string(text))
}

// Starter returns the program that the lab begins with.
func Starter(language string) string { return read(language + ".txt") }

// Text returns what a step, from 1, asks for and its hint. Both are Markdown as in an exercise, and still need Respell.
func Text(step int) (task, hint string) {
	_, text, _ := strings.Cut(strings.Split(read("steps.md"), "\n## ")[step], "\n")
	task, hint, _ = strings.Cut(text, "\n### Hint\n")
	return task, hint
}

// Respell puts the names in a text, which are written as in JavaScript, into a language.
func Respell(text string, language *lang.Language) string {
	task := studio.Task()
	for _, f := range functions() {
		task.Commands = append(task.Commands, game.Command{Name: f.name})
	}
	return language.Reword(text, task)
}
