package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestReferenceIsCompleteAndCurrent(t *testing.T) {
	files := pages()
	for name, want := range files {
		// An image's last digits may depend on the processor.
		got, err := os.ReadFile(filepath.Join("..", name))
		if err != nil || name == "pictures.md" && strings.ReplaceAll(string(got), "\r", "") != strings.ReplaceAll(string(want), "\r", "") {
			t.Errorf(`docs/%s is out of date: run "go generate ./docs/reference"`, name)
		}
	}
	functions, _ := readLibrary()
	for name := range functions {
		if name != "Image.String" && name != "Color.RGBA" && name != "Named" && !strings.Contains(string(files["pictures.md"]), "### "+name+"\n") {
			t.Errorf("entries.go has no sample of %s", name)
		}
	}
}
