package gobuild_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/kindling/internal/grade/native/gobuild"
)

func TestAToolchainInTheModuleCacheIsRepeatableToo(t *testing.T) {
	settings, err := exec.Command("go", "env", "GOROOT", "GOMODCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	goRoot, modules, _ := strings.Cut(strings.TrimSpace(string(settings)), "\n")
	entries, _ := filepath.Glob(filepath.Join(modules, "*"))
	cache := t.TempDir()
	for _, entry := range append(entries, goRoot) {
		if err := os.Symlink(entry, filepath.Join(cache, filepath.Base(entry))); err != nil {
			t.Skip(err)
		}
	}
	t.Setenv("GOMODCACHE", cache)
	t.Setenv("GOROOT", filepath.Join(cache, filepath.Base(goRoot)))
	if b, err := gobuild.New(t.Context(), "robot", t.TempDir(), nil); err != nil || !b.Repeatable {
		t.Errorf("maps come in any order: %v", err)
	}
}
