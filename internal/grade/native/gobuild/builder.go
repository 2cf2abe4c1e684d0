// Package gobuild compiles learners' Go against a pristine library.
//
// The go command builds only the library and the standard packages, so nothing
// of a learner's reaches a build cache or is read as a go.mod. A learner's files
// go to the compiler and the linker alone, which run confined.
package gobuild

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"example.com/kindling/internal/build/scaffold"
)

const library = "example.com/kindling/"

// Environment makes a Go program use one processor, and the same random numbers in every run.
var Environment = []string{"GOMAXPROCS=1", "GODEBUG=randautoseed=0"}

//go:embed play.go.txt
var playStub []byte

// SetupError is a fault of the machine, and none of a learner's.
type SetupError struct{ error }

// Builder compiles submissions, any number at once.
type Builder struct {
	// Repeatable says that a program ranges over a map in the same order in every run.
	Repeatable bool

	module  string
	command string // go
	env     []string
	tools   string
	read    []string
	overlay []string // the option that replaces a file of the runtime

	lock     sync.Mutex
	known    map[string]bool // the packages that a learner may import
	compiled map[string]string
}

// New returns a builder for the starter of the kind named, which keeps its files below root.
// The compiler may read the paths given, besides its own.
func New(ctx context.Context, kind, root string, read []string) (*Builder, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return nil, errors.New("grading Go programs needs Go, and there is no go command on PATH; get it from https://go.dev/dl")
	}
	b := &Builder{module: filepath.Join(root, "pristine"), command: "go", known: map[string]bool{}, compiled: map[string]string{}}
	b.env = append(os.Environ(), "GOWORK=off", "GOFLAGS=-mod=mod", "CGO_ENABLED=0", "GOOS=", "GOARCH=")
	if err := cmp.Or(scaffold.Write(kind, b.module), b.stubPlay()); err != nil {
		return nil, fmt.Errorf("cannot write the library to a scratch folder: %w", err)
	}
	settings, err := b.runGo(ctx, "env", "GOTOOLDIR", "GOCACHE", "GOROOT")
	if err != nil {
		return nil, err
	}
	tools, rest, _ := strings.Cut(settings, "\n")
	cache, goRoot, _ := strings.Cut(rest, "\n")
	goRoot = b.linkToolchain(goRoot, root)
	b.tools = tools
	b.Repeatable = b.fixChance(ctx, goRoot)
	if !isWritable(cache) {
		cache = filepath.Join(root, "cache")
		b.env = append(b.env, "GOCACHE="+cache)
	}
	b.read = append([]string{b.tools, cache}, read...)
	packages, err := b.runGo(ctx, "list", "-e", "-find", "std", library+"...")
	for name := range strings.FieldsSeq(packages) {
		b.known[name] = !strings.Contains("/"+name+"/", "/internal/") && !strings.HasPrefix(name, "vendor/")
	}
	return b, err
}

// stubPlay takes the web server out of the library. It would double the time to link.
func (b *Builder) stubPlay() error {
	dir := filepath.Join(b.module, scaffold.LibraryDir, "play")
	return cmp.Or(os.RemoveAll(dir), os.Mkdir(dir, 0o700), os.WriteFile(filepath.Join(dir, "play.go"), playStub, 0o600))
}

func isWritable(dir string) bool {
	if !filepath.IsAbs(dir) || os.MkdirAll(dir, 0o777) != nil {
		return false
	}
	file, err := os.CreateTemp(dir, "")
	return err == nil && errors.Join(file.Close(), os.Remove(file.Name())) == nil
}

func (b *Builder) runGo(ctx context.Context, args ...string) (string, error) {
	var complaints strings.Builder
	command := exec.CommandContext(ctx, b.command, args...)
	command.Dir, command.Env, command.Stderr = b.module, b.env, &complaints
	output, err := command.Output()
	if err != nil {
		err = SetupError{fmt.Errorf("cannot build the library: go %s: %w\n%s", args[0], err, strings.TrimSpace(complaints.String()))}
	}
	return strings.TrimSpace(string(output)), cmp.Or(context.Cause(ctx), err)
}

// importConfig builds the packages given, once, and says where they and all that they need are.
func (b *Builder) importConfig(ctx context.Context, imports []string) ([]byte, error) {
	b.lock.Lock()
	defer b.lock.Unlock()
	var missing []string
	for _, name := range append(imports, "runtime") {
		if _, done := b.compiled[name]; !done {
			missing = append(missing, name)
		}
	}
	if len(missing) > 0 {
		// With -trimpath, the cache serves a later run from another scratch folder.
		list, err := b.runGo(ctx, slices.Concat([]string{"list", "-export", "-deps", "-trimpath", "-f", "{{.ImportPath}}={{.Export}}"}, b.overlay, missing)...)
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(list) {
			name, file, _ := strings.Cut(strings.TrimSpace(line), "=")
			b.compiled[name] = file
		}
	}
	var config []byte
	for name, file := range b.compiled {
		if file != "" {
			config = fmt.Appendf(config, "packagefile %s=%s\n", name, file)
		}
	}
	return config, nil
}
