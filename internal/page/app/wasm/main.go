//go:build js && wasm

// Wasm is the program inside index.html. It gives JavaScript one function, kindlingGo.
package main

import (
	"encoding/json"
	"syscall/js"
	"time"

	"example.com/kindling/internal/draw/frame"
	"example.com/kindling/internal/page/app"
	"example.com/kindling/internal/page/store"
	"example.com/kindling/picture"
)

var page *app.App

func main() {
	page = app.New(uint64(time.Now().UnixNano()))
	shared := store.New(store.Browser("localStorage"))
	shared.OnTrouble, shared.OnWork = sender("savetrouble"), sender("worksaved")
	page.UseStorage(shared, store.New(store.Browser("sessionStorage")))
	page.UseDisk(readDisk)
	js.Global().Set("kindlingGo", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return reply(page.Call(args[0].String(), []byte(args[1].String())))
	}))
	select {}
}

// sender returns a function that sends an event to the page.
func sender(event string) func() {
	return func() { js.Global().Call("dispatchEvent", js.Global().Get("Event").New(event)) }
}

// reply turns a result into an Error, the Uint8Array of a frame, or a string of JSON.
func reply(result any, err error) any {
	if image, ok := result.(picture.Image); ok && err == nil {
		return pack(image)
	}
	var text []byte
	if err == nil {
		text, err = json.Marshal(result)
	}
	if err != nil {
		return js.Global().Get("Error").New(err.Error())
	}
	return string(text)
}

// One array carries every frame, so that drawing makes no garbage in the page.
var (
	encoder    frame.Encoder
	frameArray js.Value
	frameRoom  int
)

func pack(image picture.Image) js.Value {
	bytes := encoder.Encode(image)
	if len(bytes) > frameRoom {
		frameRoom = 2 * len(bytes)
		frameArray = js.Global().Get("Uint8Array").New(frameRoom)
	}
	js.CopyBytesToJS(frameArray, bytes)
	return frameArray
}
