// Package cases reads the files in testdata/cases: inputs whose answers were
// worked out by other programs.
package cases

import (
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// Read returns each line of a JSON Lines file as a T.
func Read[T any](t testing.TB, name string) []T {
	t.Helper()
	_, source, _, _ := runtime.Caller(0)
	file, err := os.Open(filepath.Join(filepath.Dir(source), "..", "..", "testdata", "cases", name))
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
