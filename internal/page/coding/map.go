package coding

import (
	"cmp"
	"slices"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn"
)

// challenge is the "idea" of an exercise that the map sets apart.
const challenge = "Challenge"

// Address is the fields of a fragment.
type Address = map[string]string

// Map shows a course: the built-in one, or the exercises of a teacher's pack.
type Map struct {
	Progress // through the exercises; the lab's steps count only in its unit

	Key     string   `json:"key"`
	Title   string   `json:"title"`
	Units   []Unit   `json:"units"`
	Next    *Stop    `json:"next"`    // where to go on; nil once every star is won
	Courses []Choice `json:"courses"` // all that the page has
}

// Unit is a stretch of the map. Exercises that name none share one with no title.
type Unit struct {
	Progress
	Title string `json:"title"`
	Story string `json:"story"`
	Stops []Stop `json:"stops"`
}

// Stop is an exercise on the map.
type Stop struct {
	Title     string  `json:"title"`
	Idea      string  `json:"idea"`
	Address   Address `json:"address"`
	Stars     Stars   `json:"stars"`
	Challenge bool    `json:"challenge"`
	Next      bool    `json:"next"`
}

// Progress adds up some stops.
type Progress struct {
	Done      int `json:"done"`
	Total     int `json:"total"`
	Stars     int `json:"stars"`
	MostStars int `json:"mostStars"`
}

func (p *Progress) add(s Stop) {
	p.Done += min(s.Stars.Count, 1)
	p.Total++
	p.Stars += s.Stars.Count
	p.MostStars += learn.MostStars
}

// course returns the key and the title of the map that an exercise is on. Packs with no title share one.
func (e entry) course() Choice {
	switch {
	case e.builtIn():
		return Choice{"course", e.group}
	case e.group == "":
		return Choice{"other", "Other exercises"}
	}
	return Choice{game.LevelID([]byte(e.pack)), e.group}
}

func (e entry) address() Address { return Address{"exercise": e.key} }

func (e entry) mapAddress() Address { return Address{"panel": "course", "of": e.course().Key} }

// along lists the exercises that share a map with one.
func (p *Panel) along(with entry) []entry {
	course := with.course()
	return slices.DeleteFunc(p.entries(), func(e entry) bool { return e.course() != course })
}

// latest returns the exercise that the learner was at last. A pack that has come since takes its place.
func (p *Panel) latest() entry {
	last, err := p.find(p.lastChosen())
	if err != nil {
		last = p.entries()[0]
	}
	if p.arrival.key != "" && p.arrival.course() != last.course() {
		return p.arrival
	}
	return last
}

// courseMap returns the map with a key, or else the one that the learner is on.
func (p *Panel) courseMap(key string) Map {
	var m Map
	from := p.latest()
	for _, e := range p.entries() {
		course := e.course()
		if !slices.Contains(m.Courses, course) {
			m.Courses = append(m.Courses, course)
		}
		if course.Key == key && from.course() != course {
			from = e
		}
	}
	m.Key, m.Title = from.course().Key, from.course().Label

	var stops []Stop
	var owners []entry // of each stop
	for _, e := range p.along(from) {
		for _, stop := range p.stopsOf(e) {
			stops, owners = append(stops, stop), append(owners, e)
		}
	}
	m.Next = markNext(stops, max(0, slices.IndexFunc(owners, from.is)))
	for i, e := range owners {
		m.place(stops[i], e)
	}
	return m
}

// stopsOf returns an exercise's one stop, or the lab's many.
func (p *Panel) stopsOf(e entry) []Stop {
	if e.isLab() {
		return p.labStops()
	}
	return []Stop{{Title: e.Title, Idea: e.Idea, Address: e.address(), Stars: p.starsOf(e), Challenge: e.Idea == challenge}}
}

// markNext marks the first stop, from an index on and then round again, that is not passed, or else that lacks a star.
func markNext(stops []Stop, from int) *Stop {
	for _, wanted := range []int{1, learn.MostStars} {
		for step := range stops {
			if s := &stops[(from+step)%len(stops)]; s.Stars.Count < wanted {
				s.Next = true
				return s
			}
		}
	}
	return nil
}

// place puts an exercise's stop at the end of its unit.
func (m *Map) place(s Stop, e entry) {
	i := slices.IndexFunc(m.Units, func(u Unit) bool { return u.Title == e.Unit })
	if i < 0 {
		i, m.Units = len(m.Units), append(m.Units, Unit{Title: e.Unit})
	}
	unit := &m.Units[i]
	unit.Story, unit.Stops = cmp.Or(unit.Story, e.story), append(unit.Stops, s)
	unit.add(s)
	if !e.isLab() {
		m.add(s)
	}
}

// hasBegun reports whether the learner has opened an exercise. It reads none, so the first frame may ask.
func (p *Panel) hasBegun() bool { return p.lastChosen() != "" || len(p.Store.Names("passed/")) > 0 }

// wayOn leads to where the learner is to go on, or to the map if nothing is left to pass.
func (p *Panel) wayOn() Address {
	if m := p.courseMap(""); m.Next != nil && m.Next.Stars.Count == 0 {
		return m.Next.Address
	}
	return p.latest().mapAddress()
}

// Entrance leads into the pack that has just come: to its map if it has several units, or else to an exercise.
func (p *Panel) Entrance() Address {
	m := p.courseMap("")
	switch {
	case len(m.Units) > 1:
		return p.arrival.mapAddress()
	case m.Done < m.Total && p.arrival.group != "":
		return m.Next.Address
	}
	return p.arrival.address()
}

// next offers the exercise after the open one, or at the end the map.
func (p *Panel) next() *Offer {
	entries := p.along(p.task.entry)
	i := slices.IndexFunc(entries, p.task.is) + 1
	switch {
	case i < len(entries) && entries[i].isLab():
		return &Offer{Label: "Next: " + entries[i].Title, Address: entries[i].address()}
	case i < len(entries):
		return &Offer{Label: "Next: " + entries[i].Title, take: func() error { return p.choose(entries[i].key) }}
	case p.Rehearsing():
		return nil
	}
	return &Offer{Label: "See the map", Address: p.task.mapAddress()}
}

// Place says where on its map the open exercise is.
type Place struct {
	Map    Address  `json:"map"`
	Unit   string   `json:"unit"`
	Number int      `json:"number"` // in its unit
	Of     int      `json:"of"`
	Stars  int      `json:"stars"`
	Goals  []string `json:"goals,omitempty"` // what the missing stars are for
}

func (p *Panel) place() *Place {
	t := p.task
	unit := slices.DeleteFunc(p.along(t.entry), func(e entry) bool { return e.Unit != t.Unit })
	return &Place{
		Map: t.mapAddress(), Unit: cmp.Or(t.Unit, t.course().Label), Number: slices.IndexFunc(unit, t.is) + 1, Of: len(unit),
		Stars: p.starsOf(t.entry).Count, Goals: p.starGoals(),
	}
}
