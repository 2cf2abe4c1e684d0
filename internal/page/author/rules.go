package author

import (
	"errors"
	"slices"

	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/languages"
)

// Rules is what the rules' step shows.
type Rules struct {
	Lists   []List   `json:"lists"`
	Numbers []Number `json:"numbers"`
}

// List is some choices of which any may be on.
type List struct {
	ID      string   `json:"id"`
	Label   string   `json:"label"`
	Choices []Choice `json:"choices"`
}

// Number is a field for a whole number. It is empty for 0.
type Number struct {
	ID    string `json:"id"`
	Label string `json:"label"`
	Value int    `json:"value"`
	Empty string `json:"empty"` // what it then means
}

func (d *Desk) rules() *Rules {
	s, language := d.current(), d.language().ID
	offered := List{ID: "languages", Label: "Languages"}
	for _, l := range languages.All() {
		offered.Choices = append(offered.Choices, Choice{ID: l.ID, Label: l.Title, On: s.Offers(l.ID)})
	}
	lists := []List{
		offered,
		{"allow", "Commands", choicesOf(s.Commands().Names(), s.Names())},
		{"toolbox", "Other blocks", choicesOf(s.toolboxGroups(), s.toolbox())},
		{"use", "Must use", ideaChoices(s.Rules.Use)},
		{"avoid", "May not use", ideaChoices(s.Rules.Avoid)},
		{"crash", "Fails if it", []Choice{{ID: "crash", Label: "bumps, or takes or puts nothing", On: s.Rules.Crash}}},
	}
	r := &Rules{Lists: slices.DeleteFunc(lists, func(l List) bool { return len(l.Choices) == 0 }), Numbers: []Number{
		{"limit", "Most statements or blocks that pass", s.Rules.Length.In(language), "any"},
		{"length", "Most that earn a star", s.Length.In(language), "any"},
	}}
	if s.Generate != "" || varies(s.Worlds) {
		r.Numbers = append(r.Numbers, Number{"count", "Worlds made from each that varies", s.Count, "20"})
	}
	return r
}

func ideaChoices(chosen []lang.Idea) (choices []Choice) {
	for _, idea := range learn.Ideas {
		choices = append(choices, Choice{ID: string(idea), Label: learn.IdeaWords(idea), On: slices.Contains(chosen, idea)})
	}
	return choices
}

// toolboxGroups lists those that the offered languages have.
func (s *sheet) toolboxGroups() (groups []string) {
	for _, l := range languages.All() {
		if s.Offers(l.ID) {
			groups = append(groups, l.Toolbox...)
		}
	}
	return groups
}

// toolbox lists the groups and the single blocks that are offered.
func (s *sheet) toolbox() []string {
	if s.Toolbox == nil || s.toolboxGroups() == nil {
		return s.toolboxGroups()
	}
	return s.Toolbox
}

// toggle turns one choice of a list on or off.
func (d *Desk) toggle(list, id string) error {
	s, idea := d.current(), lang.Idea(id)
	others := func(ideas []lang.Idea) []lang.Idea {
		return unlessEmpty(slices.DeleteFunc(slices.Clone(ideas), func(other lang.Idea) bool { return other == idea }))
	}
	switch list {
	case "languages":
		if slices.Equal(s.Offered(), []string{id}) {
			return errors.New("an exercise needs a language; choose another one first")
		}
		d.change(changes{list: toggled(s.Offered(), id)})
	case "allow":
		d.change(changes{list: toggled(s.Names(), id)})
	case "toolbox":
		d.change(changes{list: toggled(s.toolbox(), id)})
	case "left":
		d.leave(toggled(d.world().goal.left, id))
	case "use":
		d.changeRules(changes{list: unlessEmpty(toggled(s.Rules.Use, idea)), "avoid": others(s.Rules.Avoid)})
	case "avoid":
		d.changeRules(changes{list: unlessEmpty(toggled(s.Rules.Avoid, idea)), "use": others(s.Rules.Use)})
	case "crash":
		d.changeRules(changes{list: unlessZero(!s.Rules.Crash)})
	}
	return nil
}

func (d *Desk) changeRules(c changes) {
	d.change(changes{"rules": objectOf(d.current().fields["rules"]).with(c)})
}

// setLimit sets one of the numbers of Rules.
func (d *Desk) setLimit(id string, typed float64) {
	value := unlessZero(wholeNumber(typed))
	switch id {
	case "limit":
		d.changeRules(changes{"length": value})
	case "length", "count":
		d.change(changes{id: value})
	}
}
