// Package cases reads the files in testdata/cases: inputs whose answers were
// worked out by other programs.
package cases

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
)

// Path finds a file, named from the project's root, from the folder of any test.
func Path(name string) string {
	dir, _ := os.Getwd()
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			break
		}
	}
	return filepath.Join(dir, name)
}

// Read returns each line of a JSON Lines file as a T.
func Read[T any](t testing.TB, name string) []T {
	t.Helper()
	file, err := os.Open(Path("testdata/cases/" + name))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	var all []T
	for lines := json.NewDecoder(file); lines.More(); {
		var one T
		if err := lines.Decode(&one); err != nil {
			t.Fatalf("%s, case %d: %v", name, len(all)+1, err)
		}
		all = append(all, one)
	}
	if len(all) == 0 {
		t.Fatalf("%s has no cases", name)
	}
	return all
}
