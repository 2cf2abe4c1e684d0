package world

// Key names a key: one of the constants below, or a lower-case character such as "a".
type Key string

// The keys that have no character of their own.
const (
	KeyLeft   Key = "left"
	KeyRight  Key = "right"
	KeyUp     Key = "up"
	KeyDown   Key = "down"
	KeySpace  Key = "space"
	KeyEnter  Key = "enter"
	KeyEscape Key = "escape"
)
