//go:build js && wasm

package main

import (
	"slices"
	"unsafe"

	"example.com/kindling/internal/learn/runner"
)

// A learner's program reaches Go through these two exports and not through
// syscall/js, which is slower and relies on objects that the program can redefine.

var (
	learner runner.Runner
	mailbox []byte // holds the text of a request, and then that of its reply
)

// Only JavaScript calls them, which the linter cannot see.
var _, _ = learnerMailbox, learnerExchange

// learnerMailbox makes room for size bytes, and returns where they are.
//
//go:wasmexport learnerMailbox
func learnerMailbox(size int32) unsafe.Pointer {
	mailbox = slices.Grow(mailbox[:0], int(size)+1)
	return unsafe.Pointer(unsafe.SliceData(mailbox))
}

// learnerExchange serves a request, and returns the length of the reply.
//
//go:wasmexport learnerExchange
func learnerExchange(request, line, length int32) int32 {
	reply := learner.Exchange(int(request), int(line), string(mailbox[:length]))
	mailbox = append(mailbox[:0], reply...)
	return int32(len(reply))
}
