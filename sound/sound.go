// Package sound makes sounds from tones, noise and recordings.
//
// A [Sound] is a value, like a picture: making one plays nothing. A program's
// Sound function chooses one from the world before an event and the world after it.
//
//	func noise(before, after World) sound.Sound {
//		if after.Score > before.Score {
//			return sound.Coin
//		}
//		return sound.Silence
//	}
package sound

import (
	"encoding/base64"
	"errors"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"
)

const (
	// maxParts stops a sound that doubles in a loop before it can swamp the browser.
	maxParts     = 2000
	maxSeconds   = 600
	maxFileBytes = 20 << 20
)

// Sound is something to hear. The zero Sound is [Silence]. Sounds that were made in the same way are ==.
type Sound struct {
	notation   string // a JSON list: the kind of sound, and then its numbers or its parts
	recordings string // a line for each recording in it: an id, a space, and the file in base64
	parts      int
}

// Tone returns a note. 440 hertz is the A above middle C, and twice that is an octave higher.
func Tone(hertz, seconds float64) Sound {
	const c call = "Tone"
	return simple("tone", c.pitch("hertz", hertz), c.pitch("hertz", hertz), c.length(seconds))
}

// Slide returns a note that glides from one pitch to another.
func Slide(fromHertz, toHertz, seconds float64) Sound {
	const c call = "Slide"
	return simple("tone", c.pitch("fromHertz", fromHertz), c.pitch("toHertz", toHertz), c.length(seconds))
}

// Noise returns a hiss that dies away.
func Noise(seconds float64) Sound { return simple("noise", call("Noise").length(seconds)) }

// Rest returns a pause, for a [Sequence].
func Rest(seconds float64) Sound { return simple("rest", call("Rest").length(seconds)) }

// Sequence plays sounds one after another.
func Sequence(sounds ...Sound) Sound { return call("Sequence").join(`"sequence"`, sounds) }

// Together plays sounds at the same time.
func Together(sounds ...Sound) Sound { return call("Together").join(`"together"`, sounds) }

// Volume makes a sound quieter or louder, by a factor from 0 to 4.
func Volume(factor float64, s Sound) Sound {
	const c call = "Volume"
	return c.join(`"volume",`+c.between("factor", factor, 0, 4), []Sound{s})
}

// Recording returns the sound in the bytes of a WAV, MP3 or Ogg file. Package load reads one by its name.
func Recording(file []byte) Sound {
	call("Recording").between("the number of bytes in the file", float64(len(file)), 1, maxFileBytes)
	hash := fnv.New64a()
	hash.Write(file)
	id := strconv.FormatUint(hash.Sum64(), 36)
	s := simple("recording", `"`+id+`"`)
	s.recordings = id + " " + base64.StdEncoding.EncodeToString(file) + "\n"
	return s
}

// String returns the sound as play/sound.js reads it, which is "" for silence.
func (s Sound) String() string { return s.notation }

// Recordings returns the files that a sound needs, as play/sound.js reads them: a line for each.
func (s Sound) Recordings() []string { return slices.Collect(strings.Lines(s.recordings)) }

func simple(kind string, arguments ...string) Sound {
	return Sound{notation: `["` + kind + `",` + strings.Join(arguments, ",") + "]", parts: 1}
}

// call is the name of the function whose arguments are being checked.
type call string

func (c call) join(head string, sounds []Sound) Sound {
	items, parts := []string{head}, 1
	var recordings []string
	for _, s := range sounds {
		if s != (Sound{}) {
			items, parts = append(items, s.notation), parts+s.parts
			recordings = append(recordings, s.Recordings()...)
		}
	}
	if len(items) == 1 {
		return Sound{}
	}
	c.between("the number of parts in a sound", float64(parts), 1, maxParts)
	slices.Sort(recordings)
	return Sound{"[" + strings.Join(items, ",") + "]", strings.Join(slices.Compact(recordings), ""), parts}
}

func (c call) pitch(argument string, hertz float64) string {
	return c.between(argument, hertz, 20, 20_000)
}

func (c call) length(seconds float64) string { return c.between("seconds", seconds, 0, maxSeconds) }

// between checks a number, and returns it as text.
func (c call) between(argument string, value float64, low, high int) string {
	text := strconv.FormatFloat(value, 'g', 10, 64)
	if !(value >= float64(low) && value <= float64(high)) {
		rule := "from " + strconv.Itoa(low) + " to " + strconv.Itoa(high)
		panic(errors.New("sound." + string(c) + ": " + argument + " must be " + rule + ", but it is " + text))
	}
	return text
}
