package e2e

import (
	"bufio"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/kindling/internal/testkit/browsertest"
)

func TestTheCommandsInTheReadme(t *testing.T) {
	timeout := browsertest.Require(t, "timeout")
	dir, bin := clone(t), t.TempDir()
	for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(contentOf(t, "../README.md"), -1) {
		for line := range strings.Lines(block[1]) {
			if strings.HasPrefix(line, "make test") {
				continue // that is what runs this test
			}
			serves := strings.HasPrefix(line, "go run")
			if strings.HasPrefix(line, "go run ./cmd/kindling") {
				line = "go run ./cmd/kindling --no-open --addr 127.0.0.1:0" // the usual port may be in use
			}
			command := exec.Command(timeout, "20m", "sh", "-c", line) // timeout passes a signal on to all that the line started
			command.Dir = dir
			command.Env = append(command.Environ(), "GOBIN="+bin, "PATH="+bin+":"+os.Getenv("PATH"), "GOFLAGS=-trimpath", "KINDLING_NO_OPEN=1", "KINDLING_ADDR=127.0.0.1:0")
			if serves {
				visit(t, command)
			} else {
				run(t, command)
			}
		}
	}
}

// visit starts a server, sees that its page draws something, and stops it.
func visit(t *testing.T, server *exec.Cmd) {
	output, _ := server.StdoutPipe()
	server.Stderr = server.Stdout
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	defer func() { _ = server.Process.Signal(os.Interrupt); _ = server.Wait() }()
	var said string
	for lines := bufio.NewScanner(output); lines.Scan(); said += lines.Text() + "\n" {
		if url := regexp.MustCompile(`http://\S+`).FindString(lines.Text()); url != "" {
			tab := browsertest.NewTab(t)
			tab.Go(url)
			tab.Wait(`[...document.querySelectorAll("canvas")].some(canvas => canvas.width > 300)`)
			return
		}
	}
	t.Fatalf("%v gave no address:\n%s", server.Args, said)
}

func TestTheLinksInTheDocs(t *testing.T) {
	pages, _ := fs.Glob(os.DirFS(".."), "docs/*.md")
	for _, name := range append(pages, "README.md", "CONTRIBUTING.md") {
		path := filepath.Join("..", name)
		for _, link := range regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`).FindAllStringSubmatch(contentOf(t, path), -1) {
			target := path
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(path), link[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s links to %s, which is not there", name, link[1])
			} else if link[2] != "" && !hasHeading(contentOf(t, target), link[2]) {
				t.Errorf("%s links to %s#%s, which is no heading", name, link[1], link[2])
			}
		}
	}
}

func hasHeading(markdown, anchor string) bool {
	for line := range strings.Lines(strings.ToLower(markdown)) {
		words := strings.Fields(regexp.MustCompile(`[^a-z0-9 -]`).ReplaceAllString(line, ""))
		if strings.HasPrefix(line, "#") && strings.Join(words, "-") == anchor {
			return true
		}
	}
	return false
}

func TestAddingAGameAsContributingSays(t *testing.T) {
	dir := clone(t)
	list := filepath.Join(dir, "games", "games.go")
	withFrog := strings.NewReplacer(
		"import (\n", "import (\n\t\"example.com/kindling/games/frog\"\n",
		"fireplane.Game,\n", "fireplane.Game,\nfrog.Game,\n",
	).Replace(contentOf(t, list))
	if os.WriteFile(list, []byte(withFrog), 0o644) != nil || os.CopyFS(filepath.Join(dir, "games", "frog"), os.DirFS("../testdata/fourth")) != nil {
		t.Fatal("cannot write to the clone")
	}
	html := filepath.Join(t.TempDir(), "index.html")
	kindling, exercise := install(t, dir), fileWith(t, "fly.json", contentOf(t, "../testdata/fourth/catch-the-fly.json"))
	run(t, exec.Command(kindling, "export", "-o", html))
	if got := run(t, exec.Command(kindling, "grade", exercise, fileWith(t, "ada.js", "while (hop());"), "--format", "csv")); !strings.Contains(got, "passed,6,6") {
		t.Errorf("a right program got:\n%s", got)
	}

	tab := browsertest.NewTab(t)
	tab.Go("file://" + html + "#game=frog&seed=2")
	tab.WaitText("#help", "hop()")
	tab.Press("ArrowRight", "ArrowRight", "z")
	tab.Want("[hop(), gameState().hops]", "[true,2]")
	tab.Reload()
	tab.Press("ArrowRight", "ArrowRight")
	tab.WaitText("#banner", "4 hops")

	tab.Click("#code-button")
	tab.Run("restart()")
	tab.WriteCode("while (hop());")
	tab.Click("#code-run")
	tab.WaitText("#counters", "4")

	tab.Drop("#board", exercise)
	tab.WaitText("#code-panel", "Hop until you have the fly.")
	tab.WriteCode("while (hop());")
	tab.Click("#code-check")
	tab.WaitText("#code-panel", "6 of 6")

	tab.Click("#editor-button")
	tab.Click("[data-add=frog]")
	tab.WaitText(editorVerdict, "Par 2 hops")
	tab.Drag(editorCell(tab, 6, 0))
	tab.WaitText(editorVerdict, "Par 6 hops")
	tab.Reload()
	tab.Click("#editor-test")
	tab.Wait("gameState().fly === 6")
}
