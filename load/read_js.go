package load

import (
	"io/fs"
	"path"
	"strings"
	"syscall/js"
)

// read takes a file from kindlingFiles, a Map in the page that this program was exported into.
func read(name string) ([]byte, error) {
	array := js.Global().Get("kindlingFiles").Call("get", path.Clean(strings.ReplaceAll(name, `\`, "/")))
	if array.IsUndefined() {
		return nil, fs.ErrNotExist
	}
	file := make([]byte, array.Length())
	js.CopyBytesToGo(file, array)
	return file, nil
}
