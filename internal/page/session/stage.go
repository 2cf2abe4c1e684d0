package session

import (
	"time"

	"example.com/kindling/game"
	"example.com/kindling/internal/draw/art"
	"example.com/kindling/picture"
)

const (
	stepTime    = 120 * time.Millisecond
	longestWalk = 5 * time.Second // a longer queue of steps is walked faster
	cheerTime   = 1400 * time.Millisecond
	frameTime   = time.Second / 60
)

// stage is what the player sees. Commands change the world at once, and the stage walks after them.
type stage struct {
	shown, from game.World // from is nil when nothing moves
	queue       []game.World
	pace        time.Duration // the time that one step takes
	since       time.Duration // when the step began
	progress    float64

	ended   bool // the end of the game is showing
	endedAt time.Duration
}

// cut shows w at once.
func (st *stage) cut(w game.World) { *st = stage{shown: w} }

func (st *stage) enqueue(worlds []game.World) {
	st.queue = append(st.queue, worlds...)
	st.pace = max(min(stepTime, longestWalk/time.Duration(len(st.queue))), time.Microsecond)
}

// hurry skips what is left to show, so that the next key is seen in the next frame.
func (st *stage) hurry() {
	if len(st.queue) > 0 {
		st.shown = st.queue[len(st.queue)-1]
	}
	st.from, st.queue = nil, nil
}

func (st *stage) busy() bool { return st.from != nil || len(st.queue) > 0 }

func (st *stage) beginStep() {
	st.from, st.shown, st.queue = st.shown, st.queue[0], st.queue[1:]
}

func (st *stage) advance(now time.Duration) {
	if st.from == nil && len(st.queue) > 0 {
		st.since = now - frameTime // already one frame along
		st.beginStep()
	}
	for st.from != nil && now-st.since >= st.pace {
		st.since, st.from = st.since+st.pace, nil
		if len(st.queue) > 0 {
			st.beginStep()
		} else {
			st.queue = nil // let go of the worlds behind it
		}
	}
	if st.from != nil {
		st.progress = float64(now-st.since) / float64(st.pace)
	}
	if !st.ended && st.shown.Outcome() != game.Playing {
		st.ended, st.endedAt = true, now
	}
}

// cheer returns how far the celebration of a win has gone, and whether it is under way.
func (s *Session) cheer() (float64, bool) {
	progress := float64(s.clock.now-s.stage.endedAt) / float64(cheerTime)
	return progress, s.stage.ended && s.stage.shown.Outcome() == game.Won && !s.calm && progress < 1
}

// Picture draws what the last Frame showed, to fit the room and the theme of view.
func (s *Session) Picture(view game.View) picture.Image {
	if !s.calm {
		view.From, view.Progress = s.stage.from, s.stage.progress
	}
	if s.preview == nil && !s.stage.busy() {
		view.Hint = s.hint()
	}
	if s.preview != nil {
		view.Marks = s.preview.marks
	}
	image := s.stage.shown.Picture(view)
	if progress, cheering := s.cheer(); cheering {
		return art.Confetti(image, progress)
	}
	return image
}
