package labexam

import (
	"time"

	"example.com/kindling/internal/draw/scene"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/picture"
)

// SignOfLife takes the place of lang.SignOfLife. An engine counts a program's steps
// afresh for each question, so the steps of a whole exam are counted by these signs.
const SignOfLife = 1_000

const (
	// mostSaid is in bytes of requests. It stops a loop that prints or draws without end.
	mostSaid = 8 << 20
	// perRequest is what even the shortest request counts towards mostSaid.
	perRequest = 200

	// Pictures are made where the verdict is reached, so no program may spend much time or memory on them.
	mostShapes  = 50_000    // in one picture
	mostCorners = 2_000_000 // of all polygons together
)

// spending is what a program has cost in one exam.
type spending struct {
	signsOfLife, said, corners int

	drawing time.Duration // spent on its pictures, which only a backstop limits
	since   time.Time     // when the request in hand came, or its last picture was made
}

func (s *spending) note(request string) {
	s.said, s.since = s.said+perRequest+len(request), time.Now()
}

func (s *spending) overLimit() bool {
	return s.signsOfLife > lang.MostSteps/SignOfLife || s.said > mostSaid
}

func (s *spending) vet(img picture.Image) string {
	root, now := scene.Image(img).Root(), time.Now()
	s.drawing, s.since = s.drawing+now.Sub(s.since), now
	if root.Figure != nil {
		s.corners += len(root.Figure.Points)
	}
	if root.Figures > mostShapes || s.corners > mostCorners || s.drawing > lang.Patience {
		return "the program makes more shapes than the lab can check."
	}
	return ""
}
