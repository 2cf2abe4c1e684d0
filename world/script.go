package world

import (
	"errors"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Script is a list of events, written as text. Commas between them are optional.
//
//	tick                one tick
//	tick 28             many ticks
//	press left          a key goes down and stays down
//	release left        it comes up
//	key space           both of those
//	mouse drag 10 20    any MouseAction, at x and y
//	click 10 20         mouse down and mouse up
type Script string

// Events returns the events of a script, or an error that names the first wrong word.
func (s Script) Events() (iter.Seq[Event], error) {
	r := scriptReader{words: s.words()}
	for r.err == nil && r.read < len(r.words) {
		r.instruction()
	}
	if r.err != nil {
		return nil, r.err
	}
	return func(yield func(Event) bool) {
		for _, run := range r.runs {
			for range run.count {
				if !yield(run.event) {
					return
				}
			}
		}
	}, nil
}

// words splits at spaces and commas. A comma after a space is kept, since it may be the comma key.
func (s Script) words() (words []string) {
	for field := range strings.FieldsSeq(string(s)) {
		if field[0] == ',' {
			words = append(words, ",")
		}
		words = append(words, strings.FieldsFunc(field, func(r rune) bool { return r == ',' })...)
	}
	return words
}

func (s Script) mustEvents(function string) iter.Seq[Event] {
	events, err := s.Events()
	if err != nil {
		panic(errors.New("world.Program." + function + ": " + err.Error()))
	}
	return events
}

type run struct {
	event Event
	count int
}

type scriptReader struct {
	words []string
	read  int
	runs  []run
	err   error // the first mistake
}

func (r *scriptReader) instruction() {
	switch word := r.word(); strings.ToLower(word) {
	case ",":
	case "tick":
		r.runs = append(r.runs, run{Event{Kind: Tick}, r.count()})
	case "press":
		r.add(Event{Kind: Press, Key: r.key()})
	case "release":
		r.add(Event{Kind: Release, Key: r.key()})
	case "key":
		key := r.key()
		r.add(Event{Kind: Press, Key: key}, Event{Kind: Release, Key: key})
	case "mouse":
		action := MouseAction(strings.ToLower(r.word()))
		r.expect(slices.Contains(mouseActions, action), "down, up, move, drag, enter or leave")
		r.add(Event{Kind: Point, Mouse: Mouse{action, r.number(), r.number()}})
	case "click":
		x, y := r.number(), r.number()
		r.add(Event{Kind: Point, Mouse: Mouse{MouseDown, x, y}}, Event{Kind: Point, Mouse: Mouse{MouseUp, x, y}})
	default:
		r.expect(false, "tick, press, release, key, mouse or click")
	}
}

func (r *scriptReader) add(events ...Event) {
	for _, e := range events {
		r.runs = append(r.runs, run{e, 1})
	}
}

// word returns the next word, or "" past the end.
func (r *scriptReader) word() string {
	r.read++
	if r.read > len(r.words) {
		return ""
	}
	return r.words[r.read-1]
}

func (r *scriptReader) count() int {
	if r.read == len(r.words) || !strings.ContainsAny(r.words[r.read][:1], "-0123456789") {
		return 1
	}
	n, err := strconv.Atoi(r.word())
	r.expect(err == nil && n >= 0, "a whole number of ticks, 0 or more")
	return n
}

func (r *scriptReader) key() Key {
	key := Key(strings.ToLower(r.word()))
	r.expect(utf8.RuneCountInString(string(key)) == 1 || slices.Contains(namedKeys, key), "one character, or a key such as left, space or enter")
	return key
}

func (r *scriptReader) number() float64 {
	v, err := strconv.ParseFloat(r.word(), 64)
	r.expect(err == nil && !math.IsNaN(v) && !math.IsInf(v, 0), "a number")
	return v
}

// expect records a mistake in the word just read.
func (r *scriptReader) expect(ok bool, wanted string) {
	if ok || r.err != nil {
		return
	}
	found := "the script ends there"
	if r.read <= len(r.words) {
		found = "it is " + strconv.Quote(r.words[r.read-1])
	}
	r.err = errors.New("word " + strconv.Itoa(r.read) + " of the script must be " + wanted + ", but " + found)
}
