package editor

import "slices"

const (
	maxUndo = 500
	// maxSavedBytes limits each half of a History, since a tab has 5 MB for all that it keeps.
	maxSavedBytes = 1 << 20
)

// step gives a draft that Undo or Redo can turn to. One from a History is read only then.
type step func() Draft

func stepTo(d Draft) step { return func() Draft { return d } }

// CanUndo reports whether there is an edit to take back.
func (e *Editor) CanUndo() bool { return len(e.past) > 0 }

// canRedo reports whether there is an undone edit to make again.
func (e *Editor) canRedo() bool { return len(e.future) > 0 }

// Undo takes back the last edit.
func (e *Editor) Undo() { e.travel(&e.past, &e.future) }

// Redo makes the last undone edit again.
func (e *Editor) Redo() { e.travel(&e.future, &e.past) }

func (e *Editor) travel(from, to *[]step) {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, stepTo(e.draft))
		e.show((*from)[last]())
		*from = (*from)[:last]
		e.revision++
	}
}

// History is what Undo and Redo need after a reload. In each list the nearest step comes last.
type History struct {
	Past   []savedStep `json:"past,omitempty"`
	Future []savedStep `json:"future,omitempty"`
}

type savedStep struct {
	Pack    string `json:"pack"`
	Current int    `json:"current,omitempty"`
	Place   Place  `json:"place,omitzero"`
}

// History returns as many of the nearest steps as there is room for.
func (e *Editor) History() History { return History{saveSteps(e.past), saveSteps(e.future)} }

func saveSteps(steps []step) (saved []savedStep) {
	size := 0
	for _, s := range slices.Backward(steps) {
		d := s()
		text := d.Pack().Text()
		size += len(text)
		if size > maxSavedBytes {
			break
		}
		saved = append(saved, savedStep{string(text), d.Current, d.Place})
	}
	slices.Reverse(saved)
	return saved
}

// UseHistory gives a new editor the steps of the one before a reload.
func (e *Editor) UseHistory(h History) { e.past, e.future = e.stepsOf(h.Past), e.stepsOf(h.Future) }

func (e *Editor) stepsOf(saved []savedStep) (steps []step) {
	for _, s := range saved {
		steps = append(steps, func() Draft {
			d, err := readDraft(s.Pack)
			if err != nil { // A damaged step changes nothing.
				return e.draft
			}
			d.Place = s.Place
			return d.withBoards(d.Boards, s.Current)
		})
	}
	return steps
}
