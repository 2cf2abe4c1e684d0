package scaffold_test

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
	"pgregory.net/rapid"

	"example.com/kindling/internal/build/scaffold"
)

func run(t *testing.T, dir string, env []string, args ...string) string {
	t.Helper()
	command := exec.Command("go", args...)
	command.Dir, command.Env = dir, append(os.Environ(), env...)
	command.Stderr = t.Output()
	output, err := command.Output()
	if err != nil {
		t.Fatalf("go %s: %v\n%.2000s", strings.Join(args, " "), err, output)
	}
	return strings.TrimSpace(string(output))
}

func write(t *testing.T, kind string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "mine")
	if err := scaffold.Write(kind, dir); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestAFirstPictureTakesTenLinesAndAFirstGameFifty(t *testing.T) {
	for kind, most := range map[string]int{"picture": 10, "game": 50} {
		source, err := os.ReadFile(filepath.Join(write(t, kind), "main.go"))
		code := 0
		for line := range strings.Lines(string(source)) {
			line = strings.TrimSpace(line)
			if line != "" && !strings.HasPrefix(line, "//") {
				code++
			}
		}
		if err != nil || code > most {
			t.Errorf("%s has %d lines of code (error: %v)", kind, code, err)
		}
	}
}

// The module cache here is a new one, which holds just what installing the command puts in it.
func TestStartersNeedOnlyWhatInstallingFetched(t *testing.T) {
	downloads := filepath.ToSlash(filepath.Join(run(t, ".", nil, "env", "GOMODCACHE"), "cache", "download"))
	offline := []string{"GOMODCACHE=" + t.TempDir(), "GOFLAGS=-modcacherw", "GOWORK=off", "GOPROXY=off"}
	run(t, "../../..", append(offline, "GOPROXY=file:///"+strings.TrimPrefix(downloads, "/")), "list", "-deps", "./cmd/kindling")

	for _, kind := range scaffold.Kinds {
		t.Run(kind.Name, func(t *testing.T) {
			dir := write(t, kind.Name)
			for _, platform := range [][]string{nil, {"GOOS=windows"}, {"GOOS=js", "GOARCH=wasm"}} {
				run(t, dir, append(platform, offline...), "list", "-deps", "-test", ".", "example.com/kindling/picture/svg", "example.com/kindling/world/worldtest")
			}
			run(t, dir, offline, "mod", "tidy", "-diff") // fails if tidying would change anything
		})
	}
}

func TestTheLabDoesNotHoldItsAnswer(t *testing.T) {
	folder, size := os.DirFS(write(t, "fireplane-lab")), 0
	err := fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(folder, path)
		size += len(text)
		if strings.Contains(path, "/") && (strings.Contains(path, "fireplane") || strings.Contains(string(text), "\nfunc UpdateWorld(")) {
			t.Errorf("%s gives the game away", path)
		}
		return err
	})
	if err != nil || size > 400_000 {
		t.Errorf("the folder has %d bytes (error: %v)", size, err)
	}
}

func TestAnyFolderNameMakesAValidModule(t *testing.T) {
	awkward := rapid.SampledFrom([]string{"time", "My Game", "v2", "v1", "con", "игра", "-x", "a.b.", "vendor", "internal"})
	base := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		dir := filepath.Join(base, rapid.OneOf(awkward, rapid.StringMatching(`[\pL0-9_~(][\pL0-9 _.~()-]{0,8}`)).Draw(t, "name"))
		defer os.RemoveAll(dir) //nolint:errcheck // the test's folder goes in the end
		if err := scaffold.Write("picture", dir); err != nil {
			t.Fatal(err)
		}
		text, _ := os.ReadFile(filepath.Join(dir, "go.mod"))
		if path := modfile.ModulePath(text); module.CheckImportPath(path) != nil || !strings.Contains(path, "/") {
			t.Fatalf("the module is called %q", path)
		}
	})
}
