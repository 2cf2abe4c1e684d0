package kindling_test

import (
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

// layers lists the packages from the bottom up, as docs/architecture.md does.
// A name also covers the packages under it. A package may import its own layer and those below.
var layers = [][]string{
	{".", "grid", "internal/bits", "internal/draw/scene", "internal/draw/font", "internal/page/loopback", "internal/learn/protocol", "internal/page/store", "internal/build/webbuild"},
	{"picture", "sound", "internal/draw"},
	{"world", "keep", "load"},
	{"play", "lab", "internal/driver", "internal/learn/labcheck", "game", "internal/draw/art"},
	{"games", "internal/pack", "internal/draw/film"},
	{"robot", "course", "internal/learn"},
	{"internal/grade", "internal/build", "examples"},
	{"internal/page"},
	{"cmd"},
	{"bench", "docs", "e2e", "internal/testkit"},
}

// layerOf goes by the longest name that covers a package.
func layerOf(t *testing.T, pkg string) int {
	for name := pkg; ; name = path.Dir(name) {
		if layer := slices.IndexFunc(layers, func(names []string) bool { return slices.Contains(names, name) }); layer >= 0 {
			return layer
		}
		if !strings.Contains(name, "/") {
			t.Fatalf("%s is in no layer", pkg)
		}
	}
}

// list runs "go list", and returns its lines with the project's packages named from its root.
func list(t *testing.T, target string, args ...string) []string {
	command := exec.Command("go", append([]string{"list", "-e"}, args...)...)
	command.Env = append(command.Environ(), strings.Fields(target)...)
	output, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.NewReplacer("example.com/kindling/", "@", "example.com/kindling", "@.").Replace(strings.TrimSpace(string(output))), "\n")
}

const wasm = "GOOS=js GOARCH=wasm"

func TestImportsPointDownward(t *testing.T) {
	for _, target := range []string{"", wasm} {
		for _, line := range list(t, target, "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...") {
			names := strings.Fields(line)
			layer := layerOf(t, names[0][1:])
			for _, imported := range names[1:] {
				if imported[0] == '@' && layerOf(t, imported[1:]) > layer {
					t.Errorf("%s imports %s, which is above it", names[0][1:], imported[1:])
				}
			}
		}
	}
}

func TestTeachingAndEditingNameNoGameAndNoLanguage(t *testing.T) {
	neutral := strings.Fields("./internal/learn ./internal/learn/audit ./internal/learn/lang ./internal/learn/vary ./internal/page/author ./internal/page/coding ./internal/page/editor ./internal/pack/...")
	for _, line := range list(t, "", append([]string{"-f", `{{.ImportPath}} {{join .Imports " "}}`}, neutral...)...) {
		names := strings.Fields(line)
		for _, imported := range names[1:] {
			if strings.HasPrefix(imported, "@games/") || strings.HasPrefix(imported, "@internal/learn/lang/") {
				t.Errorf("%s imports %s; ask package games or languages instead", names[0][1:], imported[1:])
			}
		}
	}
}

func TestThePageLinksNothingHeavy(t *testing.T) {
	linked := list(t, wasm, "-deps", "./internal/page/app/wasm", "./internal/grade/report") // Marking a class needs the reports.
	for _, heavy := range []string{"net/http", "regexp", "os/exec", "text/template", "image/png", "@internal/draw/font", "@course", "github.com/dop251/goja"} {
		if slices.Contains(linked, heavy) {
			t.Errorf("the page links %s", heavy)
		}
	}
}
