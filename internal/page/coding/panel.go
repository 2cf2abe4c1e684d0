// Package coding is the page's code panel: the exercise that is open, the
// learner's program, its runs and their playback. Like package session it does no
// input or output. It asks the page for jobs to be run in a worker.
package coding

import (
	"strings"

	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/runner"
	"example.com/kindling/internal/page/session"
	"example.com/kindling/internal/page/store"
)

// Panel is the state of the code panel.
type Panel struct {
	// Store keeps programs and progress.
	Store *store.Store

	session *session.Session
	extra   []entry // from packs and links
	loaded  bool    // extra includes those that were kept
	arrival entry   // the first exercise of a pack that has come since one was last opened
	task    task
	shown   int      // the case that is on the board
	own     *ownWork // during a rehearsal

	carried  []string // the page's languages, if it lacks some
	language *lang.Language
	code     string

	jobs      *runner.Jobs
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

// New returns a panel that shows its worlds on s. Its first call must be "code.open".
func New(s *session.Session, jobs *runner.Jobs) *Panel {
	return &Panel{session: s, jobs: jobs, speed: normalSpeed}
}

// View is what the panel shows.
type View struct {
	Changes
	Mode     string    `json:"mode"` // "running", "checking", "recording", "walking" or ""
	Playback *Playback `json:"playback"`
	Result   *Result   `json:"result"`
	Finished bool      `json:"finished"` // the board has shown all that the result is about
	Line     int       `json:"line"`     // the line that is running
	Marks    string    `json:"marks"`    // a letter for each case: passed, failed or untried
	Summary  string    `json:"summary"`  // of the last check
	Shown    int       `json:"shown"`
	Job      int       `json:"job"`    // for the page to run; 0 for none
	Engine   string    `json:"engine"` // that the next job will need
}

// Changes are the parts of a View that are given only when they are new.
type Changes struct {
	Task    *Task    `json:"task,omitempty"`
	Program *Program `json:"program,omitempty"` // another one
	Code    *string  `json:"code,omitempty"`    // new text for the same one
	Output  *string  `json:"output,omitempty"`
}

// view returns what to show.
func (p *Panel) view() View {
	v := View{Result: p.result, Marks: p.marks(), Shown: p.shown, Mode: p.mode(), Job: p.job(), Engine: p.language.Engine}
	if p.report != nil && p.report.Done() {
		v.Summary = p.report.Summary()
	}
	if p.recording != nil && p.recording.begun && p.language.Editor == "" {
		v.Line = strings.Count(p.code, "\n") // the last, which has just been written
	}
	v.Finished = p.playback == nil
	if p.playback != nil {
		p.showPlayback(&v)
	}
	v.Changes, p.pending = p.pending, Changes{}
	return v
}

func (p *Panel) leave() {
	p.halt()
	p.session.EndPreview()
	p.endRehearsal()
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
	p.dropWork()
	p.playback, p.walk = nil, nil
}

// stop is the Stop button. What a program has done so far can still be played back.
func (p *Panel) stop() {
	if p.recording != nil || p.walk != nil {
		p.halt()
		p.showStart()
		return
	}
	b, interrupted := p.playback, p.work != nil
	p.halt()
	p.playback = b
	if b != nil {
		b.playing, b.complete, b.revealed = false, true, b.revealed || interrupted
	}
	if interrupted && (b == nil || !b.illustrates) {
		p.result = &Result{Kind: note, Title: "Stopped."}
	}
}

// follow keeps up with the rest of the page, which may have taken the board or changed the saved program.
func (p *Panel) follow(previewing bool) {
	switch {
	case p.recording != nil:
		p.followRecording()
	case p.gameHasChanged():
		p.begin(p.freeTask())
	case p.Store.Changed(p.codeName()):
		p.halt()
		p.openProgram()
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
