//go:build unix

// Package starters does what a learner does: it installs the command, makes
// each starter in a folder of its own with no network, runs it, and plays it in a browser.
package starters

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"

	"example.com/kindling/internal/testkit/browsertest"
)

var bin string

func TestMain(m *testing.M) {
	var err error
	bin, err = os.MkdirTemp("", "kindling-bin-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(bin) //nolint:errcheck // it is a temporary folder
	browsertest.Main(m)
}

var install = sync.OnceValue(func() error {
	command := exec.Command("go", "install", "example.com/kindling/cmd/kindling")
	command.Env = append(os.Environ(), "GOBIN="+bin)
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, output)
	}
	return nil
})

// folder is a learner's module.
type folder struct {
	t   *testing.T
	dir string
}

func newStarter(t *testing.T, kind string) folder {
	t.Helper()
	if err := install(); err != nil {
		t.Fatal(err)
	}
	parent := folder{t, t.TempDir()}
	parent.must("kindling new " + kind + " mine")
	return folder{t, filepath.Join(parent.dir, "mine")}
}

func (f folder) command(line string) *exec.Cmd {
	words := strings.Fields(line)
	if words[0] == "kindling" {
		words[0] = filepath.Join(bin, "kindling")
	}
	command := exec.Command(words[0], words[1:]...)
	command.Dir = f.dir
	command.Env = append(command.Environ(), "GOPROXY=off", "GOFLAGS=", "CGO_ENABLED=0", "KINDLING_ADDR=127.0.0.1:0", "KINDLING_NO_OPEN=1")
	return command
}

func (f folder) must(line string) string {
	f.t.Helper()
	output, err := f.command(line).CombinedOutput()
	if err != nil {
		f.t.Fatalf("%s: %v\n%s", line, err, output)
	}
	return string(output)
}

func (f folder) write(name, text string) {
	f.t.Helper()
	if err := os.WriteFile(filepath.Join(f.dir, name), []byte(text), 0o644); err != nil {
		f.t.Fatal(err)
	}
}

// finish puts a finished program from testdata in place of the starter's own files.
func (f folder) finish(answer string) {
	f.t.Helper()
	paths, _ := filepath.Glob(filepath.Join("../../testdata", answer, "*.go"))
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			f.t.Fatal(err)
		}
		f.write(filepath.Base(path), string(text))
	}
}

var address = regexp.MustCompile(`http://\S+`)

// play starts "go run ." and opens its tab. The function waits for the program to end, and returns what it printed.
func (f folder) play() (*browsertest.Tab, func() string) {
	f.t.Helper()
	tab := browsertest.NewTab(f.t)
	command := f.command("go run .")
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // so that the program ends with the go command
	pipe, err := command.StdoutPipe()
	command.Stderr = command.Stdout
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		f.t.Fatal(err)
	}
	f.t.Cleanup(func() {
		_ = syscall.Kill(-command.Process.Pid, syscall.SIGINT)
		_ = command.Wait()
	})
	lines, printed := bufio.NewScanner(pipe), ""
	for !address.MatchString(printed) {
		if !lines.Scan() {
			f.t.Fatalf("go run . gave no address:\n%s", printed)
		}
		printed += lines.Text() + "\n"
	}
	tab.Go(address.FindString(printed))
	tab.Centre("#picture")
	return tab, func() string {
		for lines.Scan() {
			printed += lines.Text() + "\n"
		}
		return printed
	}
}

// openExport writes the program's page, and opens that with the author's tools.
func (f folder) openExport() *browsertest.Tab {
	f.t.Helper()
	tab := browsertest.NewTab(f.t)
	f.must("kindling export .")
	tab.Go("file://" + filepath.Join(f.dir, "index.html") + "#tools")
	return tab
}

// export is openExport, and then waits for a picture.
func (f folder) export() *browsertest.Tab {
	f.t.Helper()
	tab := f.openExport()
	tab.Centre("#picture")
	return tab
}

// waitColor waits for a point of a picture 600 wide to have a color, given as "r,g,b".
func waitColor(tab *browsertest.Tab, x, y int, color string) {
	tab.Wait(fmt.Sprintf(`(c => c.getContext("2d").getImageData(%d * c.width / 600, %d * c.width / 600, 1, 1).data.slice(0, 3).join())(document.getElementById("picture")) === %q`, x, y, color))
}

// stepThrough takes the clock in hand and goes back to the first world, so that a busy machine changes nothing.
func stepThrough(tab *browsertest.Tab) {
	tab.Run(`{ const time = document.getElementById("time"); time.value = 0; time.dispatchEvent(new Event("input")) }`)
	tab.WaitText("#mode", "Paused")
}

func step(tab *browsertest.Tab, ticks int) {
	tab.Run(fmt.Sprintf(`for (let i = 0; i < %d; i++) document.getElementById("step").click()`, ticks))
}
