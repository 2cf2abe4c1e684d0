// Package play shows a [world.Program] in the browser.
//
//	func main() {
//		play.Run(world.Program[World]{Start: start, Draw: DrawWorld, OnTick: UpdateWorld})
//	}
//
// With "go run ." the program runs on your computer, so what it prints stays
// in the terminal, and a browser tab shows its pictures. "kindling export ."
// turns the same source into one page that runs by itself.
//
// Two environment variables are read. KINDLING_ADDR, such as 127.0.0.1:0,
// chooses the loopback address to serve the tab from. If KINDLING_NO_OPEN is
// not empty, the address is printed and no browser is opened.
package play

import (
	"errors"
	"math"
	"strconv"

	"example.com/kindling/picture"
	"example.com/kindling/world"
)

// Run shows a program and feeds it keys, mouse and ticks. It does not return:
// after the program stops or panics, the tab can still go back through its
// history or start it again. Ctrl+C in the terminal ends it.
func Run[W any](program world.Program[W]) {
	if rate := program.Rate; !(rate >= 0) || math.IsInf(rate, 0) {
		panic(errors.New("play.Run: Rate must be a number of ticks a second, but it is " + strconv.FormatFloat(rate, 'g', -1, 64)))
	}
	for _, key := range program.Buttons {
		if _, err := world.Script("press " + key).Events(); err != nil {
			panic(errors.New(`play.Run: each of Buttons must be one character or a key such as world.KeySpace, but one is ` + strconv.Quote(string(key))))
		}
	}
	messages := make(chan message, 256)
	store := func(string) {}
	if program.Keep.Save != nil {
		store = openShelf(messages)
	}
	connect(messages)
	serve(program, messages, store)
}

// Show shows one picture. Like [Run], it does not return.
func Show(img picture.Image) {
	Run(world.Program[picture.Image]{Start: img, Draw: func(img picture.Image) picture.Image { return img }})
}
