package app

import (
	"errors"
	"strconv"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/page/bridge"
	"example.com/kindling/internal/page/session"
	"example.com/kindling/picture"
)

// replayer shows what a marked program did: on the board for a report, or as pictures.
type replayer struct {
	session *session.Session
	suite   *learn.Suite
	verdict learn.Verdict
	frames  []learn.Frame
}

// Replay describes a run that is ready to be shown.
type Replay struct {
	Title string   `json:"title"`
	Steps []string `json:"steps"` // what led to each frame; none if the case has no board
	Pause int      `json:"pause"` // between frames, in milliseconds

	Message string `json:"message"`
	Output  string `json:"output"`
}

// addReplay adds the functions that replay marked programs.
func (a *App) addReplay() {
	r := &a.replayer
	r.session = a.session
	a.Add(bridge.Table{"replay.open": r.open, "replay.describe": r.describe, "replay.show": r.show, "replay.picture": r.picture})
}

// open takes the source of an exercise, the seed as text, since JavaScript would round it, and a verdict.
func (r *replayer) open(exercise, seed string, verdict learn.Verdict) (Replay, error) {
	e, err := learn.Parse([]byte(exercise))
	if err != nil {
		return Replay{}, err
	}
	number, err := strconv.ParseUint(seed, 10, 64)
	suite := e.Suite(number)
	if err != nil || verdict.Case < 0 || verdict.Case >= suite.Len() {
		return Replay{}, errors.New("the exercise has no such case")
	}
	r.load(suite, verdict)
	return r.describe(), nil
}

func (r *replayer) load(suite *learn.Suite, verdict learn.Verdict) {
	r.suite, r.verdict, r.frames = suite, verdict, suite.Replay(verdict)
}

func (r *replayer) describe() Replay {
	replay := Replay{Title: r.suite.Heading(r.verdict.Case), Steps: []string{}, Pause: 200, Message: r.verdict.Message, Output: r.verdict.Output}
	if e := r.suite.Exercise; e.Ticks > 0 {
		replay.Pause = 25
	} else if e.Walk() != nil {
		replay.Pause = 900
	}
	for _, frame := range r.frames {
		replay.Steps = append(replay.Steps, frame.Said)
	}
	return replay
}

// picture draws a frame. The last has the verdict's marks.
func (r *replayer) picture(step int, where room) picture.Image {
	view := where.view()
	if step == len(r.frames)-1 {
		view.Marks = r.verdict.Marks
	}
	return r.frames[step].World.Picture(view)
}

// show puts a frame on the board, sliding to it if asked, and returns its world. The last has the verdict's marks.
func (r *replayer) show(step int, slide bool) (game.World, error) {
	if step < 0 || step >= len(r.frames) {
		return nil, errors.New("the replay has no such step")
	}
	w := r.frames[step].World
	err := r.session.Preview(r.suite.Exercise.GameID, w, r.suite.Heading(r.verdict.Case), slide)
	if err == nil && step == len(r.frames)-1 {
		r.session.Mark(r.verdict.Marks)
	}
	return w, err
}
