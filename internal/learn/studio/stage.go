package studio

import (
	"image"
	"math"
	"time"

	"example.com/kindling/internal/driver"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/languages"
	"example.com/kindling/picture"
	"example.com/kindling/sound"
)

const (
	// handlerPatience leaves time to say within two seconds that a handler is stuck.
	handlerPatience = 1300 * time.Millisecond
	// startPatience is for the top level, which may work long on one picture.
	startPatience = 10 * time.Second
	// stepsPerLook is the number of a program's steps between two looks at the clock.
	stepsPerLook = 5_000
	// MostOutput is the number of printed lines that are kept.
	MostOutput = 200
)

// Stage plays games in a learner's worker. For each Turn the worker calls Begin, does what
// the Cue says, with the engine's requests going to Serve, and ends with Report and TakeView.
type Stage struct {
	guest   *Guest // nil while the program cannot run
	files   map[string]any
	session *driver.Session[Kept]
	tab     *driver.Tab
	played  bool // the session is of a game, and not of a still picture
	swept   int  // the number of the newest world at the last sweep

	problem *lang.Problem
	output  []string
	view    []byte
}

// Turn is what the page has to say.
type Turn struct {
	Run   *Run     `json:"run,omitempty"`
	Lines []string `json:"lines"` // for driver.Session.Receive
}

// Run starts a program.
type Run struct {
	Language string `json:"language"`
	Source   string `json:"source"`
	Seed     int    `json:"seed"`
	CarryOn  bool   `json:"carryOn"`        // from the world that is showing, if there is one
	Files    []File `json:"files,omitzero"` // left out if they are those of the last Run
}

// File is a picture that the browser has decoded, or a sound.
type File struct {
	Name  string `json:"name"`
	Width int    `json:"width"` // 0 for a sound
	Data  []byte `json:"data"`  // RGBA, or the bytes of a sound's file
}

// Cue tells a worker what its engine is to do: to load a program and run it, to resume, or nothing.
type Cue struct {
	Load   *lang.Load `json:"load,omitempty"`
	Begin  lang.Begin `json:"begin"`
	Resume bool       `json:"resume"`
}

// Report is what came of a Turn.
type Report struct {
	Problem *Problem `json:"problem"`
	Output  []string `json:"output,omitempty"`
	Wait    *float64 `json:"wait"` // milliseconds until the next turn is due; null while the clock stands
}

// Problem is what has gone wrong in the program.
type Problem struct {
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Text    string `json:"text"`
	Message string `json:"message"` // the text after its place
}

// Begin starts a turn.
func (s *Stage) Begin(turn Turn) (Cue, error) {
	if turn.Run != nil {
		return s.load(*turn.Run, turn.Lines)
	}
	if s.guest == nil {
		return Cue{}, nil
	}
	s.guest.Do(func() { s.play(turn.Lines) })
	return Cue{Resume: true}, nil
}

func (s *Stage) load(run Run, lines []string) (Cue, error) {
	language, err := languages.Find(run.Language)
	if err != nil {
		return Cue{}, err
	}
	if run.Files != nil {
		s.files = open(run.Files)
	}
	if !run.CarryOn || !s.played {
		s.session, s.played = nil, false
	}
	program, problem := language.Ready(run.Source, Task())
	s.guest, s.problem = nil, problem
	if problem != nil {
		return Cue{}, nil
	}
	g := NewGuest(language, program)
	s.guest = g
	g.Files, g.Print, g.canPaint = s.files, s.print, true
	g.Load.CarryOn = s.session != nil
	g.Load.Limits.Steps, g.Load.Limits.SignOfLife = math.MaxInt32, stepsPerLook
	g.Do(func() {
		if s.start() {
			s.play(lines)
		}
	})
	return Cue{Load: &g.Load, Begin: lang.Begin{Seed: run.Seed}}, nil
}

func open(files []File) map[string]any {
	opened := map[string]any{}
	for _, f := range files {
		if f.Width > 0 {
			bounds := image.Rect(0, 0, f.Width, len(f.Data)/4/f.Width)
			opened[f.Name] = picture.Bitmap(&image.NRGBA{Pix: f.Data, Stride: 4 * f.Width, Rect: bounds})
		} else if len(f.Data) > 0 {
			opened[f.Name] = sound.Recording(f.Data)
		}
	}
	return opened
}

// Loaded takes the engine's answer to the Load of a Cue, and reports whether to run it.
func (s *Stage) Loaded(answer lang.Loaded) bool {
	s.problem = s.guest.Loaded(answer)
	if s.problem != nil {
		s.guest = nil
	}
	return s.guest != nil
}

// Serve answers a request of the engine.
func (s *Stage) Serve(request string) string {
	if s.guest == nil {
		return "ok null"
	}
	return s.guest.Serve(request)
}

// start runs the top level, and reports whether that went well.
func (s *Stage) start() bool {
	g := s.guest
	g.Patience = startPatience
	s.problem = Try(g.Start)
	if s.problem != nil {
		s.guest = nil
		return false
	}
	g.Patience = handlerPatience
	program, played := g.Program()
	if s.session != nil && played {
		s.session.Replace(program)
		s.session.Receive(s.tab, "painted")
		return true
	}
	s.session, s.played = driver.New(program, driver.Host[Kept]{Text: s.text, Explain: s.explain}), played
	s.swept = 0
	s.tab = driver.NewTab(func(view []byte) { s.view = view })
	s.session.Receive(s.tab, "open")
	return true
}

func (s *Stage) text(w Kept) string {
	if !s.played {
		return ""
	}
	s.guest.visit(w)
	return s.guest.Text(w)
}

func (s *Stage) explain(cause any, script string) *driver.Failure {
	s.problem = Try(func() { panic(cause) })
	return &driver.Failure{Cause: s.problem.String(), Script: script}
}

func (s *Stage) print(line string) {
	s.output = append(s.output[max(0, len(s.output)-MostOutput+1):], line)
}

func (s *Stage) play(lines []string) {
	for _, line := range lines {
		s.session.Receive(s.tab, line)
	}
	if _, ticking := s.session.Wait(); ticking {
		s.session.CatchUp()
	}
	s.session.Show()
	s.sweep()
	if !s.session.Failed() {
		s.problem = nil
	}
}

// sweep now and then frees the worlds that the history has let go.
func (s *Stage) sweep() {
	history := s.session.History()
	newest := history.At(history.Len() - 1).World.Number
	if newest < s.swept+max(4, history.Len()/8) {
		return
	}
	s.swept = newest
	numbers := make([]int, history.Len())
	for i := range numbers {
		numbers[i] = history.At(i).World.Number
	}
	s.guest.Retain(numbers)
}

// Report ends a turn.
func (s *Stage) Report() Report {
	if s.guest != nil && s.guest.Unfinished() != nil {
		s.problem = s.guest.Unfinished()
		s.guest, s.session, s.played = nil, nil, false
	}
	report := Report{Output: s.output}
	s.output = nil
	if p := s.problem; p != nil {
		report.Problem = &Problem{Line: p.Line, Column: p.Column, Text: p.Text, Message: p.String()}
	}
	if s.guest == nil {
		return report
	}
	if wait, ticking := s.session.Wait(); ticking {
		report.Wait = new(wait.Seconds() * 1000)
	}
	return report
}

// TakeView returns the view that the turn made, if it made one.
func (s *Stage) TakeView() []byte {
	view := s.view
	s.view = nil
	return view
}
