package e2e

import (
	"bufio"
	"context"
	"encoding/json"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"example.com/kindling/internal/testkit/browsertest"
)

type object = map[string]any

// firefox is a window driven by WebDriver BiDi.
type firefox struct {
	t      *testing.T
	ctx    context.Context
	socket *websocket.Conn
	window string
}

func startFirefox(t *testing.T) *firefox {
	path := browsertest.Require(t, "firefox-esr", "firefox")
	profile := t.TempDir()
	ctx, cancel := context.WithTimeout(context.Background(), 4*time.Minute)
	command := exec.CommandContext(ctx, path, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0")
	command.Env = append(command.Environ(), "HOME="+profile)
	messages, _ := command.StderrPipe()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	f := &firefox{t: t, ctx: ctx}
	t.Cleanup(func() {
		if f.socket == nil || wsjson.Write(ctx, f.socket, object{"id": 0, "method": "browser.close", "params": object{}}) != nil {
			cancel()
		}
		_ = command.Wait()
		cancel()
	})
	for lines := bufio.NewScanner(messages); f.socket == nil && lines.Scan(); {
		if _, address, found := strings.Cut(lines.Text(), "WebDriver BiDi listening on "); found {
			f.socket, _, _ = websocket.Dial(ctx, address+"/session", nil)
		}
	}
	if f.socket == nil {
		t.Fatal("Firefox did not answer")
	}
	f.send("session.new", object{"capabilities": object{}}, new(any))
	var created struct{ Context string }
	f.send("browsingContext.create", object{"type": "tab"}, &created)
	f.window = created.Context
	return f
}

func (f *firefox) send(method string, params object, result any) {
	f.t.Helper()
	var reply struct {
		Type, Message string
		Result        json.RawMessage
	}
	err := wsjson.Write(f.ctx, f.socket, object{"id": 1, "method": method, "params": params})
	if err == nil {
		err = wsjson.Read(f.ctx, f.socket, &reply)
	}
	if err != nil || reply.Type != "success" || json.Unmarshal(reply.Result, result) != nil {
		f.t.Fatalf("%s: %v %s", method, err, reply.Message)
	}
}

// wait runs a script until its value is truthy.
func (f *firefox) wait(script string) {
	f.t.Helper()
	for end := time.Now().Add(time.Minute); ; time.Sleep(50 * time.Millisecond) {
		var reply struct{ Result struct{ Value any } }
		f.send("script.evaluate", object{"expression": "(async () => !!(" + script + "))()", "target": object{"context": f.window}, "awaitPromise": true}, &reply)
		if reply.Result.Value == true {
			return
		}
		if time.Now().After(end) {
			f.t.Fatalf("never true: %s", script)
		}
	}
}

func (f *firefox) press(keys string) {
	var actions []object
	for _, key := range keys {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	f.send("input.performActions", object{"context": f.window, "actions": []object{{"type": "key", "id": "keyboard", "actions": actions}}}, new(any))
}

func TestFirefox(t *testing.T) {
	f := startFirefox(t)
	url := fileURL(t, pageHTML(t))
	f.send("browsingContext.navigate", object{"context": f.window, "url": url + "#game=crystals", "wait": "complete"}, new(any))
	f.wait(`(await kindlingReady, true)`)
	f.wait(`canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3] === 255`)
	f.press("dh")
	f.wait(`notice.innerText.includes("Hint: right")`)
	f.press("ddddd")
	f.wait(`gameState().level === 2`)
	f.wait(`location.hash = "#game=fireplane"`)
	f.wait(`gameState().ticks > 5`)
}
