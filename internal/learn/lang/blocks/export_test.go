package blocks

import "example.com/kindling/internal/learn/lang"

// Guarded returns the JavaScript that is run for a program, before it is made to count its steps.
func Guarded(source string, task lang.Task) string {
	_, p, _ := read(source, task)
	return Join(writeGuarded(analyse(p, task)))
}
