package robot

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"sync"
	"time"

	"example.com/kindling/game"
	"example.com/kindling/games/firegrid"
	"example.com/kindling/play"
)

// screen is the game of a program that is not under the grader.
var screen = &local{speed: 6, open: func(f *film) { go play.Run(f.program()) }}

// local runs commands on a world of its own, and adds each action to a film.
type local struct {
	open func(*film) // starts to show the film

	lock         sync.Mutex
	film         *film // nil until a game begins
	start, world firegrid.World
	speed        float64
}

func (l *local) setSpeed(speed float64) {
	l.lock.Lock()
	defer l.lock.Unlock()
	l.speed = speed
}

func (l *local) begin(w firegrid.World, caption string) {
	l.lock.Lock()
	defer l.lock.Unlock()
	l.showStart(w, caption)
}

func (l *local) showStart(w firegrid.World, caption string) {
	l.start, l.world = w, w
	first := l.film == nil
	if first {
		l.film = &film{}
	}
	seen := l.film.add(shot{from: w, to: w, caption: caption, seconds: min(4/l.speed, 1)})
	if first {
		l.open(l.film)
	}
	<-seen
}

func (l *local) call(name string, args ...any) (json.RawMessage, error) {
	l.lock.Lock()
	defer l.lock.Unlock()
	if l.film == nil {
		seed := 1 + rand.Uint64N(9999)
		fmt.Fprintf(os.Stderr, "This is game %d. To get it again, begin with robot.NewGame(%[1]d).\n", seed)
		l.showStart(firegrid.New(seed), fmt.Sprint("Game ", seed))
	}
	command, _ := firegrid.Game.Commands.Find(name)
	result, err := command.Call(l.world, args)
	if err != nil {
		return nil, err
	}
	if !command.Sensor {
		l.showAction(goCall(name, args), result.Worlds)
	}
	return json.Marshal(result.Value)
}

// showAction also spends time on an action that was refused, so that a loop of them can be seen.
func (l *local) showAction(call string, worlds []game.World) {
	if len(worlds) == 0 {
		<-l.film.add(shot{from: l.world, to: l.world, caption: call + " did nothing", seconds: 2 / l.speed})
		return
	}
	for _, w := range worlds {
		from := l.world
		l.world = w.(firegrid.World)
		<-l.film.add(shot{from: from, to: l.world, caption: call, seconds: 1 / l.speed})
	}
	if l.world.Won {
		news := "Every fire is out, in " + game.Count(l.world.Actions-l.start.Actions, "action") + "."
		if best := firegrid.Advise(l.start, time.Second); best.Proved {
			news += fmt.Sprintf(" Par is %d.", len(best.Keys))
		}
		fmt.Fprintln(os.Stderr, news)
		<-l.film.add(shot{from: l.world, to: l.world, caption: news, seconds: 1.5, cheering: true})
	}
}

// goCall writes a command as this package spells it, such as MoveObjectTo(3, 4).
func goCall(name string, args []any) string {
	words := make([]string, len(args))
	for i, arg := range args {
		words[i] = fmt.Sprint(arg)
	}
	return game.Capital(name) + "(" + strings.Join(words, ", ") + ")"
}
