package studio

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/kindling/internal/testkit/browsertest"
)

// slow is a rate at which the clock never ticks by itself.
const slow = "0.0001"

func TestGoingBackAndCarryingOn(t *testing.T) {
	inEachLanguage(t, func(s studio, pick func(python, javascript string) string) {
		source := pick(`
class Trail:
    def __init__(self):
        self.steps, self.dot, self.never = [], circle(5, "solid", "red"), lambda: False
    def grow(self):
        self.steps.append(1)
        return self
def draw(trail):
    print("drew", trail.steps)
    return scale(1 + sum(trail.steps), trail.dot)
big_bang(Trail(), to_draw=draw, on_tick=lambda trail: trail.grow(), stop_when=lambda trail: trail.never(), rate=`+slow+`)`, `
class Trail {
  constructor() { this.steps = []; this.dot = circle(5, "solid", "red"); this.never = () => false; }
  grow() { this.steps.push(1); return this; }
}
function draw(trail) {
  console.log("drew", trail.steps);
  return scale(trail.steps.reduce((a, b) => a + b, 1), trail.dot);
}
bigBang(new Trail(), {toDraw: draw, onTick: (trail) => trail.grow(), stopWhen: (trail) => trail.never(), rate: `+slow+`});`)
		shows := func(steps, width string) {
			s.t.Helper()
			s.Wait(`document.querySelector("#studio-output").textContent.endsWith("drew ` + steps + `")`)
			s.Want(`document.querySelector("#studio-picture").width`, width)
			if world := s.Text("#studio-world"); !strings.Contains(world, steps) {
				s.t.Errorf("the world lacks %s: %s", steps, world)
			}
		}
		s.run(source)
		for range 6 {
			s.Click("#studio-step")
		}
		shows("[1, 1, 1, 1, 1, 1]", "70")
		s.seek("0")
		shows("[]", "10")
		s.seek("2")
		shows("[1, 1]", "30")

		s.write(source + "\n(")
		s.press("carry-on")
		s.WaitText("#studio-result", "Line ")
		s.write(strings.Replace(source, "(1)", "(5)", 1))
		s.press("carry-on")
		s.want("#studio-result", "")
		s.Click("#studio-step")
		shows("[1, 1, 5]", "80")
		s.seek("1")
		shows("[1]", "20")
		s.press("run")
		shows("[]", "10")
	})
}

func TestGoingBackRestoresVariablesAndChance(t *testing.T) {
	inEachLanguage(t, func(s studio, pick func(python, javascript string) string) {
		s.run(pick(`
import random
from collections import deque
from dataclasses import dataclass
@dataclass(slots=True)
class Ball:
    y: int
class Rock:
    made = 0
LEFT, ball, score, seen, trail = [-1, 0], Ball(0), 0, set(), deque(maxlen=2)
state = {"way": LEFT, "rolls": [], "rock": Rock()}
def main():
    ticks = 0
    def tick(world, key):
        global score
        nonlocal ticks
        ticks, score, ball.y, Rock.made, world["rock"].hits = ticks + 1, score + 1, ball.y + 1, Rock.made + 1, len(seen)
        seen.add(random.random())
        trail.append(score)
        state["rolls"].append(random.randint(1, 10**9))
        print(world["rolls"], trail, world["rock"].hits, "=", ticks, score, ball.y, Rock.made, len(seen), world["way"] is LEFT and world is state)
        return world
    big_bang(state, to_draw=lambda world: empty_scene(50, 50), on_key=tick)
main()`, `
class Rock { static made = 0; }
const LEFT = [-1, 0], ball = new Int32Array(1), seen = new Set(), trail = new Map();
const state = {way: LEFT, rolls: []};
let score = 0;
ticks = 0;
function tick(world) {
  ticks++, score++, ball[0]++, Rock.made++;
  seen.add(Math.random());
  trail.set(trail.size, score);
  state.rolls.push(Math.random());
  console.log(world.rolls, trail, "=", ticks, score, ball[0], Rock.made, seen.size, world.way === LEFT && world === state ? "True" : "False");
  return world;
}
bigBang(state, {toDraw: () => emptyScene(50, 50), onKey: tick});`))
		const lines = `document.querySelector("#studio-output").textContent.split("\n")`
		s.Press("a", "a", "a")
		s.Wait(lines + ".length === 3")
		s.seek("2") // after one key has gone down and come up
		s.Press("a", "a")
		s.Wait(lines + ".length === 5")
		printed := browsertest.Eval[[]string](s.Tab, lines)
		if !slices.Equal(printed[1:3], printed[3:]) || !strings.HasSuffix(printed[4], "= 3 3 3 3 3 True") {
			s.t.Errorf("the second and third key did not act the same again:\n%s", strings.Join(printed, "\n"))
		}
	})
}

func TestAGameWithHugeOrOddVariablesStillGoesBack(t *testing.T) {
	inEachLanguage(t, func(s studio, pick func(python, javascript string) string) {
		game := pick(`
big_bang([0], to_draw=lambda w: square(w[0] + 1, "solid", "red"), on_key=lambda w, key: w.append(w.pop() + 10) or w)`, `
bigBang([0], {toDraw: (w) => square(w[0] + 1, "solid", "red"), onKey: (w) => (w[0] += 10, w)});`)
		for _, variables := range []string{
			pick("cells = bytearray(5_000_000)", "const cells = new Uint8Array(900_000);"),
			pick("import enum, re, decimal, queue, functools\nodd = [enum.Enum('A', 'B').B, re.compile('a'), decimal.Decimal(1), queue.Queue(), functools.cache(abs), iter([]), range(3), list[int], {1}, b'']",
				"const odd = [{get no() { throw 1; }}, Object.freeze([[]]), Object.create(null), /a/g, new WeakMap(), [].values(), Symbol(), 1n, Math, Promise.resolve()];"),
		} {
			s.run(variables + game)
			s.Press("a", "a")
			s.Wait(`document.querySelector("#studio-picture").width === 21`)
			s.seek("1")
			s.Wait(`document.querySelector("#studio-picture").width === 11`)
			s.want("#studio-result", "")
		}
	})
}

func TestFaultsAreNamed(t *testing.T) {
	inEachLanguage(t, func(s studio, pick func(python, javascript string) string) {
		for _, c := range [][2]string{
			{"\ncircle(-5, 'solid', 'red')", "Line 2: circle: radius must be 0 or more, but it is -5."},
			{"circle(5, 'solid', 'blu')", `Line 1: circle: color must be a color, such as "red", "#ff8800" or rgb(255, 136, 0), but it is "blu"; did you mean "blue"?`},
			{"circle(5, 'red')", "Line 1: circle(radius, mode, color) takes 3 arguments, but got 2."},
			{"beside(circle(5, 'solid', 'red'), 7)", "Line 1: beside: each of the pictures must be a picture, but it is 7."},
			{"scaleXY(-1, 1, star(5, 'solid', 'red'))", pick("Line 1: scale_xy: x_factor", "Line 1: scaleXY: xFactor") + " must be 0 or more, but it is -1."},
			{"sprite('cat.png')", `Line 1: sprite: this project has no picture called "cat.png". Drop the file on the studio.`},
			{"star(5, 'solid', 'red').rotate(9)", pick("A picture has no methods", "is not a function")},
			{"cirle(5, 'solid', 'red')", "did you mean circle?"},
			{"square('5', 'solid', 'red')\nnothing()", `Line 1: square: side must be a number, but it is "5".`},
			{pick("big_bang(0, on_tik=abs)", "bigBang(0, {onTik: Math.abs})"), "did you mean " + pick("on_tick?", "onTick?")},
			{pick("big_bang(0, to_draw=circle(5, 'solid', 'red'))", "bigBang(0, {toDraw: circle(5, 'solid', 'red')})"), "written as its name with no brackets, but it is a picture."},
			{pick("\ndef move(w):\n  w + 1\nbig_bang(0, on_tick=move)", "\nfunction move(w) { w + 1 }\nbigBang(0, {onTick: move})"),
				"Line 2: move, the function for " + pick("on_tick", "onTick") + ", must return the next world, but it returned nothing."},
			{pick("big_bang(3, to_draw=lambda w: w)", "bigBang(3, {toDraw: (w) => w})"), "must return a picture, but it returned 3."},
			{pick("def move(): return 1\nbig_bang(0, on_tick=move)", "bigBang(0, {onTick: () => setTimeout(() => {})})"), pick("on_tick takes (world).", "a game has no timers")},
			{pick("def move(w):\n  while True:\n    try: w += 1\n    except: pass\nbig_bang(0, on_tick=move)", "function move(w) {\nwhile (true) try { w++ } catch {} }\nbigBang(0, {onTick: move})"),
				"Line 2: the program never finished"},
			{pick("def move(w): return move(w)\nbig_bang(0, on_tick=move)", "const move = (w) => move(w);\nbigBang(0, {onTick: move})"), "the calls went too deep"},
		} {
			s.run(c[0])
			// A busy machine may first say that the program is busy.
			s.Wait(`/^(?!The program has been busy)./.test(document.querySelector("#studio-result").textContent)`)
			if got := s.Text("#studio-result"); !strings.Contains(got, c[1]) || s.source() != c[0] {
				s.t.Errorf("%s\n got %s\nwant %s", c[0], got, c[1])
			}
		}
		s.write(pick("big_bang(0, on_tick=lambda w: 9**9**9)", "bigBang(0, {onTick: () => /(a+)+b/.test('a'.repeat(99))})"))
		s.Click("#studio-run")
		s.WaitText("#studio-result", "busy for two seconds")
		s.run(`circle(21, "solid", "red")`)
		s.Want(`[document.querySelector("#studio-picture").width, document.querySelector("#studio-result").textContent]`, `[42,""]`)
	})
}

// Go forgets old pictures now and then, so one that lasts has to be sent again, however deep it is.
func TestALastingPictureOutlivesManyOthers(t *testing.T) {
	inEachLanguage(t, func(s studio, pick func(python, javascript string) string) {
		s.run(pick(`
def pile(picture):
    for i in range(1000):
        picture = place_image(circle(1, "solid", "red"), i % 50, 5, picture)
    return picture
pile(pile(pile(pile(pile(pile(empty_scene(5, 5)))))))  # too deep for Python to free by recursion
LASTING = pile(empty_scene(50, 10))
big_bang(0, to_draw=lambda n: pile(empty_scene(5, 5)) and beside(LASTING, square(n, "solid", "blue")), on_key=lambda n, key: n + 1)`, `
function pile(picture) {
  for (let i = 0; i < 1000; i++) picture = placeImage(circle(1, "solid", "red"), i % 50, 5, picture);
  return picture;
}
const LASTING = pile(emptyScene(50, 10));
bigBang(0, {toDraw: (n) => pile(emptyScene(5, 5)) && beside(LASTING, square(n, "solid", "blue")), onKey: (n) => n + 1});`))
		for width := 51; width < 72; width++ {
			s.Press("a")
			s.Wait(`document.querySelector("#studio-picture").width === ` + strconv.Itoa(width))
		}
		s.want("#studio-result", "")
	})
}

func TestKeysGoToTheGameOrTheEditor(t *testing.T) {
	s := open(t)
	s.run(`bigBang("", {toDraw: () => emptyScene(100, 100), onKey: (w, key) => w + key, onMouse: (w, x, y, action) => action === "down" ? w + x : w})`)
	s.Press("a", "ArrowDown")
	s.Click("#studio-picture")
	s.WaitText("#studio-world", `"adown50"`)
	s.Click("#studio-code")
	s.Press("Control+a", "p", "l", "a", "c", "e")
	s.WaitText(".cm-tooltip-autocomplete", "placeImage(picture, x, y, background)")
	s.want("#studio-world", `"adown50"`)
}

func TestEveryStarterRunsAndIsAccessible(t *testing.T) {
	s := open(t)
	s.Click("#studio-new")
	s.CheckAccess("a new project")
	starters := browsertest.Eval[[]string](s.Tab, `[...document.querySelectorAll("[data-starter]")].map((button) => button.dataset.starter)`)
	s.Press("Escape")
	for _, language := range []string{"javascript", "python"} {
		for _, starter := range starters {
			s.create(starter, language)
			s.Want(`[document.querySelector("#studio-picture").width > 200, document.querySelector("#studio-result").textContent]`, `[true,""]`)
		}
	}
	s.CheckAccess("the studio")
	s.Click("#studio-look-up")
	s.Click("#studio-reference input")
	s.Press(strings.Split("place_image", "")...)
	s.WaitText("#studio-reference", "place_image(picture, x, y, background)")
	s.CheckAccess("the reference")
}
