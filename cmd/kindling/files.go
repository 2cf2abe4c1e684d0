package main

import (
	"io"
	"os"

	"github.com/moby/sys/atomicwriter"

	"example.com/kindling/games/crystals/level"
)

// readFile returns a name for errors and the content of a file, or of standard input for "-".
func readFile(path string) (name string, data []byte, err error) {
	if path == "-" {
		data, err = io.ReadAll(os.Stdin)
		return "standard input", data, err
	}
	data, err = os.ReadFile(path)
	return path, data, err
}

// readPack reads a LEVELS argument.
func readPack(path string) (level.Pack, error) {
	name, data, err := readFile(path)
	if err != nil {
		return level.Pack{}, err
	}
	return level.Read(name, data)
}

// readLevel reads a LEVEL argument.
func readLevel(path string) (level.Level, error) {
	name, data, err := readFile(path)
	if err != nil {
		return level.Level{}, err
	}
	return level.ReadOne(name, data)
}

// writeFile writes a whole file or none of it, or standard output for "-".
func writeFile(path string, data []byte) error {
	if path == "-" {
		_, err := os.Stdout.Write(data)
		return err
	}
	return atomicwriter.WriteFile(path, data, 0o644)
}
