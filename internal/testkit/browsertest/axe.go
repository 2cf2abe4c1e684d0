package browsertest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// CheckAccess fails the test for each problem that axe-core finds on the screen, in the light and the dark theme.
func (tab *Tab) CheckAccess(screen string) {
	tab.t.Helper()
	goMod, err := exec.Command("go", "env", "GOMOD").Output()
	tab.must(err)
	axe, err := os.ReadFile(filepath.Join(filepath.Dir(strings.TrimSpace(string(goMod))), "node_modules", "axe-core", "axe.min.js"))
	if err != nil && os.Getenv("CI") == "" {
		tab.t.Logf(`axe-core did not run; "make test" installs it: %v`, err)
		return
	}
	tab.must(err)
	if !Eval[bool](tab, `"axe" in globalThis`) {
		tab.Run(string(axe) + ";0")
	}
	for _, theme := range []string{"dark", "light"} {
		tab.Prefer("prefers-color-scheme", theme)
		tab.Run(`new Promise(requestAnimationFrame).then(() => document.getAnimations().forEach(a => a.cancel()))`)
		for _, problem := range Eval[[]string](tab, `axe.run({preload: false}).then(r => r.violations.flatMap(
			v => v.nodes.map(n => v.id + " at " + n.target + ": " + n.failureSummary)))`) {
			tab.t.Errorf("%s, %s theme: %s", screen, theme, problem)
		}
	}
}
