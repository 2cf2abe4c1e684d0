package e2e

import (
	"bufio"
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/kindling/internal/testkit/browsertest"
	"example.com/kindling/internal/testkit/learntest"
)

// firefoxDriver checks each of SAMPLES, and writes the results to Firefox's standard output.
const firefoxDriver = `<script>kindlingReady.then(async () => {
	const find = (selector) => document.querySelector(selector);
	const until = async (done) => { while (!done()) await new Promise((go) => setTimeout(go, 10)); };
	const results = [];
	for (const {Exercise, Code} of SAMPLES) {
		location.hash = "#exercise=" + Exercise;
		await until(() => find("#code-exercise")?.value === Exercise + "@");
		const files = new DataTransfer();
		files.items.add(new File([Code], "sample.js"));
		find("#code-file").files = files.files;
		find("#code-reset").click();
		find("#code-file").dispatchEvent(new Event("change"));
		const starter = find("#code").textContent;
		await until(() => find("#code").textContent !== starter);
		find("#code-check").click();
		await until(() => find("#code-result").textContent.includes("Passed "));
		results.push(find("#code-result p").innerText);
	}
	dump("\nresults " + JSON.stringify(results) + "\n");
})</script>`

func TestFirefoxSaysTheSameOfErrors(t *testing.T) {
	firefox := browsertest.Require(t, "firefox-esr", "firefox")
	samples, profile := learntest.Samples(t, "../testdata/answers"), t.TempDir()
	samples = slices.DeleteFunc(samples, func(s learntest.Sample) bool { return s.Exercise != "first-steps" && s.Exercise != "move-player" })
	const settings = `user_pref("browser.dom.window.dump.enabled", true);
		user_pref("network.dns.disabled", true);
		user_pref("network.captive-portal-service.enabled", false);
		user_pref("network.connectivity-service.enabled", false);`
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(settings), 0o644); err != nil {
		t.Fatal(err)
	}
	url := fileURL(t, append(append([]byte{}, pageHTML(t)...), strings.Replace(firefoxDriver, "SAMPLES", browsertest.Quote(samples), 1)...))
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	command := exec.CommandContext(ctx, firefox, "--headless", "--no-remote", "--offline", "--profile", profile, url)
	output, err := command.StdoutPipe()
	if err != nil || command.Start() != nil {
		t.Fatal("Firefox did not start: ", err)
	}
	defer func() {
		cancel()
		_ = command.Wait() // It was killed.
	}()
	var results []string
	for lines := bufio.NewScanner(output); results == nil && lines.Scan(); {
		if text, ok := strings.CutPrefix(lines.Text(), "results "); ok {
			_ = json.Unmarshal([]byte(text), &results) // The count is checked below.
		}
	}
	if len(results) != len(samples) {
		t.Fatalf("%d results for %d programs", len(results), len(samples))
	}
	for i, sample := range samples {
		compareWithGrader(t, sample, results[i])
	}
}
