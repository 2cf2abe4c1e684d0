package session_test

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"example.com/kindling/game"
	"example.com/kindling/games"
	"example.com/kindling/internal/page/session"
	"example.com/kindling/internal/page/store"
	"example.com/kindling/world"
)

// player stands in for the page: it has a clock, and does the workers' jobs at once.
type player struct {
	*session.Session
	t            rapid.TB
	now          time.Duration
	records, tab store.Memory
}

type address struct{ Game, Level, Seed string }

func start(t rapid.TB, a address) *player {
	p := &player{Session: session.New(games.All(), 1), t: t, records: store.Memory{}, tab: store.Memory{}}
	p.UseStorage(store.New(p.records), store.New(p.tab))
	if err := p.Open(cmp.Or(a.Game, "firegrid"), a.Level, a.Seed); err != nil {
		t.Fatal(err)
	}
	return p
}

func (p *player) reloaded() *player {
	p.Save()
	next := &player{Session: session.New(games.All(), 2), t: p.t, records: p.records, tab: p.tab}
	next.UseStorage(store.New(p.records), store.New(p.tab))
	next.Restore()
	if err := next.Select(p.Game().ID); err != nil {
		p.t.Fatal(err)
	}
	return next
}

func loaded(t rapid.TB, state string) *player {
	p := start(t, address{})
	p.call("loadGame", state)
	return p
}

func (p *player) call(name string, args ...string) any {
	p.t.Helper()
	var raw []json.RawMessage
	for _, arg := range args {
		raw = append(raw, json.RawMessage(arg))
	}
	value, err := p.Call(name, raw)
	if err != nil {
		p.t.Fatal(err)
	}
	return value
}

func (p *player) state() string {
	text, _ := json.Marshal(p.World())
	return string(text)
}

func (p *player) keys(letters string) {
	for _, letter := range letters {
		p.Key(session.KeyEvent{Code: "Key" + strings.ToUpper(string(letter)), Key: string(letter)})
	}
}

// wait shows frames at 50 a second, and returns the last.
func (p *player) wait(d time.Duration) session.Screen {
	for end := p.now + d; p.now < end; p.now += 20 * time.Millisecond {
		for topic := range p.Frame(p.now).Questions {
			if q := p.Question(topic); q != nil {
				q.Limit = time.Minute
				answer, err := p.Solve(*q)
				if err != nil {
					p.t.Fatal(err)
				}
				p.Hear(answer)
			}
		}
	}
	return p.Frame(p.now)
}

const oneFire = `{"game":"firegrid","player":[9,9],"facing":"west","object":[8,9],"fires":[[0,0]]}`

func TestUndoRestoresEveryState(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := rapid.SampledFrom([]address{{Seed: "3"}, {Game: "crystals", Level: "6"}, {Game: "fireplane"}}).Draw(t, "address")
		p := start(t, a)
		states := []string{p.state()}
		for _, key := range rapid.SliceOfN(rapid.SampledFrom([]world.Key{"up", "left", "right", "down", "space", "restart"}), 1, 60).Draw(t, "keys") {
			before := p.Frame(0).Moment
			if key == "restart" {
				p.Restart()
			} else {
				p.Press(key, false)
			}
			if p.Frame(0).Moment != before {
				states = append(states, p.state())
			}
		}
		restored := start(t, a)
		restored.Replay(p.Position())
		if restored.state() != p.state() {
			t.Fatalf("%+v restores to %s", p.Position(), restored.state())
		}
		for i, want := range slices.Backward(states) {
			if p.state() != want || p.Undo() != (i > 0) {
				t.Fatalf("state %d is %s, want %s", i, p.state(), want)
			}
		}
	})
}

func TestANewGameStartsThreeSecondsAfterTheWinIsShown(t *testing.T) {
	p := loaded(t, oneFire)
	p.call("moveObjectTo", "0", "0")
	if p.wait(time.Second).Banner != nil || p.call("turnLeft") != false {
		t.Fatal("the robot should still be walking, and actions refused")
	}
	for p.wait(time.Millisecond).Banner == nil {
		continue
	}
	p.wait(2950 * time.Millisecond)
	if p.World().Outcome() != game.Won {
		t.Error("too early")
	}
	if screen := p.wait(100 * time.Millisecond); p.World().Steps() != 0 || screen.Wake != nil {
		t.Errorf("want a new game and no more frames, got %s and %v", p.state(), screen.Wake)
	}
}

func TestTheCountdownCanBeCancelled(t *testing.T) {
	for _, call := range [][]string{{"undo"}, {"restart"}, {"loadGame", oneFire}} {
		p := loaded(t, oneFire)
		before := p.state()
		p.call("moveObjectTo", "0", "0")
		p.wait(4 * time.Second)
		p.call(call[0], call[1:]...)
		p.wait(5 * time.Second)
		if p.state() != before {
			t.Errorf("after %s: %s", call[0], p.state())
		}
	}
}

func TestTicksFollowTheClockAndNotTheDisplay(t *testing.T) {
	for _, rate := range []time.Duration{24, 60, 144} {
		p := start(t, address{Game: "fireplane"})
		p.Press(world.KeyDown, false)
		p.Press(world.KeyLeft, false)
		for frame := range 2*rate + 1 {
			p.Press(world.KeyDown, true)
			p.Frame(frame * time.Second / rate)
		}
		if p.World().Steps() != 56 || !strings.Contains(p.Text(), "9 drops") {
			t.Errorf("at %d Hz: %s", rate, p.state())
		}
	}
}

func TestAHiddenPlaneWaitsForAKey(t *testing.T) {
	p := start(t, address{Game: "fireplane"})
	p.wait(time.Second)
	p.Hide()
	before := p.state()
	if screen := p.wait(time.Minute); p.state() != before || screen.Banner == nil || screen.Wake != nil {
		t.Errorf("it went on: %s", p.state())
	}
	p.Press(world.KeyLeft, false)
	p.wait(time.Second)
	if p.World().Steps() != 56 {
		t.Errorf("%d ticks", p.World().Steps())
	}
}

func TestALostPositionRewindsToTheLastWinnableOne(t *testing.T) {
	p := loaded(t, `{"game":"crystals","grid":[[0,0,3,0,4,0,3,2,7]],"start":[4,0]}`)
	p.keys("a")
	winnable := p.state()
	if notice := p.wait(time.Second).Notice; notice != nil {
		t.Fatalf("%+v", notice)
	}
	p.keys("aaa")
	if notice := p.wait(time.Second).Notice; notice == nil || notice.Kind != "lost" || !strings.Contains(notice.Text, "7,0") {
		t.Fatalf("%+v", notice)
	}
	p.Click("rewind")
	if p.state() != winnable || p.wait(time.Second).Notice != nil {
		t.Errorf("rewound to %s", p.state())
	}
}

func TestOnlyWinsWithoutShowMeAreScored(t *testing.T) {
	p := start(t, address{Game: "crystals"})
	p.Click("auto")
	if banner := p.wait(1500 * time.Millisecond).Banner; banner == nil || !strings.Contains(banner.Text, "6 moves, par 6") || p.Levels(0).Levels[0].Best != "" {
		t.Fatalf("%+v, %+v", banner, p.Levels(0).Levels[0])
	}
	for _, c := range [][2]string{{"dadddddd", "8"}, {"dddddd", "6"}, {"dadadddddd", "6"}} {
		p.Restart()
		p.keys(c[0])
		if card := p.Levels(0).Levels[0]; !strings.Contains(card.Best, c[1]) || card.Perfect != (c[1] == "6") {
			t.Errorf("after %s: %+v", c[0], card)
		}
	}
}

func TestAHugeMapIsSavedAndSolvedOnlyWhenThePlayerRests(t *testing.T) {
	row := "[" + strings.Repeat("0,", 299) + "7]"
	p := loaded(t, `{"game":"crystals","start":[0,0],"grid":[`+strings.Repeat(row+",", 299)+row+`]}`)
	settled := p.wait(time.Second).Settled
	p.keys("s")
	if screen := p.wait(300 * time.Millisecond); screen.Settled != settled || screen.Questions["loss"] != 0 || screen.Wake == nil {
		t.Errorf("too soon: %+v", screen)
	}
	if screen := p.wait(time.Second); screen.Settled != screen.Moment || screen.Wake != nil {
		t.Errorf("too late: %+v", screen)
	}
}

func TestTheConsoleSeesAPreviewAndPlaysOnFromIt(t *testing.T) {
	p := start(t, address{Game: "crystals", Level: "2"})
	own, previewed := p.state(), start(t, address{Game: "crystals"}).World()
	if p.Select("firegrid") != nil || p.Preview("crystals", previewed, "Case 1", false) != nil {
		t.Fatal("no preview")
	}
	if _, err := p.Call("turnLeft", nil); err == nil || p.call("gameState").(game.World).Text() != previewed.Text() || !p.Frame(0).Preview {
		t.Fatalf("the console is in the hidden game: %v", err)
	}
	if p.call("move", `"d"`) != true || !strings.HasPrefix(p.World().Describe(), "2,2") {
		t.Errorf("moved to %s", p.state())
	}
	p.Undo()
	p.Undo()
	if p.state() != own {
		t.Errorf("undo leads to %s", p.state())
	}
}

func TestAnUnprovedRouteIsNotPar(t *testing.T) {
	p := start(t, address{Game: "crystals"})
	p.Click("hint")
	q := p.Question("route")
	p.Hear(session.Answer{ID: q.ID, Topic: q.Topic, Advice: game.Advice{Keys: []world.Key{"right", "right"}}})
	screen := p.Frame(0)
	if par := screen.Counters[len(screen.Counters)-1]; par.Value != "–" || !strings.Contains(screen.Notice.Text, "may be a shorter") {
		t.Errorf("%+v, %+v", par, screen.Notice)
	}
}

func TestTheLastLevelLeadsToAnEnding(t *testing.T) {
	p := start(t, address{Game: "crystals", Level: "24"})
	p.Click("auto")
	if banner := p.wait(time.Minute).Banner; banner == nil || !strings.Contains(banner.Title, "The end") {
		t.Fatalf("%+v", banner)
	}
	p.Press(world.KeyEnter, false)
	if !strings.HasPrefix(p.wait(time.Second).Title, "Endless") {
		t.Error("Enter should start the endless levels")
	}
}

func TestALoadedCampaignStateRestartsItsLevel(t *testing.T) {
	p := start(t, address{Game: "crystals", Level: "3"})
	first := p.state()
	p.keys("as")
	p.call("loadGame", p.state())
	p.Restart()
	if p.state() != first {
		t.Errorf("restarted to %s", p.state())
	}
}

func TestAReplayIsWatchedToTheSameEnd(t *testing.T) {
	for _, id := range []string{"firegrid", "fireplane"} {
		p := start(t, address{Game: id, Seed: "5"})
		p.Click("auto")
		for p.wait(20*time.Millisecond).Banner == nil {
			continue
		}
		watcher := start(t, address{})
		if err := watcher.Watch(p.Position()); err != nil {
			t.Fatal(err)
		}
		for watcher.wait(20*time.Millisecond).Banner == nil && watcher.now < time.Minute {
			continue
		}
		if watcher.state() != p.state() {
			t.Errorf("got %s\nwant %s", watcher.state(), p.state())
		}
	}
}

func TestAPickThatDoesNothingSaysWhy(t *testing.T) {
	p := loaded(t, oneFire)
	p.Press(world.KeyUp, false)
	p.Press(world.KeySpace, false)
	if notice := p.wait(time.Second).Notice; notice == nil || !strings.Contains(notice.Text, "Face the ball") {
		t.Errorf("on top of the object, the notice is %v", notice)
	}
	p.Press(world.KeyLeft, false)
	if notice := p.wait(time.Second).Notice; notice != nil {
		t.Errorf("after a turn, the notice is %v", notice)
	}
}

func TestASeedCanBeOpenedOverALoadedCopyOfItsWorld(t *testing.T) {
	for _, id := range []string{"firegrid", "crystals", "fireplane"} {
		p := loaded(t, start(t, address{Game: id, Seed: "7"}).state())
		if err := p.Open(id, "", "7"); err != nil {
			t.Fatal(err)
		}
		if got := p.Address(); got != "game="+id+"&seed=7" || p.Position().Seed != "7" {
			t.Errorf("the address is %s and the seed %q", got, p.Position().Seed)
		}
	}
}
