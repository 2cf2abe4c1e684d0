package session_test

import (
	"testing"
	"time"

	"example.com/kindling/sound"
)

func TestEachEventIsHeardOnce(t *testing.T) {
	p := loaded(t, `{"game":"crystals","grid":[[0,0,2,7]],"player":[0,0]}`)
	frame := func() string {
		p.now += time.Second
		return p.Frame(p.now).Sound
	}
	frame()
	for i, want := range []sound.Sound{sound.Silence, sound.Coin, sound.Win} {
		p.keys("d")
		if got := frame() + frame(); got != want.String() {
			t.Errorf("move %d sounds like %q", i+1, got)
		}
	}
}
