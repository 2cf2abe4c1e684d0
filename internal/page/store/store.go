// Package store keeps the page's records: positions, scores, drafts and code.
//
// Each record is JSON under a key of its own, and is read afresh every time, so
// two tabs touch only what they change. Nothing here fails: when the browser
// refuses, records live in memory, and Trouble says so.
package store

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"time"
)

// damaged is where unreadable records are set aside.
const damaged = "damaged/"

// Backend is the browser's storage. The empty string stands for no value.
type Backend interface {
	Get(key string) (string, error)
	Set(key, value string) error
	Keys() ([]string, error)
}

// Store is one tab's access to the records. A name is a path such as "code/move-player".
type Store struct {
	// OnTrouble is called whenever the answer of Trouble changes.
	OnTrouble func()
	// OnWork is called whenever Keep has saved some work.
	OnWork func()
	// Now tells the time.
	Now func() time.Time

	backend    Backend
	prefix     string            // of the keys of its profile
	unsaved    map[string]string // what the backend refused
	seen       map[string]string // each record as this tab last read or wrote it
	merges     map[string]Merge
	unreadable bool
	sawDamage  bool
	reported   string
}

// New returns a store on top of a backend.
func New(backend Backend) *Store {
	return &Store{
		Now: time.Now, backend: backend, prefix: prefixOf(""),
		unsaved: map[string]string{}, seen: map[string]string{}, merges: map[string]Merge{},
	}
}

// Get decodes a record into the value that into points to, and reports whether
// there was one. A record that does not decode is set aside.
func (s *Store) Get(name string, into any) bool {
	text := s.read(name)
	s.seen[name] = text
	if text != "" && json.Unmarshal([]byte(text), into) != nil {
		s.SetAside(name)
		return false
	}
	return text != ""
}

// Peek is Get for a record that this tab may be showing: another tab's change to it still counts as Changed.
func (s *Store) Peek(name string, into any) bool {
	seen := s.seen[name]
	found := s.Get(name, into)
	s.seen[name] = seen
	return found
}

// Put replaces a record. It suits what is cheap to lose, such as a setting; for work, use Keep.
func (s *Store) Put(name string, value any) {
	if old := s.read(name); old != s.seen[name] && old != "" && !json.Valid([]byte(old)) {
		s.SetAside(name)
	}
	s.write(name, encode(value))
}

// Keep is Put for a person's work. If the record holds something that this tab
// has not seen, that first becomes one of the record's Versions.
func (s *Store) Keep(name string, value any) {
	text := encode(value)
	if other := s.read(name); other != "" && other != text && s.Changed(name) {
		s.addVersion(name, other, OtherTab)
	}
	s.write(name, text)
	s.noteWork()
}

// Changed reports whether a record differs from what this tab last read or wrote.
func (s *Store) Changed(name string) bool { return s.read(name) != s.seen[name] }

// Delete removes a record.
func (s *Store) Delete(name string) { s.write(name, "") }

// Withdraw is Delete for a record that this tab may be showing: it counts as Changed.
func (s *Store) Withdraw(name string) {
	seen := s.seen[name]
	s.Delete(name)
	s.seen[name] = seen
}

// SetAside moves a record that makes no sense out of the way. Export still includes it.
func (s *Store) SetAside(name string) {
	s.sawDamage = true
	s.addVersion(damaged+name, s.read(name), "")
	s.write(name, "")
}

// Names returns, sorted, the names of the records that begin with start.
func (s *Store) Names(start string) []string {
	keys, err := s.backend.Keys()
	s.noteRead(err)
	names := slices.Collect(maps.Keys(s.unsaved))
	for _, key := range keys {
		if name, ours := strings.CutPrefix(key, s.prefix); ours {
			names = append(names, name)
		}
	}
	names = slices.DeleteFunc(names, func(name string) bool { return !strings.HasPrefix(name, start) || s.read(name) == "" })
	slices.Sort(names)
	return slices.Compact(names)
}

// Trouble says what is wrong with saving, or returns "".
func (s *Store) Trouble() string {
	switch {
	case s.unreadable || len(s.unsaved) > 0:
		return "Saving is off: this browser’s storage is blocked or full. Download your work to keep it."
	case s.sawDamage:
		return "Some saved data was damaged and has been set aside. You can download it with the rest of your work."
	}
	return ""
}

func encode(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err) // records are plain data
	}
	return string(text)
}

// isOnlyOriginal reports whether a saved record has a version that exists only in memory, and so must not be replaced.
func (s *Store) isOnlyOriginal(name string) bool {
	for other := range s.unsaved {
		if strings.HasPrefix(strings.TrimPrefix(other, damaged), name+"~") {
			return true
		}
	}
	return false
}

func (s *Store) read(name string) string {
	if text, ok := s.unsaved[name]; ok {
		return text
	}
	text, err := s.backend.Get(s.prefix + name)
	s.noteRead(err)
	return text
}

func (s *Store) write(name, text string) {
	s.seen[name], s.unsaved[name] = text, text
	saved := s.save(name)
	if saved { // then there may be room for the others again
		for other := range s.unsaved {
			s.save(other)
		}
	}
	s.report()
}

func (s *Store) save(name string) bool {
	if s.isOnlyOriginal(name) {
		return false
	}
	if err := s.backend.Set(s.prefix+name, s.unsaved[name]); err != nil {
		return false
	}
	delete(s.unsaved, name)
	return true
}

func (s *Store) noteRead(err error) {
	s.unreadable = err != nil
	s.report()
}

func (s *Store) report() {
	if trouble := s.Trouble(); trouble != s.reported && s.OnTrouble != nil {
		s.reported = trouble
		s.OnTrouble()
	}
}
