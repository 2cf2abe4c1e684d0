package handin

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/languages"
	"example.com/kindling/internal/pack/scan"
)

// savesMarker starts a "Download all my work" file, which can be handed in too.
const savesMarker = `"kindling_saves"`

// IsWork reports whether data starts as a hand-in file or a "Download all my work" file does.
func IsWork(data []byte) bool { return Is(data) || startsWith(data, savesMarker) }

// HasWorkName reports whether a name in lower case is one that the page gives to either, with whatever was added to it.
func HasWorkName(name string) bool {
	return strings.Contains(name, strings.TrimSuffix(ending, ".json")) || strings.Contains(name, "kindling-saves")
}

// CheckEncoding refuses either kind of file if an editor has saved it in an old encoding, which would garble names and programs.
func CheckEncoding(data []byte) error {
	if err := scan.CheckUTF8(data); err != nil {
		return fmt.Errorf("the file is damaged or in an old encoding (%w). It must be saved as UTF-8, or from the page again", err)
	}
	return nil
}

// ReadFor reads either kind of file, and returns its programs for a pack. If it is for
// another pack, that is an error, and the result still says whose it is.
func ReadFor(pack Pack, data []byte) (File, error) {
	if err := CheckEncoding(data); err != nil {
		return File{}, err
	}
	if startsWith(data, savesMarker) {
		return readSaves(pack, data)
	}
	file, err := Read(data)
	if err == nil && file.Pack.ID != pack.ID && (!file.Pack.isCourse() || !pack.isCourse()) {
		file.Programs = nil
		other := cmp.Or(file.Pack.Title, file.Pack.ID, "the built-in course")
		if other == pack.Title {
			return file, errors.New("the file is for another unit, which has the same title as this one")
		}
		return file, fmt.Errorf("the file is for another unit, %.80q", other)
	}
	return file, err
}

// isCourse reports whether p is the built-in course, or the teacher's copy of it.
func (p Pack) isCourse() bool { return p.ID == "" || p.ID == learn.BuiltinPack().Identity() }

// readSaves finds the programs among the page's records. They are named code/ID@PACK, with
// code.LANGUAGE for a language other than the first, where PACK is a hash, or empty for the course.
func readSaves(pack Pack, data []byte) (File, error) {
	var saves struct {
		Version int                        `json:"kindling_saves"`
		Records map[string]json.RawMessage `json:"records"`
	}
	err := json.Unmarshal(data, &saves)
	if saves.Version > 1 {
		return File{}, newer(saves.Version)
	}
	if err != nil {
		return File{}, errDamaged
	}
	hashes := []string{game.LevelID([]byte(pack.ID)), game.LevelID([]byte(pack.Title))} // Release 0.1.0 knew a pack by its title.
	if pack.isCourse() {
		hashes = []string{"", game.LevelID([]byte(learn.BuiltinPack().Identity()))}
	}
	file, anyProgram := File{Pack: pack}, false
	_ = json.Unmarshal(saves.Records["owner"], &file.Pupil) // It is there once the pupil has given their name.
	for _, hash := range slices.Compact(hashes) {
		for _, name := range slices.Sorted(maps.Keys(saves.Records)) {
			program, own, ok := savedProgram(name, saves.Records[name])
			anyProgram = anyProgram || ok
			if ok && own == hash {
				file.Programs = append(file.Programs, program)
			}
		}
	}
	if anyProgram && file.Programs == nil {
		return file, errors.New("the file has programs only for other units")
	}
	return file, nil
}

// savedProgram reads a record, and returns the hash of its pack. An earlier version has more after that.
func savedProgram(name string, record json.RawMessage) (program Program, hash string, ok bool) {
	folder, key, _ := strings.Cut(name, "/")
	kind, language, _ := strings.Cut(folder, ".")
	program.Language = cmp.Or(language, languages.Default().ID)
	program.Exercise, hash, ok = strings.Cut(key, "@")
	ok = ok && kind == "code" && json.Unmarshal(record, &program.Source) == nil
	return program, hash, ok
}
