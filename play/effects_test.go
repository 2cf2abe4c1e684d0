//go:build !js

package play

import (
	"os"
	"strings"
	"testing"

	"example.com/kindling/keep"
	"example.com/kindling/sound"
	"example.com/kindling/world"
)

type scores struct{ Now, Best int }

func scoring() world.Program[scores] {
	return world.Program[scores]{
		OnKey: func(w scores, _ world.Key) scores { return scores{w.Now + 1, max(w.Best, w.Now+1)} },
		Keep:  keep.Field(func(w *scores) *int { return &w.Best }),
	}
}

func TestWhatIsKeptSurvivesRestart(t *testing.T) {
	watch(t, scoring(), func(w *watcher) {
		w.send("kept 2", "key a")
		w.want("kept", "2")
		w.send("key a", "key a", "restart", "key a")
		w.want("kept", "3")
		w.send("kept damaged", "restart", "key a")
		w.want("kept", "1")
	})
}

func TestWhatIsKeptReachesTheNextRun(t *testing.T) {
	t.Chdir(t.TempDir())
	for range 2 {
		messages := make(chan message, 8)
		store := openShelf(messages)
		messages <- message{text: "key a"}
		if _, err := os.Stat(keptFile); err != nil {
			messages <- message{text: "key a"} // only the first run scores twice
		}
		close(messages)
		serve(scoring(), messages, store)
		if file, _ := os.ReadFile(keptFile); strings.TrimSpace(string(file)) != "2" {
			t.Errorf("the file holds %q", file)
		}
	}
}

func TestSoundsAreHeardOnceAndOnlyGoingForward(t *testing.T) {
	bell := sound.Together(sound.Coin, sound.Recording([]byte("RIFF")))
	p := scoring()
	p.Sound = func(before, after scores) sound.Sound {
		if after.Now > before.Now {
			return bell
		}
		return sound.Silence
	}
	watch(t, p, func(w *watcher) {
		w.send("key a", "key a") // the tab is too slow to paint between them
		w.want("sound", bell.String())
		if got := w.status["recordings"]; got != bell.Recordings()[0] {
			t.Errorf("the recordings are %q", got)
		}
		w.send("key a")
		w.want("sound", bell.String())
		w.want("recordings", "")
		w.send("seek 0", "step")
		w.want("sound", "")
	})
}

func TestAStoredValueOpens(t *testing.T) {
	t.Chdir("../testdata/stored")
	messages := make(chan message, 1)
	openShelf(messages)
	watch(t, scoring(), func(w *watcher) {
		w.send((<-messages).text, "key a")
		w.want("kept", "3")
	})
}
