// Package studio tests the studio in real Chromium, with real input.
package studio

import (
	"strings"
	"testing"

	"example.com/kindling/internal/testkit/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// studio is a tab that shows the studio.
type studio struct {
	*browsertest.Tab
	t testing.TB
}

const runs = `performance.getEntriesByName("studio-ran").length`

func open(t testing.TB) studio {
	s := studio{browsertest.Open(t, "#panel=studio"), t}
	s.Wait(runs)
	return s
}

// running does something, and waits for the run that it starts.
func (s studio) running(action func()) {
	s.t.Helper()
	s.Run(`performance.clearMarks("studio-ran")`)
	action()
	s.Wait(runs)
}

func (s studio) create(starter, language string) {
	s.t.Helper()
	s.Click("#studio-new")
	s.Run(`document.querySelector("#studio-language").value = ` + browsertest.Quote(language))
	s.running(func() { s.Click(`[data-starter="` + starter + `"]`) })
}

func (s studio) write(source string) { s.WriteIn("#studio-code", source) }

func (s studio) press(button string) {
	s.t.Helper()
	s.running(func() { s.Click("#studio-" + button) })
}

func (s studio) run(source string) {
	s.t.Helper()
	s.write(source)
	s.press("run")
}

func (s studio) want(selector, text string) {
	s.t.Helper()
	if got := s.Text(selector); got != text {
		s.t.Errorf("%s\n got %s\nwant %s", selector, got, text)
	}
}

func (s studio) seek(moment string) {
	s.Run(`{const time = document.querySelector("#studio-time"); time.value = ` + moment + `; time.dispatchEvent(new Event("input"))}`)
}

func (s studio) source() string {
	return browsertest.Eval[string](s.Tab, strings.ReplaceAll(browsertest.Code, "#code", "#studio-code"))
}

// inEachLanguage runs a test in a new project of each language. Pick chooses between two texts.
func inEachLanguage(t *testing.T, test func(s studio, pick func(python, javascript string) string)) {
	for _, language := range []string{"python", "javascript"} {
		t.Run(language, func(t *testing.T) {
			s := open(t)
			s.create("picture", language)
			test(s, func(python, javascript string) string {
				return map[string]string{"python": python, "javascript": javascript}[language]
			})
		})
	}
}
