//go:build js && wasm

package main

import "syscall/js"

// readDisk is a marking.Disk. web/workers/class.js has the files.
func readDisk(number int, into []byte, offset int64) int {
	return js.CopyBytesToGo(into, js.Global().Call("kindlingDisk", number, offset))
}
