// Package webbuild has the steps that turn Go and JavaScript into parts of a self-contained page.
package webbuild

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Wasm compiles a main package, named as the go command in dir would name it, to WebAssembly.
// The extra settings, such as "GOWORK=off", are added to the environment.
func Wasm(dir, pkg string, settings ...string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "kindling-wasm-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	output := filepath.Join(scratch, "main.wasm")
	settings = append(settings, "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	if _, err := runGo(dir, settings, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", output, pkg); err != nil {
		return nil, err
	}
	wasm, err := os.ReadFile(output)
	if err != nil {
		return nil, err
	}
	return joinData(wasm), nil
}

// Folder returns the folder of a package that the main package in dir imports,
// directly or not, or "" if it does not.
func Folder(dir, imported string) (string, error) {
	const notMain = "(not main)"
	format := fmt.Sprintf(`{{if eq .ImportPath %q}}{{.Dir}}{{end}}{{if and (not .DepOnly) (ne .Name "main")}}%s{{end}}`, imported, notMain)
	output, err := runGo(dir, []string{"GOOS=js", "GOARCH=wasm"}, "list", "-buildvcs=false", "-deps", "-f", format, ".")
	if strings.Contains(output, notMain) {
		return "", errors.New("it is not a program: its files must say package main")
	}
	return strings.TrimSpace(output), err
}

// Runtime returns the script that defines the class Go, from the toolchain that builds in dir.
func Runtime(dir string) (string, error) {
	root, err := runGo(dir, nil, "env", "GOROOT")
	if err != nil {
		return "", err
	}
	return Bundle(filepath.Join(strings.TrimSpace(root), "lib", "wasm", "wasm_exec.js"))
}

func runGo(dir string, settings []string, args ...string) (string, error) {
	var complaints strings.Builder
	command := exec.Command("go", args...)
	command.Dir, command.Env, command.Stderr = dir, append(os.Environ(), settings...), &complaints
	output, err := command.Output()
	if errors.Is(err, exec.ErrNotFound) {
		return "", errors.New("building a page needs Go, and there is no go command on PATH")
	}
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, strings.TrimSpace(complaints.String()))
	}
	return string(output), nil
}
