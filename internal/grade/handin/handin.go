// Package handin is the file in which a pupil hands in all their programs for
// one pack. Whoever marks it runs the programs again, and takes its word for nothing.
package handin

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"
)

// MostBytes limits a file. A whole course of long programs in three languages takes a tenth of it.
const MostBytes = 16 << 20

const (
	version = 1
	marker  = `"kindling_hand_in"`
	// ending is not .js, which mail services block.
	ending = ".kindling.json"
)

// File is one pupil's work on one pack.
type File struct {
	Pupil    Pupil     `json:"pupil"`
	Pack     Pack      `json:"pack"`
	Saved    time.Time `json:"saved"` // by the pupil's clock
	Programs []Program `json:"programs"`

	// These give the pupil their stars back on another device. Marking never reads them.
	Passed   map[string]Merit  `json:"passed,omitempty"`    // by exercise
	LabSteps map[string][]bool `json:"lab_steps,omitempty"` // by language: whether each is done
}

// Merit is what a program that passed did besides. Each is worth a star.
type Merit struct {
	Short bool `json:"short"`
	Par   bool `json:"par"`
}

// Pupil says whose work a file is.
type Pupil struct {
	// ID is random and lasts. It tells two pupils with one name apart.
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Pack says what the work is for.
type Pack struct {
	ID    string `json:"id"` // the pack's identity; "" for the built-in course
	Title string `json:"title"`
}

// Program is an answer to an exercise. An exercise may have one in each
// language, and the best counts. The one that the pupil worked on last comes first.
type Program struct {
	Exercise string `json:"exercise"`
	Language string `json:"language"`
	Source   string `json:"source"`
}

type stored struct {
	Version int `json:"kindling_hand_in"`
	File
}

// Encode returns the file's content.
func (f File) Encode() []byte {
	f.Saved = f.Saved.UTC().Truncate(time.Second)
	text, _ := json.MarshalIndent(stored{version, f}, "", " ") // Strings and a clock's time always encode.
	return append(text, '\n')
}

// Name returns what to call the file, such as "Ada Lovelace - Week 3.kindling.json".
func (f File) Name() string {
	return cmp.Or(FileWords(f.Pupil.Name), "Pupil") + " - " + cmp.Or(FileWords(f.Pack.Title), "Kindling") + ending
}

// FileWords keeps of a text what every system allows in a file's name.
func FileWords(text string) string {
	words := strings.FieldsFunc(text, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) && r != '-' && r != '\''
	})
	return strings.TrimSpace(fmt.Sprintf("%.35s", strings.Join(words, " ")))
}

// Is reports whether data starts as a hand-in file does, whole or not.
func Is(data []byte) bool { return startsWith(data, marker) }

func startsWith(data []byte, key string) bool {
	return bytes.Contains(data[:min(len(data), 64)], []byte(key))
}

var errDamaged = errors.New("the file is damaged: it may have been cut short or edited. It must be saved from the page again")

func newer(version int) error {
	return fmt.Errorf("the file was saved by a newer Kindling (format %d); open it there", version)
}

// Read decodes a hand-in file.
func Read(data []byte) (File, error) {
	if len(data) > MostBytes {
		return File{}, fmt.Errorf("the file is larger than the limit of %d MiB", MostBytes>>20)
	}
	var file stored
	err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &file)
	if file.Version > version {
		return File{}, newer(file.Version)
	}
	if err != nil || file.Version < 1 {
		return File{}, errDamaged
	}
	return file.File, nil
}
