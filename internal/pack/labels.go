package pack

import (
	"cmp"
	"encoding/json"
	"errors"
	"strings"

	"example.com/kindling/internal/pack/scan"
)

// In text and CSV, all of a pack but its levels stands in labelled lines such as "title: Class 7b".
// The ID has a longer label, since people also write "id:" above each level.

// ReadLabel takes in a labelled line. Unknown labels are skipped, like unknown keys in JSON.
func (p *Pack) ReadLabel(label, value string) error {
	switch label {
	case "pack id":
		p.ID = cmp.Or(p.ID, scan.Unquote(value))
	case "title":
		title := scan.Unquote(value)
		if p.Title != "" && title != p.Title {
			return errors.New(`a second title; a pack has one, and a level's name is written "name: …"`)
		}
		p.Title = title
	case "world":
		return p.embed(value, &p.Worlds)
	case "unit":
		if strings.HasPrefix(value, "{") {
			return p.embed(value, &p.Units)
		}
	case "exercise":
		return p.embed(value, &p.Exercises)
	}
	return nil
}

func (p *Pack) embed(value string, into *[]json.RawMessage) error {
	t := scan.New([]byte(value))
	object, err := t.Embedded()
	if err == nil && !t.AtEnd() {
		err = t.Expected("the end of the line")
	}
	if err != nil {
		return errors.Unwrap(err) // without its place, which counts from the label
	}
	*into = append(*into, object)
	return p.CheckLen()
}

// heading returns the lines that stand before the levels.
func (p Pack) heading() []string {
	return scan.Labelled(scan.Labelled(nil, "title", p.Title), "pack id", p.ID)
}

// extras returns the lines that stand after them.
func (p Pack) extras() []string {
	var lines []string
	add := func(label string, objects []json.RawMessage) {
		for _, object := range objects {
			lines = append(lines, label+strings.ReplaceAll(string(object), "\n", " "))
		}
	}
	add("world: ", p.Worlds)
	add("unit: ", p.Units)
	add("exercise: ", p.Exercises)
	return lines
}
