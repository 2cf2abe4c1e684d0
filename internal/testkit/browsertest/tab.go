package browsertest

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// patience bounds each wait. It is long because a busy machine must not fail a test.
const patience = 90 * time.Second

// Tab is one browser tab. Its methods end the test if they fail.
type Tab struct {
	t testing.TB
	// Ctx lets a test call chromedp itself.
	Ctx context.Context

	lifted time.Time // when the finger last left the screen

	mu       sync.Mutex
	uncaught []string
}

// NewTab opens an empty 1280 by 800 tab in a clean profile, and closes it when the test ends.
func NewTab(t testing.TB) *Tab {
	t.Helper()
	return newTab(browser(t), t, chromedp.WithNewBrowserContext())
}

// Sibling opens another tab in the same profile, so that the two share storage.
func (tab *Tab) Sibling() *Tab { return newTab(tab.Ctx, tab.t) }

func newTab(parent context.Context, t testing.TB, options ...chromedp.ContextOption) *Tab {
	t.Helper()
	tab := &Tab{t: t}
	ctx, cancel := chromedp.NewContext(parent, append(options, chromedp.WithNewWindow(true), chromedp.WithListener(tab.listen))...)
	tab.Ctx = ctx
	t.Cleanup(func() {
		cancel()
		tab.mu.Lock()
		defer tab.mu.Unlock()
		for _, exception := range tab.uncaught {
			t.Errorf("uncaught in the page: %s", exception)
		}
	})
	tab.must(chromedp.Do(ctx, chromedp.EmulateViewport(1280, 800)))
	Call(tab, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	tab.lagThePage()
	return tab
}

func (tab *Tab) listen(event any) {
	if _, asks := event.(*page.EventJavascriptDialogOpening); asks { // as before leaving a page; the answer is yes
		go func() {
			_, _ = chromedp.Call(tab.Ctx, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: true})
		}()
	}
	if thrown, ok := event.(*runtime.EventExceptionThrown); ok {
		text := thrown.ExceptionDetails.Text
		if thrown.ExceptionDetails.Exception != nil {
			text += " " + thrown.ExceptionDetails.Exception.Description
		}
		tab.mu.Lock()
		defer tab.mu.Unlock()
		tab.uncaught = append(tab.uncaught, text)
	}
}

func (tab *Tab) must(err error) {
	tab.t.Helper()
	if err != nil {
		tab.t.Fatal(err)
	}
}

// Do runs chromedp actions.
func (tab *Tab) Do(steps ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	ctx, cancel := context.WithTimeout(tab.Ctx, patience)
	defer cancel()
	tab.must(chromedp.Do(ctx, steps...))
}

// Call sends one DevTools command.
func Call[P, R any](tab *Tab, command cdp.Command[P, R], params P) R {
	tab.t.Helper()
	ctx, cancel := context.WithTimeout(tab.Ctx, patience)
	defer cancel()
	result, err := chromedp.Call(ctx, command, params)
	tab.must(err)
	return result
}

// BeforeLoad runs a script at the start of each later page.
func (tab *Tab) BeforeLoad(script string) {
	Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// Phone makes the tab a touch screen 375 pixels wide, with a pixel ratio of 3.
func (tab *Tab) Phone() {
	tab.Do(chromedp.EmulateViewport(375, 667, chromedp.EmulateScale(3), chromedp.EmulateMobile, chromedp.EmulateTouch))
}

// Prefer sets a media feature, such as "prefers-color-scheme" to "dark".
func (tab *Tab) Prefer(feature, value string) {
	Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: feature, Value: value}}})
}

// JSON evaluates a script, awaits its value, and returns that as JSON.
func (tab *Tab) JSON(script string) string {
	tab.t.Helper()
	lagTheTest()
	ctx, cancel := context.WithTimeout(tab.Ctx, 5*patience)
	defer cancel()
	text, err := chromedp.Run(ctx, chromedp.Evaluate[string](
		fmt.Sprintf("Promise.resolve((0, eval)(%s)).then(v => JSON.stringify(v) ?? 'null')", Quote(script)), chromedp.EvalAwaitPromise))
	if err != nil {
		tab.t.Fatalf("%.200s: %v", script, err)
	}
	return text
}

// Run evaluates a script and awaits its value.
func (tab *Tab) Run(script string) {
	tab.t.Helper()
	tab.JSON(script)
}

// Eval evaluates a script, awaits its value, and decodes that as JSON.
func Eval[T any](tab *Tab, script string) (value T) {
	tab.t.Helper()
	tab.must(json.Unmarshal([]byte(tab.JSON(script)), &value))
	return value
}

// Want fails the test unless the script's value, as JSON, is want.
func (tab *Tab) Want(script, want string) {
	tab.t.Helper()
	if got := tab.JSON(script); got != want {
		tab.t.Errorf("%s\n got %s\nwant %s", script, got, want)
	}
}

// Wait waits until an expression is truthy.
func (tab *Tab) Wait(expression string) {
	tab.t.Helper()
	for end := time.Now().Add(patience); !Eval[bool](tab, "!!("+expression+")"); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(end) {
			tab.t.Fatalf("never true: %s\nthe page says: %.1500s", expression, tab.Text("body"))
		}
	}
}

// Text returns the text of the first visible element that matches, or "".
func (tab *Tab) Text(selector string) string {
	tab.t.Helper()
	return strings.TrimSpace(Eval[string](tab, visible(selector)+`?.innerText ?? ""`))
}

// WaitText waits until the first visible element that matches contains text.
func (tab *Tab) WaitText(selector, text string) {
	tab.t.Helper()
	tab.Wait(fmt.Sprintf("%s?.innerText.includes(%s)", visible(selector), Quote(text)))
}

// Screenshot writes what the window shows to a PNG file.
func (tab *Tab) Screenshot(path string) {
	tab.t.Helper()
	png, err := chromedp.Run(tab.Ctx, chromedp.CaptureScreenshot())
	tab.must(err)
	tab.must(os.WriteFile(path, png, 0o644))
}

// Quote writes a value as a JavaScript literal.
func Quote(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}

func visible(selector string) string {
	return fmt.Sprintf("[...document.querySelectorAll(%s)].find(e => e.checkVisibility())", Quote(selector))
}
