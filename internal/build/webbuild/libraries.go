package webbuild

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// NPMFiles are the files that say which libraries npm installs.
var NPMFiles = []string{"package.json", "package-lock.json", ".npmrc"}

var errNoNPM = errors.New(`building the page needs npm, and there is no npm command on PATH.
Install Node.js, which includes it (https://nodejs.org, or "apt install npm"), or use a release of Kindling, which has the page ready built`)

// InstallLibraries fills dir/node_modules with what the lock file in source pins, less the tools. None of their scripts runs.
func InstallLibraries(dir string, source fs.FS) error {
	for _, name := range NPMFiles {
		content, err := fs.ReadFile(source, name)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o644); err != nil {
			return err
		}
	}
	command := exec.Command("npm", "ci", "--omit=dev", "--ignore-scripts", "--prefer-offline", "--no-update-notifier")
	command.Dir = dir
	output, err := command.CombinedOutput()
	if errors.Is(err, exec.ErrNotFound) {
		return errNoNPM
	}
	if err != nil {
		return fmt.Errorf("npm could not fetch the page's libraries, which needs the network once: %w\n%s", err, strings.TrimSpace(string(output)))
	}
	return nil
}

// Library is other people's code that a page carries.
type Library struct {
	Name    string `json:"name"`
	Version string `json:"version"`
	Licence string `json:"license"`  // its short name, if that is known
	Home    string `json:"homepage"` // where its source is, if that is known
	Notice  string `json:"notice"`   // its licence file, if it has one
}

// Libraries describes the npm packages that the files belong to.
func (p Project) Libraries(files []string) ([]Library, error) {
	var libraries []Library
	for _, name := range packagesOf(files) {
		dir := filepath.Join(p.NodeModules, name)
		manifest, err := os.ReadFile(filepath.Join(dir, "package.json"))
		if err != nil {
			return nil, err
		}
		library := Library{Notice: noticeIn(dir)}
		if err := json.Unmarshal(manifest, &library); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		libraries = append(libraries, library)
	}
	return libraries, nil
}

func packagesOf(files []string) []string {
	var names []string
	for _, file := range files {
		_, inside, found := strings.Cut(file, "node_modules/")
		if !found {
			continue
		}
		folders := strings.Split(inside, "/")
		name := folders[0]
		if strings.HasPrefix(name, "@") {
			name += "/" + folders[1]
		}
		names = append(names, name)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// GoLibraries describes Go itself, and the outside modules that go into a WebAssembly program.
func GoLibraries(dir, pkg string, settings ...string) ([]Library, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}\n{{end}}{{end}}"
	modules, listErr := runGo(dir, append(settings, "GOOS=js", "GOARCH=wasm"), "list", "-buildvcs=false", "-deps", "-f", format, pkg)
	root, rootErr := runGo(dir, settings, "env", "GOROOT")
	libraries := []Library{{Name: "Go", Licence: "BSD-3-Clause", Home: "https://go.dev", Notice: noticeIn(strings.TrimSpace(root))}}
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(modules))) {
		fields := strings.SplitN(strings.TrimSpace(line), " ", 3)
		if len(fields) == 3 {
			libraries = append(libraries, Library{Name: fields[0], Version: fields[1], Notice: noticeIn(fields[2])})
		}
	}
	return libraries, errors.Join(listErr, rootErr)
}

func noticeIn(dir string) string {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if strings.HasPrefix(strings.ToUpper(entry.Name()), "LICEN") {
			notice, _ := os.ReadFile(filepath.Join(dir, entry.Name()))
			return string(notice)
		}
	}
	return ""
}
