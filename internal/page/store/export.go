package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

const version = 1

// backup is the file that holds every record.
type backup struct {
	Version int                        `json:"kindling_saves"`
	Records map[string]json.RawMessage `json:"records"`
}

// Merge makes one record out of this browser's and an imported one.
type Merge func(mine, theirs json.RawMessage) any

// OnImport says how to merge the records in a folder, such as "best". Without
// it, this browser's record stays as it is, and the imported one becomes a version of it.
func (s *Store) OnImport(folder string, merge Merge) { s.merges[folder] = merge }

// KeepMine is the Merge for what is not work, such as a setting.
func KeepMine(mine, _ json.RawMessage) any { return mine }

// Export returns the records as one JSON file, less any with the names given.
func (s *Store) Export(except ...string) []byte {
	if len(except) == 0 {
		s.Downloaded()
	}
	file := backup{Version: version, Records: map[string]json.RawMessage{}}
	for _, name := range s.Names("") {
		if slices.Contains(except, name) {
			continue
		}
		text := s.read(name)
		if !json.Valid([]byte(text)) {
			name, text = damaged+strings.TrimPrefix(name, damaged), encode(text)
		}
		file.Records[name] = json.RawMessage(text)
	}
	return []byte(encode(file) + "\n")
}

// Imported counts what came of the records of an import.
type Imported struct {
	Added   int // were not here, or were merged with what was
	Beside  int // differed from what was here, and became versions of it
	Unsaved int // of all those, the browser refused to store
}

func readBackup(data []byte) (file backup, err error) {
	err = json.Unmarshal(data, &file)
	if err != nil || file.Version < 1 {
		return backup{}, errors.New("this is not a whole file of saved work; it may have been cut short or edited")
	}
	if file.Version > version {
		return backup{}, fmt.Errorf("this file was saved by a newer Kindling (format %d); open it there", file.Version)
	}
	return file, nil
}

// Import adds the records of an exported file. It replaces nothing.
func (s *Store) Import(data []byte) (Imported, error) {
	file, err := readBackup(data)
	return s.Add(file.Records), err
}

// Add takes in records from elsewhere, by their names. It replaces nothing.
func (s *Store) Add(records map[string]json.RawMessage) Imported {
	var result Imported
	for _, name := range slices.Sorted(maps.Keys(records)) {
		written := s.importRecord(name, records[name])
		switch written {
		case "":
			continue
		case name:
			result.Added++
		default:
			result.Beside++
		}
		if _, refused := s.unsaved[written]; refused {
			result.Unsaved++
		}
	}
	return result
}

// importRecord returns the name that it wrote, or "" if there was nothing new.
// It leaves that record Changed, as if another tab had written it.
func (s *Store) importRecord(name string, theirs json.RawMessage) string {
	seen, mine, text := s.seen[name], s.read(name), encode(theirs)
	folder, _, _ := strings.Cut(name, "/")
	original, _, _ := strings.Cut(name, "~")
	merge := s.merges[folder]
	switch {
	case mine == text, name == undownloaded, name == ownerRecord:
		return ""
	case mine == "" && name == original:
	case merge != nil && json.Valid([]byte(mine)):
		text = encode(merge(json.RawMessage(mine), theirs))
	case s.read(original) == text || s.versionWith(original, text) != "":
		return ""
	case mine != "":
		return s.addVersion(original, text, "imported")
	}
	if text == mine {
		return ""
	}
	s.write(name, text)
	s.seen[name] = seen
	return name
}
