package projects

import (
	"encoding/base64"
	"fmt"
	"maps"
	"slices"

	"example.com/kindling/game"
)

// mostFileBytes bounds the files of one project together. A browser has about 5 MB for all of a learner's work.
const mostFileBytes = 700 << 10

// File is a picture or a sound of a project.
type File struct {
	Name string `json:"name"`
	Data string `json:"data"` // in base64, as it is stored
}

func (s *Shelf) files() []File {
	files := []File{}
	for _, name := range slices.Sorted(maps.Keys(s.open.Files)) {
		f := File{Name: name}
		if s.store.Get(fileFolder+s.open.Files[name], &f.Data) {
			files = append(files, f)
		}
	}
	return files
}

// addFile takes the place of any file of the same name.
func (s *Shelf) addFile(f File) error {
	others := slices.DeleteFunc(s.files(), func(other File) bool { return other.Name == f.Name })
	if err := checkSize(append(others, f)); err != nil {
		return fmt.Errorf("%s does not fit: %w", f.Name, err)
	}
	s.attach(f)
	s.save()
	s.dropUnusedFiles()
	return nil
}

func checkSize(files []File) error {
	total := 0
	for _, f := range files {
		total += base64.StdEncoding.DecodedLen(len(f.Data))
	}
	if total > mostFileBytes {
		return fmt.Errorf("the files of a project may take %d KB together, and these would take %d KB", mostFileBytes>>10, total>>10)
	}
	return nil
}

func (f File) hash() string { return game.LevelID([]byte(f.Data)) }

// attach stores a file under its hash, so that a project's record stays small, and copies share it.
func (s *Shelf) attach(f File) {
	if s.open.Files == nil {
		s.open.Files = map[string]string{}
	}
	s.open.Files[f.Name] = f.hash()
	s.store.Put(fileFolder+f.hash(), f.Data)
}

func (s *Shelf) removeFile(name string) {
	delete(s.open.Files, name)
	s.save()
	s.dropUnusedFiles()
}

func (s *Shelf) dropUnusedFiles() {
	used := map[string]bool{}
	for _, key := range s.store.Names(projectFolder) {
		for _, hash := range s.peek(key).Files {
			used[fileFolder+hash] = true
		}
	}
	for _, key := range s.store.Names(fileFolder) {
		if !used[key] {
			s.store.Delete(key)
		}
	}
}
