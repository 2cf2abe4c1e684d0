package author

import (
	"errors"
	"fmt"

	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/pack"
)

// Copier returns an exercise without its answers.
type Copier func(*learn.Exercise) (*learn.Exercise, error)

// unfinishedError says why an exercise cannot be given to pupils.
type unfinishedError struct{ title, why string }

func (e *unfinishedError) Error() string {
	return fmt.Sprintf("Pupils cannot have “%.60s” yet. %s", e.title, e.why)
}

// ForClass returns the draft as pupils may have it, or names an exercise that they cannot have.
func (d *Desk) ForClass(copier Copier) (pack.Pack, error) {
	return d.forClass(copier, func(*sheet) bool { return true })
}

// ForRehearsal is ForClass without those that they cannot have, unless that is the current one.
// It also returns that exercise's id, and the language that the author works in.
func (d *Desk) ForRehearsal(copier Copier) (p pack.Pack, id, language string, err error) {
	p, err = d.forClass(copier, func(s *sheet) bool { return s == d.current() })
	return p, d.current().ID, d.language().ID, err
}

func (d *Desk) forClass(copier Copier, needed func(*sheet) bool) (pack.Pack, error) {
	p := d.editor().Draft().Pack()
	p.Exercises = nil
	for _, s := range d.all() {
		e, err := d.copyOf(s, copier)
		_, isUnfinished := errors.AsType[*unfinishedError](err)
		switch {
		case err == nil:
			p.Exercises = append(p.Exercises, e.Source)
		case !isUnfinished || needed(s):
			return p, err
		}
	}
	return p, nil
}

func (d *Desk) copyOf(s *sheet, copier Copier) (*learn.Exercise, error) {
	if j := d.judgementOf(s); j.exercise == nil {
		return nil, &unfinishedError{s.title(), j.Detail}
	}
	e, err := learn.Parse(s.Source)
	if err != nil {
		return nil, &unfinishedError{s.title(), plain(err.Error())}
	}
	if !e.HasAnswers() {
		return e, nil
	}
	e, err = copier(e)
	if failure, ok := errors.AsType[*learn.AnswerError](err); ok {
		return nil, &unfinishedError{s.title(), plain(failure.Error())}
	}
	return e, err
}
