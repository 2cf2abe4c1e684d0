package play

import (
	"syscall/js"

	"example.com/kindling/internal/driver"
)

// connect joins the page that this program was exported into. The page offers
// kindlingConnect, which takes a function to send lines to and returns one to give views to.
func connect(messages chan<- message) {
	var receive js.Value
	page := driver.NewTab(func(view []byte) {
		array := js.Global().Get("Uint8Array").New(len(view))
		js.CopyBytesToJS(array, view)
		receive.Invoke(array)
	})
	receive = js.Global().Call("kindlingConnect", js.FuncOf(func(_ js.Value, args []js.Value) any {
		messages <- message{page, args[0].String()}
		return nil
	}))
	messages <- message{page, "open"}
}

// openShelf leaves it to the page to recall what was kept, and to store it from each view.
func openShelf(chan<- message) (store func(kept string)) { return func(string) {} }

// sourceLine has no files to read in a page.
func sourceLine(string, int) string { return "" }

func report(text string) { js.Global().Get("console").Call("error", text) }
