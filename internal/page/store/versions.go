package store

import (
	"slices"
	"strconv"
	"strings"
	"time"
)

// OtherTab is the Source of a version that two tabs made by changing one record.
const OtherTab = "from another tab"

// Version is a record that is kept beside another, under the name NAME~MILLISECONDS~SOURCE.
type Version struct {
	Name   string    // for Get
	Time   time.Time // when it was made; zero if that is not known
	Source string    // a few words on how it came about, such as "imported"
	number int64
}

// Release 0.1.0 numbered versions from 1. No clock gives a number below this one.
const firstTime = 1_000_000

// VersionOf reads the name of a record. For one that is no version, the Label is "".
func VersionOf(name string) Version {
	_, suffix, _ := strings.Cut(name, "~")
	digits, source, _ := strings.Cut(suffix, "~")
	v := Version{Name: name, Source: source}
	v.number, _ = strconv.ParseInt(digits, 10, 64)
	if v.number >= firstTime {
		v.Time = time.UnixMilli(v.number)
	}
	return v
}

// Label tells a version from the others: "imported 4 Jan 09:30".
func (v Version) Label() string {
	switch {
	case v.number == 0:
		return ""
	case v.Time.IsZero():
		return "earlier version " + strconv.FormatInt(v.number, 10)
	}
	return strings.TrimSpace(v.Source + " " + v.Time.Format("2 Jan 15:04"))
}

// Versions lists the versions of a record, the newest first.
func (s *Store) Versions(name string) []Version {
	var versions []Version
	for _, version := range s.Names(name + "~") {
		versions = append(versions, VersionOf(version))
	}
	slices.SortStableFunc(versions, func(a, b Version) int { return int(b.number - a.number) })
	return versions
}

// AddVersion keeps a value beside a record, unless it is there already, and returns the name that it has.
func (s *Store) AddVersion(name string, value any, source string) string {
	return s.addVersion(name, encode(value), source)
}

func (s *Store) addVersion(name, text, source string) string {
	name, _, _ = strings.Cut(name, "~")
	if same := s.versionWith(name, text); same != "" {
		return same
	}
	number := s.Now().UnixMilli()
	if versions := s.Versions(name); len(versions) > 0 {
		number = max(number, versions[0].number+1)
	}
	version := strings.TrimSuffix(name+"~"+strconv.FormatInt(number, 10)+"~"+source, "~")
	s.write(version, text)
	return version
}

// versionWith returns the name of the version of a record that holds text, or "".
func (s *Store) versionWith(name, text string) string {
	for _, version := range s.Names(name + "~") {
		if s.read(version) == text {
			return version
		}
	}
	return ""
}
