package blocks

import (
	"slices"

	"example.com/kindling/internal/learn/lang"
)

// Palette is what the editor needs to show the blocks of a task.
type Palette struct {
	Kinds  []Kind  `json:"kinds"` // all that a program may hold
	Groups []Group `json:"groups"`
	// Strip says that the toolbox is short enough to lie open, with no groups to choose from.
	Strip bool `json:"strip"`
}

// Group is a part of the toolbox.
type Group struct {
	Name  string   `json:"name"`
	Kinds []string `json:"kinds"`
}

// longestStrip is about what a tablet shows with one swipe.
const longestStrip = 14

// PaletteFor returns the blocks of a task. Its toolbox has the commands that are allowed, and those
// of the other blocks that the task names, or failing that all that its rules leave a use for.
func PaletteFor(task lang.Task) Palette {
	p, count := Palette{Kinds: kindsFor(task.Commands), Groups: []Group{}}, 0
	for _, name := range groups {
		group := Group{Name: name}
		for _, kind := range p.Kinds {
			if kind.Group == name && offered(kind, task) {
				group.Kinds = append(group.Kinds, kind.Name)
			}
		}
		if group.Kinds != nil {
			p.Groups, count = append(p.Groups, group), count+len(group.Kinds)
		}
	}
	p.Strip = count <= longestStrip
	return p
}

func offered(kind Kind, task lang.Task) bool {
	named := func(name string) bool { return slices.Contains(task.Toolbox, name) }
	switch {
	case kind.command != "":
		// The bare value of a sensor that has a question of its own needs a block to compare it.
		_, asked := task.Allowed.Find(kind.command)
		command, _ := task.Commands.Find(kind.command)
		needless := command.Values != nil && kind.Gives != Truth && task.Toolbox != nil && !named(logic) && !named("compare")
		return asked && !needless
	case slices.ContainsFunc(ideasOf(kind), func(idea lang.Idea) bool { return slices.Contains(task.Avoid, idea) }):
		return false
	case kind.Name == "call":
		return task.Toolbox == nil || named(functions) || named("define")
	case kind.Name == "result":
		return task.Toolbox == nil || named(functions) || named("return")
	}
	return task.Toolbox == nil || named(kind.Name) || named(kind.Group)
}

func ideasOf(kind Kind) []lang.Idea {
	switch {
	case kind.Name == "while" || kind.Name == "until":
		return []lang.Idea{lang.Loop, lang.While}
	case kind.Group == loops || kind.Name == "each":
		return []lang.Idea{lang.Loop, lang.For}
	case kind.Group == conditions:
		return []lang.Idea{lang.Condition}
	case kind.Group == functions:
		return []lang.Idea{lang.Function}
	}
	return nil
}
