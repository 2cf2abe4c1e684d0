package sound

import "strings"

// The ready sounds.
var (
	Silence = Sound{}
	Click   = Volume(0.6, Tone(700, 0.03))
	Coin    = Sequence(Tone(880, 0.06), Tone(1397, 0.18))
	Jump    = Slide(240, 720, 0.16)
	Hit     = Together(Slide(260, 90, 0.12), Noise(0.08))
	Splash  = Together(Slide(900, 300, 0.07), Volume(0.6, Noise(0.25)))
	Boom    = Together(Slide(130, 35, 0.5), Noise(0.7))
	Win     = Sequence(Tone(523, 0.1), Tone(659, 0.1), Tone(784, 0.1), Tone(1047, 0.35))
	Lose    = Sequence(Tone(330, 0.16), Tone(277, 0.16), Slide(233, 147, 0.45))
)

// Named returns the ready sound with a name, such as "coin".
func Named(name string) (s Sound, found bool) {
	s, found = map[string]Sound{
		"silence": Silence, "click": Click, "coin": Coin, "jump": Jump, "hit": Hit,
		"splash": Splash, "boom": Boom, "win": Win, "lose": Lose,
	}[strings.ToLower(name)]
	return s, found
}
