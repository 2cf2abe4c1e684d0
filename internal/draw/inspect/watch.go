package inspect

import "strings"

// Watch makes a call that is given the world w. If the call changed w, it
// returns an explanation for a beginner, about the function called name.
func Watch(name string, w any, call func()) (complaint string) {
	before := Take(w)
	call()
	if change, found := before.Changed(Take(w)); found {
		return explain(name, change)
	}
	return ""
}

func explain(name string, c Change) string {
	what := "w" + c.Path + " was " + c.Was + " before the call, and is " + c.Now + " after it."
	if c.Via == Spare {
		what = "It wrote just past the end of w" + c.Holder + ", which is what append does."
	}
	return name + " changed the world that it was given.\n" + what + "\n\n" + strings.ReplaceAll(advice[c.Via], "HOLDER", "w"+c.Holder) +
		"\n\nThe old world has to stay as it was, so that a test can use it again."
}

var advice = map[Via]string{
	Slice: `Your function gets a copy of the world, but a copy of a slice shares its
elements with the original. Changing one changes both, and so do
slices.Delete, slices.DeleteFunc and sorting. Build a new slice, or begin with

	HOLDER = slices.Clone(HOLDER)`,
	Spare: `A slice can have spare room at its end, which all its copies share. Two worlds
made from the same one would overwrite each other there. Append to a copy:

	HOLDER = append(slices.Clone(HOLDER), item)`,
	Map: `Your function gets a copy of the world, but a copy of a map shares its entries
with the original. Changing one changes both. Begin with

	HOLDER = maps.Clone(HOLDER)`,
	Pointer: `HOLDER is a pointer, so the old world and the new one point to the same value.
Keep the value itself in the world, with no *, and Go will copy it for you.`,
}
