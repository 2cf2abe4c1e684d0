package labcheck

import (
	"encoding/json"
	"fmt"
	"image"
	"math"
	"os"

	"example.com/kindling/internal/draw/inspect"
	"example.com/kindling/internal/draw/scene"
	"example.com/kindling/internal/learn/protocol"
	"example.com/kindling/picture"
	"example.com/kindling/world"
)

// The grader keeps the checks in its own process, where a learner's code cannot
// reach them. The learner's process only answers questions, and keeps the worlds
// and pictures that it makes; the grader knows them by number.

// exchange is a question or its answer.
type exchange struct {
	Call    string          `json:",omitempty"`
	Handles []int           `json:",omitempty"`
	Picture int             `json:",omitempty"`
	Facts   wireFacts       `json:",omitzero"`
	Key     world.Key       `json:",omitempty"`
	Area    image.Rectangle `json:",omitzero"`
	Size    [2]uint64       `json:",omitzero"`
	Pixels  []byte          `json:",omitempty"`
	Over    bool            `json:",omitempty"`

	Complaint, Panic, Place string `json:",omitempty"`
}

// wireFacts holds numbers as bits, because JSON has no NaN.
type wireFacts struct {
	Direction string
	Plane     [2]uint64
	Fires     [][3]uint64
	Drops     [][2]uint64
}

func (f facts) wire() wireFacts {
	bits := math.Float64bits
	return wireFacts{
		f.plane.direction, [2]uint64{bits(f.plane.x), bits(f.plane.y)},
		convert(f.fires, func(f fire) [3]uint64 { return [3]uint64{bits(f.x), bits(f.y), bits(f.intensity)} }),
		convert(f.drops, func(d drop) [2]uint64 { return [2]uint64{bits(d.x), bits(d.y)} }),
	}
}

func (w wireFacts) facts() facts {
	number := math.Float64frombits
	return facts{
		plane{number(w.Plane[0]), number(w.Plane[1]), w.Direction},
		convert(w.Fires, func(f [3]uint64) fire { return fire{number(f[0]), number(f[1]), number(f[2])} }),
		convert(w.Drops, func(d [2]uint64) drop { return drop{number(d[0]), number(d[1])} }),
	}
}

// CheckRemote is [Game.Check] for a game in another process, which runs [Game.Serve].
// Ask takes it a question and brings back its answer, both in JSON.
func CheckRemote(step int, ask func(question json.RawMessage) (json.RawMessage, error)) error {
	r := &remote{ask: ask, pictures: map[*scene.Node]int{}}
	r.learner = learner{
		planeBack:   func(p plane) plane { return r.back("plane", facts{plane: p}).plane },
		fireBack:    func(f fire) fire { return only(r.back("fire", facts{fires: []fire{f}}).fires) },
		dropBack:    func(d drop) drop { return only(r.back("drop", facts{drops: []drop{d}}).drops) },
		newWorld:    func(f facts) any { return only(r.call(exchange{Call: "NewWorld", Facts: f.wire()}).Handles) },
		worldParts:  func(w any) facts { return r.on(w, "WorldParts", "").Facts.facts() },
		startWorld:  func() any { return only(r.call(exchange{Call: "StartWorld"}).Handles) },
		examples:    func() []any { return convert(r.call(exchange{Call: "Examples"}).Handles, func(h int) any { return h }) },
		processKeys: func(w any, key world.Key) any { return only(r.on(w, "ProcessKeys", key).Handles) },
		updateWorld: func(w any) any { return only(r.on(w, "UpdateWorld", "").Handles) },
		gameOver:    func(w any) bool { return r.on(w, "GameOver", "").Over },
		drawWorld:   r.draw,
		sketch:      r.sketch,
		Wording:     &forGo,
	}
	return r.learner.check(step)
}

type remote struct {
	learner  learner
	ask      func(json.RawMessage) (json.RawMessage, error)
	pictures map[*scene.Node]int
}

const senseless = failure("The program gave the grader an answer that makes no sense.")

func only[E any](items []E) E {
	if len(items) != 1 {
		panic(senseless)
	}
	return items[0]
}

func (r *remote) call(question exchange) (answer exchange) {
	text, _ := json.Marshal(question) // It holds only strings and whole numbers.
	text, err := r.ask(text)
	switch {
	case err != nil || json.Unmarshal(text, &answer) != nil:
		panic(senseless)
	case answer.Complaint != "":
		panic(failure(answer.Complaint))
	case answer.Panic != "":
		panic(r.learner.panicked(answer.Place, answer.Panic))
	}
	return answer
}

func (r *remote) on(w any, call string, key world.Key) exchange {
	return r.call(exchange{Call: call, Handles: []int{w.(int)}, Key: key})
}

func (r *remote) back(part string, f facts) facts {
	return r.call(exchange{Call: part, Facts: f.wire()}).Facts.facts()
}

// draw returns an empty picture of the right size, which stands for the learner's.
func (r *remote) draw(w any) picture.Image {
	answer := r.on(w, "DrawWorld", "")
	node := &scene.Node{W: math.Float64frombits(answer.Size[0]), H: math.Float64frombits(answer.Size[1])}
	r.pictures[node] = answer.Picture
	return picture.Image(scene.Wrap(node))
}

func (r *remote) sketch(img picture.Image, area image.Rectangle) *image.RGBA {
	pixels := image.NewRGBA(area.Sub(area.Min))
	copy(pixels.Pix, r.call(exchange{Call: "sketch", Picture: r.pictures[scene.Image(img).Root()], Area: area}).Pixels)
	return pixels
}

// Serve answers the questions of [CheckRemote] under "kindling grade", and never returns.
func (g Game[W, P, F, D]) Serve() { (&server{learner: g.learner(&forGo)}).serve() }

type server struct {
	*learner
	values []any // worlds
	// A picture can be large, and the checks compare only the last two.
	pictures [2]picture.Image
	drawn    int
}

func (s *server) serve() {
	grader := protocol.Connect()
	for answer := (exchange{}); grader != nil; {
		var question exchange
		text, err := grader.Call(protocol.Return, answer)
		if err != nil || json.Unmarshal(text, &question) != nil {
			break
		}
		answer = s.answer(question)
	}
	os.Exit(1)
}

func (s *server) answer(q exchange) (a exchange) {
	defer func() {
		if cause := recover(); cause != nil {
			a = exchange{Panic: fmt.Sprint(cause), Place: panicPlace()}
		}
	}()
	keep := func(values ...any) {
		for _, value := range values {
			a.Handles, s.values = append(a.Handles, len(s.values)), append(s.values, value)
		}
	}
	var w any
	if len(q.Handles) > 0 {
		w = s.values[q.Handles[0]]
	}
	watch := func(handler func()) { a.Complaint = inspect.Watch(q.Call, w, handler) }
	switch f := q.Facts.facts(); q.Call {
	case "plane":
		a.Facts = facts{plane: s.planeBack(f.plane)}.wire()
	case "fire":
		a.Facts = facts{fires: convert(f.fires, s.fireBack)}.wire()
	case "drop":
		a.Facts = facts{drops: convert(f.drops, s.dropBack)}.wire()
	case "NewWorld":
		keep(s.newWorld(f))
	case "WorldParts":
		a.Facts = s.worldParts(w).wire()
	case "StartWorld":
		keep(s.startWorld())
	case "Examples":
		keep(s.examples()...)
	case "ProcessKeys":
		watch(func() { keep(s.processKeys(w, q.Key)) })
	case "UpdateWorld":
		watch(func() { keep(s.updateWorld(w)) })
	case "GameOver":
		watch(func() { a.Over = s.gameOver(w) })
	case "DrawWorld":
		watch(func() {
			img := s.drawWorld(w)
			slot := s.drawn % len(s.pictures)
			s.pictures[slot], s.drawn, a.Picture = img, s.drawn+1, slot
			a.Size = [2]uint64{math.Float64bits(img.Width()), math.Float64bits(img.Height())}
		})
	case "sketch":
		a.Pixels = sketch(s.pictures[q.Picture], q.Area).Pix
	}
	return a
}
