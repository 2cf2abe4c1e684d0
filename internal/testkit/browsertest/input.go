package browsertest

import (
	"strings"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// Keys are named as in KeyboardEvent.key, after any modifiers: "ArrowUp", "d", " ", "Control+z".

var (
	keyCodes = map[string]int64{
		"Backspace": 8, "Tab": 9, "Enter": 13, "Escape": 27, " ": 32, "PageUp": 33, "PageDown": 34, "End": 35, "Home": 36,
		"ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40, "Delete": 46, "F12": 123,
	}
	modifiers = map[string]int64{"Alt": 1, "Control": 2, "Meta": 4, "Shift": 8}
)

// KeyEvent returns the event for pressing a key on a US keyboard. Change it and pass it to Send for another.
func KeyEvent(name string) input.DispatchKeyEventParams {
	parts := strings.Split(name, "+")
	key := parts[len(parts)-1]
	event := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: key, Code: key, WindowsVirtualKeyCode: keyCodes[key]}
	for _, modifier := range parts[:len(parts)-1] {
		event.Modifiers |= modifiers[modifier]
	}
	switch upper := strings.ToUpper(key); {
	case key == "Enter":
		event.Text = "\r"
	case key == " ":
		event.Code, event.Text = "Space", key
	case len(key) == 1 && key >= "0" && key <= "9":
		event.Code, event.Text, event.WindowsVirtualKeyCode = "Digit"+key, key, int64(key[0])
	case len(key) == 1:
		event.Code, event.Text, event.WindowsVirtualKeyCode = "Key"+upper, key, int64(upper[0])
	}
	if event.Modifiers&^modifiers["Shift"] != 0 {
		event.Text = ""
	}
	return event
}

// Send dispatches one key event.
func (tab *Tab) Send(event input.DispatchKeyEventParams) { Call(tab, input.DispatchKeyEvent, event) }

// Down presses a key and holds it.
func (tab *Tab) Down(key string) { tab.Send(KeyEvent(key)) }

// Repeat sends the system's repeat of a held key.
func (tab *Tab) Repeat(key string) {
	event := KeyEvent(key)
	event.AutoRepeat = new(true)
	tab.Send(event)
}

// Up releases a key.
func (tab *Tab) Up(key string) {
	event := KeyEvent(key)
	event.Type, event.Text = input.DispatchKeyEventTypeKeyUp, ""
	tab.Send(event)
}

// Press presses and releases each key in turn.
func (tab *Tab) Press(keys ...string) {
	for _, key := range keys {
		tab.Down(key)
		tab.Up(key)
	}
}

// Type enters text into the focused field.
func (tab *Tab) Type(text string) { Call(tab, input.InsertText, input.InsertTextParams{Text: text}) }

// Point is a place in the window, in CSS pixels.
type Point struct{ X, Y float64 }

// Centre waits for a visible element that matches and stands still, scrolls to it, and returns its centre.
func (tab *Tab) Centre(selector string) Point {
	tab.t.Helper()
	tab.Wait(visible(selector))
	return Eval[Point](tab, `(async (find) => {
		for (let last, at; ; last = at) {
			const element = find();
			element?.scrollIntoView({block: "nearest", behavior: "instant"});
			const box = element?.getBoundingClientRect();
			at = box && {x: box.x + box.width / 2, y: box.y + box.height / 2};
			if (at && at.x === last?.x && at.y === last?.y) return at;
			await new Promise(requestAnimationFrame);
		}
	})(() => `+visible(selector)+`)`)
}

// Click clicks an element with the mouse.
func (tab *Tab) Click(selector string) {
	tab.t.Helper()
	tab.ClickWhile(selector, lagTheTest)
}

// DoubleClick clicks twice where an element is, whatever the first click puts there.
func (tab *Tab) DoubleClick(selector string) {
	tab.t.Helper()
	at := tab.Centre(selector)
	for count := 1; count <= 2; count++ {
		tab.Do(chromedp.MouseClickXY(at.X, at.Y, chromedp.ClickCount(count)))
	}
}

// ClickWhile is Click, with something done while the button is down.
func (tab *Tab) ClickWhile(selector string, meanwhile func()) {
	tab.t.Helper()
	at := tab.Centre(selector)
	tab.mouse(input.DispatchMouseEventTypeMousePressed, at)
	meanwhile()
	tab.mouse(input.DispatchMouseEventTypeMouseReleased, at)
}

func (tab *Tab) mouse(kind input.DispatchMouseEventType, p Point) {
	tab.Do(chromedp.MouseEvent(kind, p.X, p.Y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
}

// betweenTaps is longer than the time within which Chromium takes two taps for a double one.
const betweenTaps = 500 * time.Millisecond

// Tap touches an element with a finger. However quick the machine is, that is never the second half of a double tap.
func (tab *Tab) Tap(selector string) {
	tab.t.Helper()
	tab.tap(selector, 1)
}

// DoubleTap taps twice where an element is.
func (tab *Tab) DoubleTap(selector string) {
	tab.t.Helper()
	tab.tap(selector, 2)
}

func (tab *Tab) tap(selector string, times int) {
	tab.t.Helper()
	time.Sleep(betweenTaps - time.Since(tab.lifted))
	at := tab.Centre(selector)
	for range times {
		tab.Touch(at)
		tab.Lift()
	}
}

// Touch puts a finger down on the first point and moves it through the others.
func (tab *Tab) Touch(path ...Point) {
	kind := input.DispatchTouchEventTypeTouchStart
	for _, p := range path {
		Call(tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{{X: p.X, Y: p.Y}}})
		kind = input.DispatchTouchEventTypeTouchMove
	}
}

// Lift lifts the finger.
func (tab *Tab) Lift() {
	Call(tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}})
	tab.lifted = time.Now()
}

// Drag presses the mouse button on the first point, moves through the others, and lets go.
func (tab *Tab) Drag(path ...Point) {
	tab.mouse(input.DispatchMouseEventTypeMousePressed, path[0])
	for _, p := range path[1:] {
		tab.mouse(input.DispatchMouseEventTypeMouseMoved, p)
	}
	tab.mouse(input.DispatchMouseEventTypeMouseReleased, path[len(path)-1])
}
