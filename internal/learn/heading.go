package learn

import (
	"cmp"
	"encoding/json"
)

// Heading is the little that is read of an exercise or a unit in order to list it.
type Heading struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Idea  string `json:"idea"`
	Unit  string `json:"unit"`
}

// HeadingOf is far quicker than Parse, which makes some of an exercise's worlds.
func HeadingOf(source json.RawMessage) (h Heading) {
	_ = json.Unmarshal(source, &h) // Whatever is wrong is told when the exercise is opened.
	h.Title = cmp.Or(h.Title, h.ID)
	return h
}
