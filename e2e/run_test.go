package e2e

import (
	"fmt"
	"html"
	"testing"

	"example.com/kindling/internal/testkit/browsertest"
)

func TestCheckProgram(t *testing.T) {
	tab := open(t, "")
	const own = `{id: "twice", function: "twice", cases: [{args: [2], want: 4}, {args: [3], want: 6}]}`
	tab.Run(`globalThis.saved = JSON.stringify(localStorage)`)
	tab.Want(`Promise.all([
		checkProgram("first-steps", "javascript", "moveForward(); moveForward(); moveForward();"),
		checkProgram(`+own+`, "javascript", "const twice = (n) => n + 2;"),
		checkProgram("first-steps", "javascript", "throw new Error([typeof indexedDB, typeof fetch, typeof postMessage])"),
	]).then((rows) => rows.map((row) => [row.exercise, row.status, row.passed, row.total].join(" ")) + " " + rows[2].message)`,
		`"first-steps passed 1 1,twice failed 1 2,first-steps error 0 1 Line 1: undefined,undefined,undefined."`)
	tab.Want(`checkProgram("first-steps", "lisp", "").catch((error) => error.message.startsWith('there is no language "lisp"'))`, "true")
	tab.Want(`checkProgram("first-step", "javascript", "").catch((error) => error.message.includes("first-steps"))`, "true")
	tab.Want(`saved === JSON.stringify(localStorage)`, "true")
}

func TestAFrameThatForbidsWorkersSaysSo(t *testing.T) {
	page := string(pageHTML(t)) + `<script>kindlingReady.then(async () => {
		const until = async (done) => { while (!done()) await new Promise((go) => setTimeout(go, 20)); };
		document.querySelector("#code-button").click();
		await until(() => document.querySelector("#code-run"));
		document.querySelector("#code-run").click();
		await until(() => document.querySelector("#code-result").innerText.includes("cannot be run"));
		parent.postMessage(document.querySelector("#code-result").innerText, "*");
	})</script>`
	tab := browsertest.NewTab(t)
	tab.Go(fileURL(t, fmt.Appendf(nil, `<!doctype html><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="worker-src 'none'">
		<script>onmessage = ({data}) => (globalThis.said = data)</script><iframe width="1200" height="700" srcdoc="%s"></iframe>`, html.EscapeString(page))))
	tab.Wait(`globalThis.said?.includes("Open it in a tab of its own")`)
}
