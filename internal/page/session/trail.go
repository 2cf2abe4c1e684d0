package session

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/world"
)

// mostKeys bounds the keys and ticks of a Position: twenty hours of a clocked game.
const mostKeys = 2_000_000

// trail is the keys and ticks since an origin, newest first. Moments share its tail. Nil is empty.
type trail struct {
	before *trail
	key    world.Key
	run    int // how many times in a row
	total  int
}

func (t *trail) length() int {
	if t == nil {
		return 0
	}
	return t.total
}

func (t *trail) with(keys []world.Key) *trail {
	for _, key := range keys {
		if t != nil && t.key == key {
			t = &trail{t.before, key, t.run + 1, t.total + 1}
		} else {
			t = &trail{t, key, 1, t.length() + 1}
		}
	}
	return t
}

// In a string of moves these keys have a character each, and a letter key is its capital.
const namedLetters = "wasd_."

var namedKeys = []world.Key{world.KeyUp, world.KeyLeft, world.KeyDown, world.KeyRight, world.KeySpace, game.TickKey}

// String writes the moves, with a count before a long run: "dd5s_".
func (t *trail) String() string {
	var runs []string
	for ; t != nil; t = t.before {
		letter := strings.ToUpper(string(t.key))
		if i := slices.Index(namedKeys, t.key); i >= 0 {
			letter = namedLetters[i : i+1]
		}
		if t.run > 2 {
			runs = append(runs, strconv.Itoa(t.run)+letter)
		} else {
			runs = append(runs, strings.Repeat(letter, t.run))
		}
	}
	slices.Reverse(runs)
	return strings.Join(runs, "")
}

// Keys reads the Moves of a Position.
func Keys(moves string) ([]world.Key, error) {
	var keys []world.Key
	count := 0
	for place, letter := range moves {
		key := world.Key(strings.ToLower(string(letter)))
		switch i := strings.IndexRune(namedLetters, letter); {
		case letter >= '0' && letter <= '9':
			count, key = count*10+int(letter-'0'), ""
		case i >= 0:
			key = namedKeys[i]
		case letter < 'A' || letter > 'Z':
			return nil, fmt.Errorf("character %d of the moves, %q, is not a move", place+1, letter)
		}
		if len(keys)+max(count, 1) > mostKeys {
			return nil, fmt.Errorf("there are more than %d moves", mostKeys)
		}
		if key != "" {
			keys, count = append(keys, slices.Repeat([]world.Key{key}, max(count, 1))...), 0
		}
	}
	return keys, nil
}
