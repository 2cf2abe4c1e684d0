package browsertest

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os/exec"
	"testing"
	"time"
)

// webDriver drives a window of WebKit by classic WebDriver.
type webDriver struct {
	t       testing.TB
	address string // of the session, once there is one
}

// WebKit starts WebKitGTK, Safari's engine, on a virtual screen. It lasts as long as the test.
func WebKit(t testing.TB) Window {
	t.Helper()
	path, home, port := Require(t, "WebKitWebDriver"), t.TempDir(), freePort(t)
	command := exec.Command(path, fmt.Sprint("--port=", port))
	command.Env = append(command.Environ(), "DISPLAY="+virtualScreen(t), "HOME="+home, "XDG_RUNTIME_DIR="+home,
		"WEBKIT_DISABLE_COMPOSITING_MODE=1", "NO_AT_BRIDGE=1")
	startForTest(t, command)

	d := &webDriver{t, fmt.Sprint("http://127.0.0.1:", port)}
	for end := time.Now().Add(patience); time.Now().Before(end); time.Sleep(50 * time.Millisecond) {
		if response, err := http.Get(d.address + "/status"); err == nil {
			_ = response.Body.Close()
			break
		}
	}
	var session struct{ SessionID string }
	timeouts := object{"script": (5 * patience).Milliseconds()}
	d.post("/session", object{"capabilities": object{"alwaysMatch": object{"timeouts": timeouts}}}, &session)
	d.address += "/session/" + session.SessionID
	return driven{d, t}
}

func freePort(t testing.TB) int {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	return listener.Addr().(*net.TCPAddr).Port
}

// virtualScreen starts Xvfb, and returns its display.
func virtualScreen(t testing.TB) string {
	command := exec.Command(Require(t, "Xvfb"), "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp")
	output, _ := command.StdoutPipe() // It fails only after Start.
	startForTest(t, command)
	lines := bufio.NewScanner(output)
	if !lines.Scan() {
		t.Fatal("Xvfb did not start")
	}
	return ":" + lines.Text()
}

func (d *webDriver) post(path string, params object, result any) {
	d.t.Helper()
	response, err := http.Post(d.address+path, "application/json", bytes.NewReader([]byte(Quote(params))))
	if err != nil {
		d.t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	var reply struct{ Value json.RawMessage }
	err = json.NewDecoder(response.Body).Decode(&reply)
	if err == nil && response.StatusCode == http.StatusOK {
		err = json.Unmarshal(reply.Value, result)
	}
	if err != nil || response.StatusCode != http.StatusOK {
		d.t.Fatalf("%s: %v %.500s", path, err, reply.Value)
	}
}

func (d *webDriver) navigate(url string) { d.post("/url", object{"url": url}, new(any)) }

func (d *webDriver) evaluate(expression string) (value string) {
	d.post("/execute/async", object{"script": expression + ".then(arguments[0])", "args": []any{}}, &value)
	return value
}

func (d *webDriver) perform(source object) {
	d.post("/actions", object{"actions": []object{source}}, new(any))
}
