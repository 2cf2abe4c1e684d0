package gobuild

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"go/build"
	"go/token"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"example.com/kindling/internal/grade/native/sandbox"
	"example.com/kindling/internal/grade/submission"
)

// toolLimits are some hundred times what a lab takes.
var toolLimits = sandbox.Limits{Time: 30 * time.Second, Memory: 1 << 30}

var mainFunction = regexp.MustCompile(`(?m)^\s*func main\s*\(`)

// Build compiles a submission, with some files of the grader's own, and returns
// the name of the program in dir. An error is the learner's unless it is a SetupError.
func (b *Builder) Build(ctx context.Context, s submission.Submission, dir string, ours map[string][]byte) (string, error) {
	files, err := sources(s)
	if err != nil {
		return "", err
	}
	if ours != nil && !slices.ContainsFunc(slices.Collect(maps.Values(files)), mainFunction.Match) {
		files["~main.go"] = []byte("package main\n\nfunc main() {}\n") // As "go test" needs none, neither do our files.
	}
	maps.Copy(files, ours)
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o600); err != nil {
			return "", SetupError{err}
		}
	}
	settings := build.Default
	settings.CgoEnabled, settings.GOOS, settings.GOARCH = false, runtime.GOOS, runtime.GOARCH
	pkg, err := settings.ImportDir(dir, 0)
	if err != nil {
		return "", fmt.Errorf("the program does not compile:\n%s", strings.NewReplacer(dir+string(filepath.Separator), "", " in "+dir, "").Replace(err.Error()))
	} else if pkg.Name != "main" {
		return "", fmt.Errorf("the files are in package %.40s, but must be in package main", pkg.Name)
	}
	for _, name := range pkg.Imports {
		// The grader's own files may import what learners cannot.
		theirs := slices.ContainsFunc(pkg.ImportPos[name], func(at token.Position) bool { return ours[filepath.Base(at.Filename)] == nil })
		if theirs && !b.known[name] {
			return "", fmt.Errorf("the program imports %.80q, but is graded as one folder with only the standard library and Kindling's", name)
		}
	}
	imports, err := b.importConfig(ctx, pkg.Imports)
	if err != nil {
		return "", err
	}
	if err := errors.Join(os.WriteFile(filepath.Join(dir, ".imports"), imports, 0o600), writeEmbeds(dir, pkg.EmbedPatterns, files)); err != nil {
		return "", SetupError{err}
	}
	const program = "_program.exe" // No source begins with an underscore, and Windows needs the ending.
	compile := []string{"-p", "main", "-complete", "-dwarf=false", "-nolocalimports", "-trimpath", dir, "-importcfg", ".imports", "-embedcfg", ".embeds", "-pack", "-o", ".archive", "--"}
	// Ours go last, so that the learner's init functions run first.
	theirs := slices.DeleteFunc(pkg.GoFiles, func(name string) bool { return ours[name] != nil })
	if err := b.tool(ctx, dir, "compile", slices.Concat(compile, theirs, slices.Sorted(maps.Keys(ours)))...); err != nil {
		return "", err
	}
	return program, b.tool(ctx, dir, "link", "-s", "-w", "-buildmode=exe", "-importcfg", ".imports", "-o", program, ".archive")
}

// sources returns the files that may matter. Tests, go.mod and other languages do not.
func sources(s submission.Submission) (map[string][]byte, error) {
	if err := s.CheckSize(); err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, file := range s.Files {
		name, read := file.PlainName(), file.Read
		if len(s.Files) == 1 { // A course site may have renamed it to anything.
			name = strings.NewReplacer("_", "-", ".", "-").Replace(strings.TrimSuffix(name, ".go")) + ".go"
		} else if strings.HasSuffix(name, "_test.go") || strings.HasPrefix(file.Name, "_") {
			continue
		}
		if strings.EqualFold(path.Ext(name), ".go") {
			name, read = name[:len(name)-len(".go")]+".go", file.Text
			// The plain name must not be one that Go leaves out, or another file's.
			for _, taken := files[name]; taken || name[0] == '_'; _, taken = files[name] {
				name = "x" + name
			}
		}
		data, err := read(submission.MostBytes)
		if err != nil && path.Ext(name) == ".go" {
			return nil, err
		} else if err == nil {
			files[name] = data
		}
	}
	return files, nil
}

// writeEmbeds tells the compiler which of the learner's own files each //go:embed means.
func writeEmbeds(dir string, patterns []string, files map[string][]byte) error {
	config := struct {
		Patterns map[string][]string
		Files    map[string]string
	}{map[string][]string{}, map[string]string{}}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		config.Files[name] = filepath.Join(dir, name)
		for _, pattern := range patterns {
			if matched, _ := path.Match(pattern, name); matched {
				config.Patterns[pattern] = append(config.Patterns[pattern], name)
			}
		}
	}
	text, _ := json.Marshal(config) // Strings always encode.
	return os.WriteFile(filepath.Join(dir, ".embeds"), text, 0o600)
}

func (b *Builder) tool(ctx context.Context, dir, name string, args ...string) error {
	tool, err := exec.LookPath(filepath.Join(b.tools, name))
	if err != nil {
		return SetupError{err}
	}
	output, err := sandbox.Run(ctx, sandbox.Command{
		Args: append([]string{tool}, args...), Dir: dir, Read: b.read, Limits: toolLimits, Trusted: true,
		Env: append(sandbox.Environment(dir), "GOMAXPROCS=1"),
	})
	if _, refused := errors.AsType[*exec.ExitError](err); refused {
		return fmt.Errorf("the program does not compile:\n%s", strings.TrimSpace(output))
	} else if errors.Is(err, sandbox.ErrStart) {
		return SetupError{err}
	} else if err != nil {
		return fmt.Errorf("the compiler was stopped: %w", err)
	}
	return nil
}
