//go:build js && wasm

package main

import (
	"bytes"
	"encoding/json"
	"slices"
	"unsafe"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/runner"
)

// A learner's worker reaches Go through these exports and not through syscall/js, which is
// slower and relies on objects that the program can redefine. Each of those that do the
// work takes the length of the text in the mailbox, and returns the length of its reply there.

var (
	host    runner.Host
	mailbox []byte
)

// Only web/run/mailbox.js calls them, which the linter cannot see.
var _ = []any{hostMailbox, hostBegin, hostServe, hostTake, hostCall, stageServe, stageView}

// hostMailbox makes room for size bytes, and returns where they are.
//
//go:wasmexport hostMailbox
func hostMailbox(size int32) unsafe.Pointer {
	mailbox = slices.Grow(mailbox[:0], int(size)+1)
	return unsafe.Pointer(unsafe.SliceData(mailbox))
}

// hostBegin takes a learn.Stage, and replies only if that is at fault.
//
//go:wasmexport hostBegin
func hostBegin(length int32) int32 {
	var stage learn.Stage
	err := json.Unmarshal(mailbox[:length], &stage)
	if err == nil {
		err = host.Begin(stage)
	}
	if err != nil {
		return send(err.Error())
	}
	return 0
}

//go:wasmexport hostServe
func hostServe(length int32) int32 { return send(host.Serve(string(mailbox[:length]))) }

//go:wasmexport hostTake
func hostTake(int32) int32 { return send(host.Take()) }

// hostCall takes the name of a function of the page, a space and its arguments.
//
//go:wasmexport hostCall
func hostCall(length int32) int32 {
	name, args, _ := bytes.Cut(mailbox[:length], []byte(" "))
	result, err := page.Table.Call(string(name), args)
	if err != nil {
		return send(game.JSON(map[string]any{"error": err.Error()}))
	}
	return send(game.JSON(map[string]any{"reply": result}))
}

//go:wasmexport stageServe
func stageServe(length int32) int32 { return send(page.Stage().Serve(string(mailbox[:length]))) }

//go:wasmexport stageView
func stageView(int32) int32 { return send(page.Stage().TakeView()) }

func send[T string | []byte](text T) int32 {
	mailbox = append(mailbox[:0], text...)
	return int32(len(text))
}
