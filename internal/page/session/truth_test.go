package session_test

import (
	"strings"
	"testing"
	"time"

	"example.com/kindling/game"
	"example.com/kindling/internal/page/session"
	"example.com/kindling/world"
)

func TestAHelpedWinSaysSoAndIsNotScored(t *testing.T) {
	p := start(t, address{Game: "crystals"})
	p.keys("d")
	p.Click("auto")
	for p.World().Steps() < 2 {
		p.wait(time.Millisecond)
	}
	p.Click("auto")
	p.keys("d")
	p.Save()
	p.Restore() // as a reload does
	p.Undo()
	p.keys("dddddd")
	banner := p.wait(500 * time.Millisecond).Banner
	if strings.Contains(banner.Text, "Perfect") || !strings.Contains(banner.Text, "helped") || p.Levels(0).Levels[0].Best != "" {
		t.Errorf("%+v, %+v", banner, p.Levels(0).Levels[0])
	}
	for p.World().Steps() > 1 {
		p.Undo()
	}
	p.keys("ddddd")
	if !p.Levels(0).Levels[0].Perfect {
		t.Error("with the help taken back, the win should count")
	}
}

func TestAWinBeforeParIsKnownGetsItsStar(t *testing.T) {
	for _, reload := range []bool{false, true} {
		p := start(t, address{Game: "crystals"})
		p.keys("dddddd")
		p.Click("next")
		if reload {
			p = p.reloaded()
			p.Levels(0)
		}
		if screen := p.wait(100 * time.Millisecond); screen.Rated != 1 || !p.Levels(0).Levels[0].Perfect {
			t.Errorf("reload %v: %+v", reload, p.Levels(0).Levels[0])
		}
	}
}

func TestAnyKeyEndsAWait(t *testing.T) {
	for key, goesOn := range map[string]bool{"x": true, " ": true, "p": true, "5": true, "Escape": true, "ArrowUp": true, "Tab": false, "F12": false} {
		p := start(t, address{Game: "fireplane"})
		p.Hide()
		taken := p.Key(session.KeyEvent{Key: key})
		p.wait(time.Second)
		if p.World().Steps() > 0 != goesOn || taken != goesOn {
			t.Errorf("%q: %d ticks, taken %v", key, p.World().Steps(), taken)
		}
	}
}

func TestUndoAfterLavaTakesBackOneMoveAndThenSaysHowManyMore(t *testing.T) {
	p := loaded(t, `{"game":"crystals","grid":[[5,0,0,3,0,4,0,3,2,7]],"start":[5,0]}`)
	p.keys("aaaaa")
	p.Click(p.wait(time.Second).Banner.Buttons[0].ID)
	if notice := p.wait(time.Second).Notice; p.World().Steps() != 4 || notice.Buttons[0].Label != "Undo 3 moves" {
		t.Errorf("%s, %+v", p.state(), notice)
	}
}

func TestNoButtonShowsAKeyThatMoves(t *testing.T) {
	p := start(t, address{Game: "crystals"})
	p.Key(session.KeyEvent{Code: "KeyS", Key: "r"}) // Colemak; AZERTY has its Z on KeyW
	for _, b := range p.Frame(0).Buttons {
		if b.Key == "z" || b.Key == "r" {
			t.Errorf("%+v", b)
		}
	}
}

func TestThePickerStaysOpenAfterAWin(t *testing.T) {
	p := start(t, address{Game: "crystals"})
	p.keys("ddddddl")
	before := p.Frame(0)
	if after := p.wait(5 * time.Second); after.Origin != before.Origin || after.Picker != before.Picker || after.Banner.Buttons[0].ID != "next" {
		t.Errorf("%+v", after)
	}
}

func TestABareLoanOffersNothingThatWouldEraseIt(t *testing.T) {
	p := start(t, address{Game: "crystals"})
	first := p.World()
	p.keys("d")
	own := p.state()
	if err := p.Lend(session.Loan{Purpose: "test", Game: "crystals", World: first, Title: "Lent", Bare: true}); err != nil {
		t.Fatal(err)
	}
	p.keys("ddrdddd")
	p.wait(5 * time.Second)
	p.Press(world.KeyEnter, false)
	if p.World().Outcome() != game.Won || p.Lent() != "test" || p.reloaded().state() != own {
		t.Errorf("%s", p.state())
	}
	p.GiveBack()
	if p.state() != own || p.Levels(0).Levels[0].Best != "" {
		t.Errorf("%s", p.state())
	}
}

func TestWithoutWorkersAHintSaysWhatToDo(t *testing.T) {
	for _, button := range []string{"hint", "auto"} {
		p := start(t, address{Game: "crystals"})
		p.DoWithoutWorkers()
		p.Click(button)
		if notice := p.wait(time.Second).Notice; !strings.Contains(notice.Text, "tab of its own") {
			t.Errorf("%s: %+v", button, notice)
		}
	}
}
