package store

import (
	"bytes"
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
// it, the imported record takes the name and this browser's becomes a copy.
func (s *Store) OnImport(folder string, merge Merge) { s.merges[folder] = merge }

// Export returns every record as one JSON file.
func (s *Store) Export() []byte {
	file := backup{Version: version, Records: map[string]json.RawMessage{}}
	for _, name := range s.Names("") {
		text := s.read(name)
		if !json.Valid([]byte(text)) {
			name, text = damaged+strings.TrimPrefix(name, damaged), encode(text)
		}
		file.Records[name] = json.RawMessage(text)
	}
	return []byte(encode(file) + "\n")
}

// IsExport tells a file that Export wrote, whole or not, from a file of levels.
func IsExport(data []byte) bool {
	return bytes.Contains(data[:min(len(data), 64)], []byte(`"kindling_saves"`))
}

// Import adds the records of an exported file, and returns how many it holds.
// A record that is here already is merged, or kept as a copy.
func (s *Store) Import(data []byte) (int, error) {
	var file backup
	if json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &file) != nil || file.Version < 1 {
		return 0, errors.New("this is not a whole file of saved work; it may have been cut short or edited")
	}
	if file.Version > version {
		return 0, fmt.Errorf("this file was saved by a newer Kindling (format %d); open it there", file.Version)
	}
	for _, name := range slices.Sorted(maps.Keys(file.Records)) {
		s.importRecord(name, file.Records[name])
	}
	return len(file.Records), nil
}

// importRecord leaves the record Changed, as if another tab had written it.
func (s *Store) importRecord(name string, theirs json.RawMessage) {
	seen, mine, text := s.seen[name], s.read(name), encode(theirs)
	folder, _, _ := strings.Cut(name, "/")
	switch merge := s.merges[folder]; {
	case mine == "" || mine == text:
	case merge != nil && json.Valid([]byte(mine)):
		text = encode(merge(json.RawMessage(mine), theirs))
	default:
		s.moveTo(name, name)
	}
	s.write(name, text)
	s.seen[name] = seen
}
