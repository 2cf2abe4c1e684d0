package robot

import (
	"bufio"
	"encoding/json"
	"fmt"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/kindling/games/firegrid"
	"example.com/kindling/grid"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/protocol"
	"example.com/kindling/world"
)

// watch plays the film as fast as it can, in place of a tab. A tab that is closed asks for no pictures.
func watch(t interface{ Cleanup(func()) }, closed bool) {
	done := make(chan struct{})
	t.Cleanup(func() { close(done) })
	screen = &local{speed: 1000, open: func(f *film) {
		p := f.program()
		go func() {
			for s := p.Begin(); ; s = p.Step(s, world.Event{Kind: world.Tick}) {
				select {
				case <-done:
					return
				default:
				}
				if !closed {
					p.Picture(s)
				}
			}
		}()
	}}
}

func TestEveryCommandOfTheTableIsAFunction(t *testing.T) {
	file, err := parser.ParseFile(token.NewFileSet(), "robot.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	for _, command := range firegrid.Game.Commands {
		if name := strings.TrimSuffix(goCall(command.Name, nil), "()"); file.Scope.Lookup(name) == nil { //nolint:staticcheck // one file's top level is all that is needed
			t.Errorf("there is no robot.%s", name)
		}
	}
}

func TestActionsAndSensorsFollowTheRules(t *testing.T) {
	actions := []struct {
		call func() bool
		rule func(firegrid.World) (firegrid.World, bool)
	}{
		{MoveForward, firegrid.MoveForward}, {TurnLeft, firegrid.TurnLeft}, {TurnRight, firegrid.TurnRight},
		{Pick, firegrid.Pick}, {Drop, firegrid.Drop},
	}
	const small = `{"width":3,"height":2,"player":[0,0],"facing":"east","object":[1,0],"fires":[[2,0],[0,1]],"walls":[[2,1]]}`
	rapid.Check(t, func(t *rapid.T) {
		watch(t, false)
		LoadGame(small)
		var w firegrid.World
		if err := json.Unmarshal([]byte(small), &w); err != nil {
			t.Fatal(err)
		}
		for _, i := range rapid.SliceOfN(rapid.IntRange(0, len(actions)-1), 0, 20).Draw(t, "actions") {
			var happened bool
			w, happened = actions[i].rule(w)
			got := []any{actions[i].call(), FrontIsClear(), ObjectAhead(), FireAhead(), IsCarrying(), Facing(), PlayerPosition(), fmt.Sprint(FirePositions()), fmt.Sprint(ObjectPosition())}
			want := []any{happened, w.FrontIsClear(), w.ObjectAhead(), w.FireAhead(), w.Object.Carried, w.Facing, w.Player, fmt.Sprint(w.Fires), fmt.Sprint(w.Object.At, w.Object.Lying)}
			if !reflect.DeepEqual(got, want) {
				t.Fatalf("got %v, want %v", got, want)
			}
		}
	})
}

func TestAClosedTabDoesNotHoldTheProgram(t *testing.T) {
	watch(t, true)
	NewGame(7)
	actions := 0
	for _, fire := range firegrid.New(7).Fires {
		actions += MoveObjectTo(fire.X, fire.Y)
	}
	if fires := FirePositions(); len(fires) > 0 || len(screen.film.shots) != 1+actions+1 {
		t.Errorf("after %d actions there are %d shots, and fires at %v", actions, len(screen.film.shots), fires)
	}
	NewGame(8)
	if at, _ := ObjectPosition(); at != firegrid.New(8).Object.At || PlayerPosition() != (grid.Point{X: 9, Y: 9}) {
		t.Errorf("game 8 did not begin: the object is at %v", at)
	}
}

func TestBadArgumentsPanicWithTheCause(t *testing.T) {
	watch(t, false)
	for want, call := range map[string]func(){
		"the target at 10,3 is outside the grid": func() { NewGame(1); MoveObjectTo(10, 3) },
		`robot.LoadGame: "player" is missing`:    func() { LoadGame("{}") },
		"must be more than 0, but it is -1":      func() { SetSpeed(-1) },
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got %q, want %q", got, want)
				}
			}()
			call()
		}()
	}
}

// answer plays the grader's part of the line protocol for one run of a program.
func answer(t *testing.T, program string, attempt *learn.Attempt) {
	const mark = "#test"
	command := exec.Command(program)
	command.Env, command.Stderr = append(os.Environ(), protocol.MarkVariable+"="+mark), t.Output()
	replies, _ := command.StdinPipe()
	requests, _ := command.StdoutPipe()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	for lines := bufio.NewScanner(requests); lines.Scan(); {
		if _, text, isRequest := strings.Cut(lines.Text(), mark); isRequest {
			reply := attempt.Serve(text)
			if reply == protocol.Stop { // the game is over
				_ = command.Process.Kill()
				break
			}
			fmt.Fprintln(replies, reply)
		}
	}
	_ = command.Wait() // the attempt judges the world, however the program ended
}

func TestProgramsSpeakTheLineProtocol(t *testing.T) {
	bin := t.TempDir()
	if output, err := exec.Command("go", "build", "-o", bin, "../testdata/robot/put-out-fires", "../testdata/robot/go-to").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	for _, id := range []string{"put-out-fires", "go-to"} {
		exercise, err := learn.Find(learn.Builtin(), id)
		if err != nil {
			t.Fatal(err)
		}
		report := exercise.Suite(0).CheckUnread()
		_ = report.Run(func(attempt *learn.Attempt) error {
			answer(t, filepath.Join(bin, id), attempt)
			return nil
		})
		if report.Passed() != report.Total {
			t.Errorf("%s: %s", id, report.Summary())
		}
	}
}
