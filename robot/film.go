package robot

import (
	"strings"
	"sync"

	"example.com/kindling/game"
	"example.com/kindling/games/firegrid"
	"example.com/kindling/grid"
	"example.com/kindling/internal/draw/art"
	"example.com/kindling/picture"
	"example.com/kindling/world"
)

const (
	rate      = 60  // ticks a second
	boardSide = 540 // pixels
)

// shot is one action, as it is to be shown.
type shot struct {
	from, to firegrid.World
	caption  string
	seconds  float64
	cheering bool
}

// film is the actions so far. The learner's program adds to its end while a
// world program plays it, so the tab's pause, step and slider all work on it.
type film struct {
	lock    sync.Mutex
	shots   []shot
	seen    chan struct{} // closed, and then nil, once the last shot has been shown
	stills  int           // pictures made of the end of the last shot
	undrawn int           // ticks since any picture was made
}

// moment is a place in the film. The tab shows its fields, so they say what the sensors would.
type moment struct {
	Shot     int
	Progress float64
	Robot    string
	Object   string
	Fires    []grid.Point
}

// add appends a shot, and returns a channel that is closed when it has been shown.
func (f *film) add(s shot) <-chan struct{} {
	f.lock.Lock()
	defer f.lock.Unlock()
	f.shots, f.seen, f.stills = append(f.shots, s), make(chan struct{}), 0
	return f.seen
}

// program must be called once the film has a shot.
func (f *film) program() world.Program[moment] {
	f.lock.Lock()
	defer f.lock.Unlock()
	return world.Program[moment]{
		Start: f.startOf(0), OnTick: f.tick, Draw: f.draw, Rate: rate,
		Title: "Fire Grid", Help: "Your program drives the robot. It wins by dropping the object on each fire.",
	}
}

func (f *film) startOf(index int) moment {
	w := f.shots[index].to
	m := moment{Shot: index, Robot: w.Describe(), Object: "not on the ground", Fires: w.Fires}
	if w.Object.Lying {
		m.Object = w.Object.At.String()
	}
	return m
}

func (f *film) atEnd(m moment) bool { return m.Progress == 1 && m.Shot == len(f.shots)-1 }

func (f *film) release() {
	if f.seen != nil {
		close(f.seen)
		f.seen = nil
	}
}

func (f *film) tick(m moment) moment {
	f.lock.Lock()
	defer f.lock.Unlock()
	if m.Progress == 1 && !f.atEnd(m) {
		m = f.startOf(m.Shot + 1)
	}
	m.Progress = min(m.Progress+1/(f.shots[m.Shot].seconds*rate), 1)
	// A tab that has asked for no picture in two seconds is closed or stuck, and must not hold the program up.
	f.undrawn++
	if f.atEnd(m) && f.undrawn > 2*rate {
		f.release()
	}
	return m
}

func (f *film) draw(m moment) picture.Image {
	f.lock.Lock()
	defer f.lock.Unlock()
	// A tab is sent a picture only when it has the one before. So at the second
	// still it has the first, and the program may end without losing its last picture.
	f.undrawn = 0
	if f.atEnd(m) {
		f.stills++
		if f.stills == 2 {
			f.release()
		}
	}
	s := f.shots[m.Shot]
	board := s.to.Picture(game.View{Width: boardSide, Height: boardSide, From: s.from, Progress: m.Progress})
	if s.cheering && m.Progress < 1 {
		board = art.Confetti(board, m.Progress)
	}
	return picture.Above(board, captionBar(s, board.Width()))
}

func captionBar(s shot, width float64) picture.Image {
	color := picture.Hex(0x2b3147)
	if s.to.Won {
		color = picture.Hex(0x16794c)
	}
	var counters []string
	for _, counter := range s.to.Counters() {
		counters = append(counters, counter.Label+" "+counter.Value)
	}
	width = max(width, 400)
	bar := picture.PlaceImage(picture.RoundedRectangle(width, 36, 12, picture.Solid, color), width/2, 24, picture.Scene(width, 42, picture.Transparent))
	bar = picture.PlaceImageAlign(picture.Text(s.caption, 17, picture.White), 14, 24, picture.Left, picture.Middle, bar)
	if s.cheering {
		return bar
	}
	return picture.PlaceImageAlign(picture.Text(strings.Join(counters, "    "), 14, picture.LightGray), width-14, 24, picture.Right, picture.Middle, bar)
}
