package e2e

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/kindling"
	"example.com/kindling/internal/build/page"
	"example.com/kindling/internal/testkit/browsertest"
)

// clone returns a folder with a copy of the source.
func clone(t *testing.T) string {
	dir := filepath.Join(t.TempDir(), "k")
	if err := errors.Join(os.CopyFS(dir, kindling.Source), os.CopyFS(filepath.Join(dir, "cmd"), os.DirFS("../cmd"))); err != nil {
		t.Fatal(err)
	}
	run(t, exec.Command("cp", "../source.go", dir))
	return dir
}

// install runs "go install" in a clone, deletes the clone, and returns the command.
func install(t *testing.T, clone string) string {
	bin := t.TempDir()
	command := exec.Command("go", "install", "-C", clone, "-trimpath", "./cmd/kindling")
	command.Env = append(command.Environ(), "GOBIN="+bin)
	run(t, command)
	if err := os.RemoveAll(clone); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(bin, "kindling")
}

// publish commits the source to a git repository of its own, as release 0.9.9, and returns its URL.
func publish(t *testing.T) string {
	repository := t.TempDir()
	run(t, exec.Command("git", "init", "--bare", repository))
	for _, step := range []string{"add -A", "-c user.name=Test -c user.email=test@example.com commit -m Release", "tag v0.9.9"} {
		command := exec.Command("git", strings.Fields(step)...)
		command.Dir = ".."
		command.Env = append(command.Environ(), "GIT_DIR="+repository, "GIT_WORK_TREE=.", "GIT_CONFIG_GLOBAL="+os.DevNull)
		run(t, command)
	}
	return "file://" + repository
}

// installFromGit runs "go install" by the module's name, into an empty module cache, and returns the command.
// No request leaves this machine: a stand-in answers for the module's host, and the usual cache for the other modules.
func installFromGit(t *testing.T, url, modules string) string {
	const home = "https://example.com/kindling.git"
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodConnect || !strings.HasPrefix(r.URL.Path, "/kindling") {
			http.NotFound(w, r)
			return
		}
		fmt.Fprintf(w, `<meta name="go-import" content="example.com/kindling git %s">`, home)
	}))
	defer host.Close()
	run(t, exec.Command("go", "mod", "graph")) // which fetches any go.mod that a build does without
	fetched, bin := run(t, exec.Command("go", "env", "GOMODCACHE")), t.TempDir()
	command := exec.Command("go", "install", "-trimpath", "-modcacherw", "example.com/kindling/cmd/kindling@latest")
	command.Env = append(command.Environ(), "GOBIN="+bin, "GOMODCACHE="+modules,
		"GOPROXY=file://"+fetched+"/cache/download", "GOSUMDB=off", "GOPRIVATE=example.com", "GOINSECURE=example.com",
		"HTTP_PROXY="+host.URL, "HTTPS_PROXY="+host.URL, "NO_PROXY=", "no_proxy=",
		"GIT_ALLOW_PROTOCOL=file", "GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url."+url+".insteadOf", "GIT_CONFIG_VALUE_0="+home)
	run(t, command)
	return filepath.Join(bin, "kindling")
}

func run(t *testing.T, command *exec.Cmd) string {
	t.Helper()
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", command.Args, err, output)
	}
	return strings.TrimSpace(string(output))
}

func TestTheInstalledCommand(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the test moves the cache with XDG_CACHE_HOME")
	}
	modules, cache, folder := t.TempDir(), t.TempDir(), t.TempDir()
	installed := installFromGit(t, publish(t), modules)
	goCache := run(t, exec.Command("go", "env", "GOCACHE"))
	command := func(args ...string) *exec.Cmd {
		c := exec.CommandContext(t.Context(), installed, args...)
		c.Dir, c.Env = folder, append(c.Environ(), "GOPROXY=off", "GOMODCACHE="+modules, "XDG_CACHE_HOME="+cache, "GOCACHE="+goCache, "TMPDIR="+t.TempDir())
		return c
	}

	t.Run("without npm", func(t *testing.T) {
		export, generate := command("export"), command("generate", "--seed", "1")
		export.Env, generate.Env = append(export.Env, "PATH="), append(generate.Env, "PATH=")
		if said, _ := export.CombinedOutput(); !strings.Contains(string(said), "Install Node.js") || !strings.Contains(string(said), "release") {
			t.Errorf("export says %q", said)
		}
		run(t, generate)
	})

	t.Run("first runs, killed or at once, leave a usable cache", func(t *testing.T) {
		killed := command("export", "-o", "killed.html")
		firstLine(t, killed, killed.StderrPipe) // "Building the page"
		_ = killed.Process.Kill()
		_ = killed.Wait()
		other := command("export", "-o", "other.html")
		if err := other.Start(); err != nil {
			t.Fatal(err)
		}
		run(t, command("export"))
		if err := other.Wait(); err != nil {
			t.Fatal(err)
		}
		if said := run(t, command("export", "-o", "cached.html")); strings.Contains(said, "Building") {
			t.Errorf("it built again: %s", said)
		}
		for _, name := range []string{"index.html", "other.html", "cached.html"} {
			if html, _ := os.ReadFile(filepath.Join(folder, name)); !bytes.Equal(html, pageHTML(t)) {
				t.Errorf("%s is not the page", name)
			}
		}
	})

	t.Run("the page has every part", func(t *testing.T) {
		tab := browsertest.NewTab(t)
		tab.Go("file://" + filepath.Join(folder, "index.html") + "#panel=studio&language=python")
		tab.Wait(`performance.getEntriesByName("studio-ran").length`)
		tab.Want(`[document.querySelector("#studio-picture").width > 200, document.querySelector("#studio-result").textContent]`, `[true,""]`)
		for fragment, shown := range map[string]string{"#exercise=to-the-wall&language=blocks": ".blocklyPath", "#panel=marking": "#marking-status"} {
			tab.Run("location.hash = " + browsertest.Quote(fragment))
			tab.Wait("document.querySelector(" + browsertest.Quote(shown) + ") !== null")
		}
	})

	t.Run("play", func(t *testing.T) {
		play := command("play", "crystals", "--addr", "127.0.0.1:0")
		play.Env = append(play.Env, "PATH=") // so that there is no browser to open
		complaints, _ := play.StderrPipe()
		url := firstLine(t, play, play.StdoutPipe)
		defer func() { _ = play.Process.Kill(); _ = play.Wait() }()
		for lines := bufio.NewScanner(complaints); !strings.Contains(lines.Text(), "Open "+url); {
			if !lines.Scan() {
				t.Fatal("it never said that no browser could be opened")
			}
		}
		second := command("--addr", strings.Split(url, "/")[2])
		if said, _ := second.CombinedOutput(); second.ProcessState.ExitCode() != 2 || !strings.Contains(string(said), "the port is taken") {
			t.Errorf("a second server says %q", said)
		}
		tab := browsertest.NewTab(t)
		tab.Go(url)
		tab.Press("d")
		tab.Want("[gameState().game, gameState().moves]", `["crystals",1]`)
	})
}

// firstLine starts a command, and returns the first line from one of its pipes.
func firstLine(t *testing.T, command *exec.Cmd, pipe func() (io.ReadCloser, error)) string {
	output, _ := pipe()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	line, _ := bufio.NewReader(output).ReadString('\n')
	return strings.TrimSpace(line)
}

// The page is built from the Go modules that "go install" fetched, so it may use no others.
func TestThePageNeedsNoModuleThatTheCommandLacks(t *testing.T) {
	modules := func(pkg string, settings ...string) []string {
		list := exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{.Path}}{{end}}", pkg)
		list.Env = append(list.Environ(), settings...)
		return strings.Fields(run(t, list))
	}
	fetched := modules("../cmd/kindling")
	for _, module := range modules("../internal/page/app/wasm", "GOOS=js", "GOARCH=wasm") {
		if !slices.Contains(fetched, module) {
			t.Errorf("only the page imports %s", module)
		}
	}
}

func TestThePageStaysSmall(t *testing.T) {
	if size := len(pageHTML(t)); size > 10_000_000 {
		t.Errorf("the page is %d bytes", size)
	}
	if size := len(page.WithLanguages(pageHTML(t), "javascript", "blocks")); size > 3_600_000 {
		t.Errorf("without Python the page is %d bytes", size)
	}
}
