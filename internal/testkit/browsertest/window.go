package browsertest

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"
)

// Window is what a test can do in Chromium, Firefox and WebKit alike. A Tab is one.
type Window interface {
	// Go loads a page afresh, and waits for kindlingReady if it has one.
	Go(url string)
	// JSON evaluates a script, awaits its value, and returns that as JSON.
	JSON(script string) string
	// Wait waits until an expression is truthy.
	Wait(expression string)
	// Press presses and releases real keys: characters, or names such as "Enter" and "ArrowUp".
	Press(keys ...string)
	// Click clicks, with the mouse, the middle of the first visible element that matches.
	Click(selector string)
}

// InEachBrowser runs a subtest in a new window of each of the three engines.
func InEachBrowser(t *testing.T, test func(*testing.T, Window)) {
	t.Run("Chromium", func(t *testing.T) { test(t, NewTab(t)) })
	t.Run("Firefox", func(t *testing.T) { test(t, Firefox(t)) })
	t.Run("WebKit", func(t *testing.T) { test(t, WebKit(t)) })
}

type object = map[string]any

// driver is one of the two standard protocols for driving a browser.
type driver interface {
	navigate(url string)
	// evaluate awaits an expression whose value is a string.
	evaluate(expression string) string
	// perform takes a source of input, in the form that both protocols share.
	perform(source object)
}

// driven makes a Window of a driver.
type driven struct {
	driver
	t testing.TB
}

func (w driven) Go(url string) {
	w.t.Helper()
	w.navigate("about:blank")
	w.navigate(url)
	w.JSON("globalThis.kindlingReady")
}

func (w driven) JSON(script string) string {
	w.t.Helper()
	text := w.evaluate(fmt.Sprintf("(async () => JSON.stringify(await (0, eval)(%s)) ?? 'null')().catch((error) => '!' + error)", Quote(script)))
	if !json.Valid([]byte(text)) {
		w.t.Fatalf("%.200s: %s", script, text)
	}
	return text
}

func (w driven) Wait(expression string) {
	w.t.Helper()
	for end := time.Now().Add(patience); w.JSON("!!("+expression+")") != "true"; time.Sleep(50 * time.Millisecond) {
		if time.Now().After(end) {
			w.t.Fatalf("never true: %s\nthe page says: %.1500s", expression, w.JSON("document.body.innerText"))
		}
	}
}

// specialKeys are the standard's characters for keys that type none.
var specialKeys = map[string]string{
	"Backspace": "\ue003", "Tab": "\ue004", "Enter": "\ue006", "Escape": "\ue00c", "Space": " ", "End": "\ue010", "Home": "\ue011",
	"ArrowLeft": "\ue012", "ArrowUp": "\ue013", "ArrowRight": "\ue014", "ArrowDown": "\ue015", "Delete": "\ue017",
}

func (w driven) Press(keys ...string) {
	w.t.Helper()
	var actions []object
	for _, key := range keys {
		if code, named := specialKeys[key]; named {
			key = code
		}
		actions = append(actions, object{"type": "keyDown", "value": key}, object{"type": "keyUp", "value": key})
	}
	w.perform(object{"type": "key", "id": "keyboard", "actions": actions})
}

func (w driven) Click(selector string) {
	w.t.Helper()
	w.Wait(visible(selector))
	var at [2]int
	_ = json.Unmarshal([]byte(w.JSON(`{
		const element = `+visible(selector)+`;
		element.scrollIntoView({block: "nearest"});
		const {x, y, width, height} = element.getBoundingClientRect();
		[Math.round(x + width / 2), Math.round(y + height / 2)]
	}`)), &at) // They are two whole numbers.
	w.perform(object{"type": "pointer", "id": "mouse", "parameters": object{"pointerType": "mouse"}, "actions": []object{
		{"type": "pointerMove", "x": at[0], "y": at[1]}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0},
	}})
}
