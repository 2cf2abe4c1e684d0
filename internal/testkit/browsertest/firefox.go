package browsertest

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// firefoxSettings keep it from calling home.
const firefoxSettings = `user_pref("network.dns.disabled", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);`

// bidi drives a window of Firefox by WebDriver BiDi.
type bidi struct {
	t      testing.TB
	socket *websocket.Conn
	window string
}

// Firefox starts a headless Firefox with a clean profile, which lasts as long as the test.
func Firefox(t testing.TB) Window {
	t.Helper()
	path, profile := Require(t, "firefox-esr", "firefox"), t.TempDir()
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxSettings), 0o644); err != nil {
		t.Fatal(err)
	}
	command := exec.Command(path, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0")
	command.Env = append(command.Environ(), "HOME="+profile)
	messages, _ := command.StderrPipe() // It fails only after Start.
	startForTest(t, command)

	b := &bidi{t: t}
	for lines := bufio.NewScanner(messages); b.socket == nil && lines.Scan(); {
		if _, address, found := strings.Cut(lines.Text(), "WebDriver BiDi listening on "); found {
			b.socket, _, _ = websocket.Dial(t.Context(), address+"/session", nil) // A failure shows below.
		}
	}
	if b.socket == nil {
		t.Fatal("Firefox did not answer")
	}
	go func() { _, _ = io.Copy(io.Discard, messages) }()
	b.socket.SetReadLimit(-1)
	b.send("session.new", object{"capabilities": object{}}, new(any))
	var created struct{ Context string }
	b.send("browsingContext.create", object{"type": "tab"}, &created)
	b.window = created.Context
	return driven{b, t}
}

func (b *bidi) send(method string, params object, result any) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.t.Context(), 5*patience)
	defer cancel()
	var reply struct {
		Type, Message string
		Result        json.RawMessage
	}
	err := wsjson.Write(ctx, b.socket, object{"id": 1, "method": method, "params": params})
	if err == nil {
		err = wsjson.Read(ctx, b.socket, &reply)
	}
	if err == nil && reply.Type == "success" {
		err = json.Unmarshal(reply.Result, result)
	}
	if err != nil || reply.Type != "success" {
		b.t.Fatalf("%s: %v %s", method, err, reply.Message)
	}
}

func (b *bidi) navigate(url string) {
	b.send("browsingContext.navigate", object{"context": b.window, "url": url, "wait": "complete"}, new(any))
}

func (b *bidi) evaluate(expression string) string {
	var reply struct{ Result struct{ Value string } }
	b.send("script.evaluate", object{"expression": expression, "target": object{"context": b.window}, "awaitPromise": true}, &reply)
	return reply.Result.Value
}

func (b *bidi) perform(source object) {
	b.send("input.performActions", object{"context": b.window, "actions": []object{source}}, new(any))
}
