package webbuild

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// DecoderFile has the WebAssembly that web/zstd.js runs.
const DecoderFile = "zstddec/dist/zstddec.mjs"

// compressor is Zstandard's own. Those in Go save only half as much over gzip.
const compressor = `const zstd = require("@bokuweb/zstd-wasm"), chunks = [];
process.stdin.on("data", (chunk) => chunks.push(chunk));
process.stdin.on("end", () => zstd.init().then(() => process.stdout.write(zstd.compress(Buffer.concat(chunks), 19))));`

// PackTight is Pack with Zstandard, which makes a Go program a quarter smaller.
// A browser cannot read that by itself, so the page must carry the Decoder.
func (p Project) PackTight(data []byte) (string, error) {
	var complaints strings.Builder
	command := exec.Command("node", "--input-type=commonjs", "--eval", compressor)
	command.Dir, command.Stdin, command.Stderr = filepath.Dir(p.NodeModules), bytes.NewReader(data), &complaints
	compressed, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("node could not compress the page: %w\n%s", err, strings.TrimSpace(complaints.String()))
	}
	return asText(compressed), nil
}

// Decoder takes the WebAssembly out of DecoderFile, whose own script makes a request, which the page forbids.
func (p Project) Decoder() ([]byte, error) {
	script, err := os.ReadFile(filepath.Join(p.NodeModules, DecoderFile))
	if err != nil {
		return nil, err
	}
	_, rest, _ := strings.Cut(string(script), `const wasm = "`)
	encoded, _, found := strings.Cut(rest, `"`)
	if !found {
		return nil, errors.New(DecoderFile + " no longer holds its WebAssembly as text")
	}
	return base64.StdEncoding.DecodeString(encoded)
}
