package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var pictureless = []string{"Image.String", "Color.RGBA", "Named", "ColorNames"}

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
		if !slices.Contains(pictureless, name) && !strings.Contains(string(files["pictures.md"]), "### "+name+"\n") {
			t.Errorf("entries.go has no sample of %s", name)
		}
	}
}
