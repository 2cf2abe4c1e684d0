package game

import "errors"

// ShortLink is a game's own way to put a first world in a link, in less room than its JSON takes.
// What a release has packed must unpack in every later one.
type ShortLink struct {
	// Field names the value in the link's fragment. No two games have the same.
	Field string
	// Pack returns nil for a world that it cannot hold whole, which then goes as JSON.
	Pack   func(w World, name, note string) []byte
	Unpack func(data []byte) (w World, name, note string, err error)
}

// ErrDamagedLink says that a link cannot be unpacked.
var ErrDamagedLink = errors.New("this link is cut short or damaged; ask for it again, and copy all of it")
