//go:build !js

package play

import (
	"encoding/binary"
	"fmt"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"example.com/kindling/internal/driver"
	"example.com/kindling/picture"
	"example.com/kindling/sound"
	"example.com/kindling/world"
)

// watcher is a tab that a test drives, on a clock that only sleeping moves.
type watcher struct {
	t        *testing.T
	messages chan message
	tab      *driver.Tab
	views    int
	status   map[string]string
}

func watch[W any](t *testing.T, p world.Program[W], test func(*watcher)) {
	synctest.Test(t, func(t *testing.T) {
		w := &watcher{t: t, messages: make(chan message)}
		w.tab = driver.NewTab(func(view []byte) {
			fields := strings.Split(string(view[4*binary.LittleEndian.Uint32(view):]), "\x00")
			w.views, w.status = w.views+1, map[string]string{}
			for i := 0; i+1 < len(fields); i += 2 {
				w.status[fields[i]] = fields[i+1]
			}
		})
		go serve(p, w.messages, func(string) {})
		defer close(w.messages)
		time.Sleep(time.Minute) // nothing happens before the first tab comes
		w.send("open")
		test(w)
	})
}

func (w *watcher) send(lines ...string) {
	for _, line := range lines {
		synctest.Wait()
		w.messages <- message{w.tab, line}
	}
	synctest.Wait()
}

func (w *watcher) want(name, value string) {
	w.t.Helper()
	w.send("painted")
	if w.status[name] != value {
		w.t.Errorf("%s is %q, want %q", name, w.status[name], value)
	}
}

func counter(rate float64) world.Program[int] {
	return world.Program[int]{
		Rate:   rate,
		OnTick: func(n int) int { return n + 1 },
		OnKey:  func(n int, _ world.Key) int { return n + 1000 },
	}
}

func TestAnyRate(t *testing.T) {
	for rate, want := range map[float64]string{0: "280", 0.5: "5", 60: "600", 1e-300: "0"} {
		watch(t, counter(rate), func(w *watcher) {
			time.Sleep(10*time.Second + time.Millisecond)
			w.want("world", want)
		})
	}
}

func TestSlowOrClosedTabHoldsNothingUp(t *testing.T) {
	watch(t, counter(10), func(w *watcher) {
		time.Sleep(5 * time.Second)
		w.send("close")
		if w.views != 1 {
			t.Errorf("a tab that painted nothing was sent %d views", w.views)
		}
		time.Sleep(5 * time.Second)
		w.send("open")
		w.want("world", "100")
	})
}

func TestHiddenTabPauses(t *testing.T) {
	watch(t, counter(10), func(w *watcher) {
		w.send("hidden")
		time.Sleep(time.Minute)
		w.send("visible")
		time.Sleep(time.Second)
		w.want("world", "10")
	})
}

func TestGoingBackInTime(t *testing.T) {
	watch(t, counter(10), func(w *watcher) {
		w.send("press left")
		time.Sleep(time.Second)
		w.send("seek 4", "release left", "mouse move 1 1", "step")
		w.want("world", "1004")
		w.want("last", "11")
		w.send("resume")
		time.Sleep(time.Second)
		w.want("world", "1014") // Left was held back then, but is not now
		w.send("seek 999", "step", "press nonsense", "tick 5")
		w.want("world", "1015")
		w.send("restart")
		w.want("world", "0")
	})
}

func TestHandlersMayChangeTheWorldInPlace(t *testing.T) {
	type enemy struct{ hits int }
	type game struct {
		level   *string
		trail   []int
		enemies map[string]any
	}
	var first, boss, heard = "first", &enemy{}, ""
	describe := func(g *game) string { return fmt.Sprint(g.level == &first, g.trail, len(g.enemies), g.enemies["boss"]) }
	p := world.Program[*game]{
		Start: &game{&first, make([]int, 1, 9), map[string]any{"boss": boss}},
		OnKey: func(g *game, key world.Key) *game {
			boss.hits++
			g.trail[0]++
			g.trail, g.enemies[string(key)] = append(g.trail, int(key[0]-'0')), nil
			return g
		},
		Sound: func(before, after *game) sound.Sound {
			heard = fmt.Sprint(before.trail, before.enemies["boss"], after.trail)
			return sound.Silence
		},
	}
	watch(t, p, func(w *watcher) {
		for _, step := range [][2]string{
			{"press 5 press 6 press 7", "true [3 5 6 7] 4 &{3}"},
			{"seek 1", "true [1 5] 2 &{1}"},
			{"step", "true [2 5 6] 3 &{2}"},
			{"press 8", "true [3 5 6 8] 4 &{3}"},
			{"restart", "true [0] 1 &{0}"},
		} {
			w.send(step[0])
			if got := describe(p.Start); got != step[1] {
				t.Errorf("after %q the world is %s, want %s", step[0], got, step[1])
			}
		}
		if heard != "[2 5 6] &{2} [3 5 6 8]" {
			t.Errorf("Sound was given %s", heard)
		}
	})
}

func TestHeldKeyRepeatsWithoutOnTick(t *testing.T) {
	p := counter(7)
	p.OnTick = nil
	watch(t, p, func(w *watcher) {
		w.send("press up")
		time.Sleep(2*time.Second + time.Millisecond)
		w.send("release up")
		time.Sleep(time.Hour)
		w.want("world", "3000")
		w.want("tick", "14")
	})
}

func TestPanicInAnyFunctionIsShown(t *testing.T) {
	third := func(n int) int { return []int{0, 1, 2}[n] }
	for name, change := range map[string]func(*world.Program[int]){
		"OnTick":   func(p *world.Program[int]) { p.OnTick = func(n int) int { return third(n + 1) } },
		"StopWhen": func(p *world.Program[int]) { p.StopWhen = func(n int) bool { return third(n) < 0 } },
		"Draw": func(p *world.Program[int]) {
			p.Draw = func(n int) picture.Image { return picture.EmptyScene(float64(third(n)), 1) }
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := counter(1)
			change(&p)
			watch(t, p, func(w *watcher) {
				w.send("step", "step", "step")
				w.want("cause", "runtime error: index out of range [3] with length 3")
				w.want("source", "third := func(n int) int { return []int{0, 1, 2}[n] }")
				if events, err := world.Script(w.status["script"]).Events(); err != nil || len(slices.Collect(events)) != 3 {
					t.Errorf("the events are %q", w.status["script"])
				}
				w.send("seek 1")
				w.want("mode", "paused")
			})
		})
	}
}

func TestBadFieldsAreNamed(t *testing.T) {
	for want, p := range map[string]world.Program[int]{
		"Rate must be a number of ticks a second, but it is -1": {Rate: -1},
		`but one is " "`:       {Buttons: []world.Key{",", " "}},
		`but one is "ArrowUp"`: {Buttons: []world.Key{"ArrowUp"}},
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.HasSuffix(got, want) {
					t.Errorf("got %s, want %s", got, want)
				}
			}()
			Run(p)
		}()
	}
}

func TestSocketThatIsNeverReadHoldsNothingUp(t *testing.T) {
	finished := make(chan struct{})
	messages := make(chan message)
	go serve(world.Program[int]{
		Rate: 1000,
		Draw: func(int) picture.Image { return picture.Text(strings.Repeat("large ", 2e6), 1, picture.Red) },
		OnTick: func(n int) int {
			if n == 100 {
				close(finished)
			}
			return n + 1
		},
		StopWhen: func(n int) bool { return n > 100 },
	}, messages, func(string) {})
	server := httptest.NewServer(newSite(messages))
	defer server.Close()
	conn, _, err := websocket.Dial(t.Context(), server.URL+"/socket", nil)
	if err != nil {
		t.Fatal(err)
	}
	<-finished
	_ = conn.CloseNow()
}
