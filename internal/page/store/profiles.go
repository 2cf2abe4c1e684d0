package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"
)

// A profile is all the records of one person. The first, "", has the keys of release 0.1.0.
const (
	// keyStart sets our keys apart from those of other local pages, and gives their version.
	keyStart = "kindling/1"
	// currentKey holds the profile that a page opens with.
	currentKey = "kindling/profile"
	// ownerRecord says whose a profile is.
	ownerRecord = "owner"
)

// Owner is the person whose records a profile holds. It is zero until they give their name.
type Owner struct {
	ID   string `json:"id"` // random, and the same on each of their machines
	Name string `json:"name"`
}

// Profile is an entry of the list of people who use this browser.
type Profile struct {
	Key  string `json:"key"` // for SetCurrent
	Name string `json:"name"`
}

func prefixOf(profile string) string {
	if profile == "" {
		return keyStart + "/"
	}
	return keyStart + "@" + profile + "/"
}

// Current returns the profile that was chosen last, in any tab.
func (s *Store) Current() string {
	profile, _ := s.backend.Get(currentKey) // without storage there is only the first
	return profile
}

// Use makes a new store that of a profile.
func (s *Store) Use(profile string) { s.prefix = prefixOf(profile) }

// SetCurrent chooses the profile that the page opens with from now on, and gives it an owner if it is new.
// It refuses if opening the page again would lose records that are only in memory.
func (s *Store) SetCurrent(profile string, newOwner *Owner) error {
	refusal := errors.New("this browser’s storage is full or blocked, so it cannot keep two people’s work. Download your work, and use another browser")
	if len(s.unsaved) > 0 {
		return refusal
	}
	if newOwner != nil && s.backend.Set(prefixOf(profile)+ownerRecord, encode(newOwner)) != nil {
		return refusal
	}
	if err := s.backend.Set(currentKey, profile); err != nil {
		return refusal
	}
	return nil
}

// Owner returns whose records these are.
func (s *Store) Owner() (owner Owner) {
	s.Get(ownerRecord, &owner)
	return owner
}

// SetOwner says whose records these are.
func (s *Store) SetOwner(owner Owner) { s.Put(ownerRecord, owner) }

// Others lists the other profiles by name. The first is always there, since it may hold work without a name.
func (s *Store) Others() []Profile {
	keys, _ := s.backend.Keys() // without storage there are none
	profiles := []Profile{{}}
	for _, key := range keys {
		rest, ours := strings.CutPrefix(key, keyStart+"@")
		profile, record, _ := strings.Cut(rest, "/")
		if ours && record == ownerRecord {
			profiles = append(profiles, Profile{Key: profile})
		}
	}
	profiles = slices.DeleteFunc(profiles, func(p Profile) bool { return prefixOf(p.Key) == s.prefix })
	for i, p := range profiles {
		var owner Owner
		text, _ := s.backend.Get(prefixOf(p.Key) + ownerRecord)
		_ = json.Unmarshal([]byte(text), &owner) // which leaves it without a name
		profiles[i].Name = owner.Name
	}
	slices.SortFunc(profiles, func(a, b Profile) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	return profiles
}

// OwnerOf returns whose work a file from Export is.
func OwnerOf(export []byte) (owner Owner) {
	file, _ := readBackup(export) // Import reports that
	_ = json.Unmarshal(file.Records[ownerRecord], &owner)
	return owner
}
