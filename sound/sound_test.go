package sound_test

import (
	"encoding/json"
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"example.com/kindling/sound"
)

func TestAnySoundIsAValueThatTheBrowserCanRead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		hertz, seconds := rapid.Float64Range(20, 20_000).Draw(t, "hertz"), rapid.Float64Range(0, 600).Draw(t, "seconds")
		file := rapid.SliceOfN(rapid.Byte(), 1, 20).Draw(t, "file")
		compose := func() sound.Sound {
			tune := sound.Sequence(sound.Tone(hertz, seconds), sound.Silence, sound.Rest(seconds), sound.Recording(file))
			return sound.Together(sound.Volume(0.5, tune), tune, sound.Boom)
		}
		if s := compose(); s != compose() || !json.Valid([]byte(s.String())) || len(s.Recordings()) != 1 {
			t.Fatalf("%v, with %d recordings", s, len(s.Recordings()))
		}
	})
}

func TestBadArguments(t *testing.T) {
	for want, call := range map[string]func(){
		"sound.Tone: hertz must be from 20 to 20000, but it is 0.5": func() { sound.Tone(0.5, 440) },
		"sound.Noise: seconds must be from 0 to 600, but it is NaN": func() { sound.Noise(math.NaN()) },
		"sound.Sequence: the number of parts in a sound must be from 1 to 2000, but it is 2047": func() {
			for s := sound.Rest(1); ; {
				s = sound.Sequence(s, s)
			}
		},
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); got != want {
					t.Errorf("got %q, want %q", got, want)
				}
			}()
			call()
		}()
	}
}
