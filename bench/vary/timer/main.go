//go:build js && wasm

// Timer gives a page one function, timeWorlds, which reads an exercise, makes all its worlds, and returns the milliseconds
// that took, or else why it could not.
package main

import (
	"syscall/js"
	"time"

	"example.com/kindling/internal/learn"
)

func main() {
	js.Global().Set("timeWorlds", js.FuncOf(func(_ js.Value, args []js.Value) any {
		began := time.Now()
		e, err := learn.Parse([]byte(args[0].String()))
		if err != nil {
			return err.Error()
		}
		suite := e.Suite(1)
		for i := range suite.Len() {
			suite.Case(i)
		}
		return time.Since(began).Seconds() * 1000
	}))
	select {}
}
