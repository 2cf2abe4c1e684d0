package gobuild

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
)

// Go has no option that fixes the order of a map. All its chance comes from one file of
// the runtime, though, so learners' programs are linked with a copy that has these changes.
var withoutChance = [][2]string{
	// The keys of the hash function.
	{"globalRand.state.Init(*seed)", "globalRand.state.Init([32]byte{})"},
	// Each map's seed and first entry, and math/rand/v2: SplitMix64 from 0, whichever thread asks.
	{"\nfunc rand() uint64 {\n", `
func rand() uint64 {
	fixedState += 0x9e3779b97f4a7c15
	x := fixedState
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

func unusedRand() uint64 {
`},
	// When threads start is up to the machine, so they must not draw from that sequence.
	{"mp.cheaprand = rand()", "mp.cheaprand = bootstrapRand()"},
}

// linkToolchain makes the builder use its toolchain through a link in dir, if it can, and returns the path to use.
// Go replaces no file below its module cache, which is where it keeps a toolchain that it has downloaded.
func (b *Builder) linkToolchain(goRoot, dir string) string {
	link := filepath.Join(dir, "toolchain")
	if os.Symlink(goRoot, link) != nil {
		return goRoot
	}
	b.command = filepath.Join(link, "bin", "go")
	b.env = append(b.env, "GOROOT="+link, "GOTOOLCHAIN=local")
	return link
}

// fixChance reports whether this toolchain's runtime can be changed so. A later release's may be written otherwise.
func (b *Builder) fixChance(ctx context.Context, goRoot string) bool {
	original := filepath.Join(goRoot, "src", "runtime", "rand.go")
	data, _ := os.ReadFile(original) // If it is missing, nothing matches.
	source := string(data)
	for _, change := range withoutChance {
		if strings.Count(source, change[0]) != 1 {
			return false
		}
		source = strings.Replace(source, change[0], change[1], 1)
	}
	changed, list := filepath.Join(b.module, "rand.go.txt"), filepath.Join(b.module, "overlay.json")
	overlay, _ := json.Marshal(map[string]any{"Replace": map[string]string{original: changed}}) // Strings always encode.
	if os.WriteFile(changed, []byte(source+"\nvar fixedState uint64\n"), 0o600) != nil || os.WriteFile(list, overlay, 0o600) != nil {
		return false
	}
	if _, err := b.runGo(ctx, "list", "-overlay", list, "runtime"); err != nil {
		return false
	}
	b.overlay = []string{"-overlay", list}
	return true
}
