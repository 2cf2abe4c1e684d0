package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestConvertSparesItsInputWhenTheResultWouldNotOpen(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a file of many megabytes")
	}
	// JSON spends 13 bytes on a row of one tile, and text spends 2.
	input := strings.Repeat("@\n"+strings.Repeat(".\n", 1023)+"\n", 5200)
	path := filepath.Join(t.TempDir(), "levels.txt")
	if err := os.WriteFile(path, []byte(input), 0o644); err != nil {
		t.Fatal(err)
	}
	command := rootCommand()
	command.SetArgs([]string{"convert", path, "--to", "json", "-o", path})
	err := command.Execute()
	if after, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), "limit of 64 MB") || string(after) != input {
		t.Errorf("got %v, and a file of %d bytes in place of %d", err, len(after), len(input))
	}
}
