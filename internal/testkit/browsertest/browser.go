// Package browsertest drives real Chromium for tests and benchmarks: real key,
// mouse and touch events, and a test failure for any exception that a page leaves uncaught.
package browsertest

import (
	"context"
	"flag"
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

// Require skips the test for want of a program, except in CI and under "make test", where it fails.
func Require(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatalf("none of %q is on PATH", names)
	}
	t.Skipf(`none of %q is on PATH; "make test" installs it`, names)
	return ""
}

// One browser serves all the tests of a package. Each tab gets its own profile.
var shared struct {
	once  sync.Once
	ctx   context.Context
	close context.CancelFunc
	err   error
}

// Main is TestMain for a package that opens tabs. It closes the browser at the end.
// Such tests are slow, so -short leaves them all out.
func Main(m *testing.M) {
	flag.Parse()
	if !testing.Short() {
		m.Run()
	}
	if shared.close != nil {
		_ = chromedp.Cancel(shared.ctx)
		shared.close()
	}
}

func browser(t testing.TB) context.Context {
	t.Helper()
	path := Require(t, "chromium", "chromium-browser", "google-chrome")
	shared.once.Do(func() {
		options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
			chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
			// Each window would otherwise start renderers for its address bar, which cost more than the page does.
			chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"))
		if os.Geteuid() == 0 {
			options = append(options, chromedp.NoSandbox)
		}
		var allocator context.Context
		allocator, shared.close = chromedp.NewExecAllocator(context.Background(), options...)
		shared.ctx, _ = chromedp.NewContext(allocator)
		shared.err = chromedp.Do(shared.ctx)
	})
	if shared.err != nil {
		t.Fatalf("starting %s: %v", path, shared.err)
	}
	return shared.ctx
}
