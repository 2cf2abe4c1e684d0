package game

// Form is a kind of file, other than Kindling's own, that holds one world of a game.
// Its functions get the file's name, which may be empty, and its text with "\n" between lines.
type Form struct {
	// Claims reports whether a file is of this kind, even a faulty one.
	Claims func(name, text string) bool
	// Read returns the world as JSON that names its game, on one line. Errors give the place.
	Read func(name, text string) (worldJSON []byte, err error)
}
