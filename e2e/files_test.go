package e2e

import (
	"os"
	"path/filepath"
	"testing"
)

func contentOf(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// putFile writes a file under dir, with any folders in its name, and returns its path.
func putFile(t testing.TB, dir, name, content string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// fileWith is putFile in a folder of its own.
func fileWith(t testing.TB, name, content string) string {
	t.Helper()
	return putFile(t, t.TempDir(), name, content)
}
