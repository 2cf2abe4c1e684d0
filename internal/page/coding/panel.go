// Package coding is the page's code panel: the exercise that is open, the
// learner's program, its runs and their playback. Like package session it does no
// input or output. It asks the page for jobs to be run in a worker, and hears the news.
package coding

import (
	"fmt"
	"time"

	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/runner"
	"example.com/kindling/internal/page/session"
	"example.com/kindling/internal/page/store"
)

// Panel is the state of the code panel.
type Panel struct {
	// Store keeps programs and progress.
	Store *store.Store

	session *session.Session
	extra   []task // from packs and links
	loaded  bool   // extra includes those that were kept
	task    task
	shown   int // the case that is on the board
	code    string

	work      *work
	playback  *playback
	speed     int
	report    *learn.Report
	result    *Result
	output    string
	recording *recording
	walk      *walk

	pending Changes
}

// New returns a panel that shows its worlds on s. Open must be the first request.
func New(s *session.Session) *Panel { return &Panel{session: s, speed: normalSpeed} }

// Request is something that the learner, the page or the worker did.
type Request struct {
	Do     string
	Text   string
	Number float64
	Fields map[string]string // of a fragment
}

// View is what the panel shows.
type View struct {
	Changes
	Mode     string    `json:"mode"` // "running", "checking", "recording", "walking" or ""
	Playback *Playback `json:"playback"`
	Result   *Result   `json:"result"`
	Line     int       `json:"line"`    // the line that is running
	Marks    string    `json:"marks"`   // a letter for each case: passed, failed or untried
	Summary  string    `json:"summary"` // of the last check
	Shown    int       `json:"shown"`
	Waiting  bool      `json:"waiting"` // for the worker
}

// Changes are the parts of a View that are given only when they are new.
type Changes struct {
	Task   *Task        `json:"task,omitempty"`
	Code   *string      `json:"code,omitempty"`
	Output *string      `json:"output,omitempty"`
	Load   *runner.Load `json:"load,omitempty"`
	Job    *runner.Job  `json:"job,omitempty"`
}

// Result is a message under the program.
type Result struct {
	Kind  string `json:"kind"` // "passed", "failed" or "note"
	Title string `json:"title"`
	Text  string `json:"text"`
	Tip   string `json:"tip"`             // a likely cause, beyond the verdict
	Line  int    `json:"line"`            // to mark as the place of an error
	Offer *Offer `json:"offer,omitempty"` // what to do next
}

// Offer is a button that makes a Request.
type Offer struct {
	Label  string  `json:"label"`
	Do     string  `json:"do"`
	Text   string  `json:"text"`
	Number float64 `json:"number"`
}

// Handle acts on a request, and returns what to show.
func (p *Panel) Handle(r Request) (View, error) {
	if err := p.act(r); err != nil {
		return View{}, err
	}
	v := View{Result: p.result, Marks: p.marks(), Shown: p.shown, Mode: p.mode(), Waiting: p.work != nil}
	if p.report != nil && p.report.Done() {
		v.Summary = p.report.Summary()
	}
	if p.playback != nil {
		p.showPlayback(&v)
	}
	v.Changes, p.pending = p.pending, Changes{}
	return v, nil
}

func (p *Panel) act(r Request) error {
	// The game can change just before a request, sooner than the page says to follow it.
	if starts := r.Do == "run" || r.Do == "step" || r.Do == "record"; starts && p.gameHasChanged() {
		p.begin(p.freeTask())
		return nil
	}
	switch number := int(r.Number); r.Do {
	case "open":
		p.open()
	case "leave":
		p.halt()
		p.session.EndPreview()
	case "choose":
		return p.choose(r.Text)
	case "remove":
		return p.remove()
	case "link":
		return p.openLink(r.Fields)
	case "follow":
		p.follow(number != 0)
	case "edit":
		p.edit(r.Text)
	case "replace":
		return p.replaceCode(r.Text)
	case "reset":
		return p.replaceCode(p.task.starter())
	case "tidy":
		p.tidy()
	case "bringBack":
		p.bringBack(r.Text)
	case "case":
		return p.showCase(number)
	case "run":
		return p.run(true)
	case "step":
		return p.step()
	case "check":
		p.check()
	case "stop":
		p.stop()
	case "record":
		return p.record()
	case "walk":
		p.startWalk()
	case "walkKey":
		return p.walkKey(r.Text)
	case "news":
		return p.hear(r.Text)
	case "late":
		return p.conclude(learn.TimedOut(0))
	case "broken":
		return p.conclude(learn.Verdict{Status: learn.Error, Fatal: true, Message: "The program ran out of room, and was stopped. Look for something that grows without end."})
	case "frame":
		p.playback.advance(time.Duration(r.Number*float64(time.Millisecond)), p.speed)
	case "seek":
		p.playback.seek(number)
	case "play":
		p.playback.toggle()
	case "speed":
		p.speed = number
	default:
		return fmt.Errorf("the code panel has no request %q", r.Do)
	}
	return nil
}

func (p *Panel) mode() string {
	switch {
	case p.recording != nil:
		return "recording"
	case p.walk != nil:
		return "walking"
	case p.work != nil && p.work.checking:
		return "checking"
	case p.work != nil || p.playback != nil && p.playback.playing:
		return "running"
	}
	return ""
}

// halt ends whatever is under way, and leaves the board as it is.
func (p *Panel) halt() {
	p.endRecording()
	if p.work != nil && p.work.checking {
		p.report, p.result = nil, nil
	}
	p.work, p.playback, p.walk = nil, nil, nil
}

// stop is the Stop button. What a program has done so far can still be played back.
func (p *Panel) stop() {
	b, interrupted := p.playback, p.work != nil && p.walk == nil
	if p.recording != nil || p.walk != nil {
		p.halt()
		p.showStart()
		return
	}
	p.halt()
	if p.playback = b; b != nil {
		b.playing, b.complete, b.spoiled = false, true, b.spoiled || interrupted
	}
	if interrupted {
		p.result = &Result{Kind: "note", Title: "Stopped."}
	}
}

// follow keeps up with the rest of the page, which may have taken the board or changed the saved program.
func (p *Panel) follow(previewing bool) {
	switch {
	case p.recording != nil:
		p.followRecording()
	case p.gameHasChanged():
		p.begin(p.freeTask())
	case p.Store.Changed(p.task.codeName()):
		p.begin(p.task)
	case !previewing && (p.playback != nil || p.walk != nil):
		p.halt()
	}
}

// gameHasChanged reports whether free play is still set up for a game that the player has left.
func (p *Panel) gameHasChanged() bool {
	return p.task.exercise == nil && p.task.game != p.session.Game().ID
}

func (p *Panel) setOutput(text string) {
	if text != p.output {
		p.output, p.pending.Output = text, &text
	}
}
