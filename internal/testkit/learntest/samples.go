// Package learntest reads the sample programs that every engine is tested on.
package learntest

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Sample is a program, and what checking it must say.
type Sample struct {
	Name, Exercise, Code string
	Want                 string // part of the message; "" if the program passes
}

// NearsALimit reports whether the program works its way up to the limit of steps or of memory.
func (s Sample) NearsALimit() bool {
	return strings.HasPrefix(s.Name, "limit: ") || strings.Contains(s.Want, "too slow") || strings.Contains(s.Want, "out of memory")
}

// Samples reads the model answers and typical mistakes in the folders of dir,
// and the short programs in its programs.json. In those, MODEL stands for the
// model answer, in which the function given as "rename" is called mine.
func Samples(t testing.TB, dir string) (samples []Sample) {
	t.Helper()
	read := func(path string) string {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	paths, _ := filepath.Glob(filepath.Join(dir, "*", "*.js")) // The pattern is well formed.
	for _, path := range paths {
		sample := Sample{Name: filepath.Base(path), Exercise: filepath.Base(filepath.Dir(path)), Code: read(path)}
		if rest, ok := strings.CutPrefix(sample.Code, "// want: "); ok {
			want, _, _ := strings.Cut(rest, "\n")
			sample.Want = strings.TrimSpace(want)
		}
		samples = append(samples, sample)
	}
	var short []struct {
		Sample
		Rename string
	}
	if err := json.Unmarshal([]byte(read(filepath.Join(dir, "programs.json"))), &short); err != nil {
		t.Fatal(err)
	}
	for _, s := range short {
		s.Exercise = cmp.Or(s.Exercise, "first-steps")
		model := read(filepath.Join(dir, s.Exercise, "model.js"))
		if s.Rename != "" {
			model = strings.ReplaceAll(model, s.Rename, "mine")
		}
		s.Code = strings.Replace(s.Code, "MODEL", model, 1)
		samples = append(samples, s.Sample)
	}
	return samples
}
