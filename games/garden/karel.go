package garden

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/kindling/game"
	"example.com/kindling/grid"
)

// A Karel world file has one fact a line, in any order and any case, such as
// "Beeper: (3, 1); 2". Karel counts from 1,1 at the bottom left, and its beepers are seeds.

var karelForm = game.Form{
	Claims: func(name, text string) bool { return strings.HasSuffix(strings.ToLower(name), ".w") || isKarel(text) },
	Read: func(_, text string) ([]byte, error) {
		w, err := ReadKarel(text)
		if err != nil {
			return nil, err
		}
		return w.MarshalJSON()
	},
}

// karelExamples shows how the line of each keyword is written.
var karelExamples = map[string]string{
	"dimension": "Dimension: (8, 8)",
	"wall":      "Wall: (3, 1); East",
	"beeper":    "Beeper: (3, 1); 2",
	"color":     "Color: (3, 1); Red",
	"karel":     "Karel: (1, 1); East",
	"beeperbag": "BeeperBag: 5, or BeeperBag: INFINITY",
	"speed":     "Speed: 0.5",
}

// tkColors are the names under which older versions of Karel's editor saved colours.
var tkColors = map[string]Color{"gray30": DarkGray, "gray55": Gray, "gray80": LightGray, "magenta3": Magenta, "snow": White}

// karelLine is one line of a world file.
type karelLine struct {
	number        int
	text          string
	keyword, rest string
}

// karelLines returns the lines that have a colon. Karel passes over the others, so they serve as comments.
func karelLines(text string) []karelLine {
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	var lines []karelLine
	number := 0
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimSpace(line)
		keyword, rest, found := strings.Cut(strings.ToLower(line), ":")
		if !found {
			keyword, found = lostColon(keyword)
		}
		if found && !strings.HasPrefix(line, "#") && !strings.HasPrefix(line, "//") {
			lines = append(lines, karelLine{number, line, strings.TrimSpace(keyword), strings.TrimSpace(rest)})
		}
	}
	return lines
}

// lostColon finds the keyword of a line that would be a fact if it had its colon. That is a fault, and no comment.
func lostColon(line string) (keyword string, found bool) {
	value := strings.TrimLeftFunc(line, unicode.IsLetter)
	keyword = strings.TrimSuffix(line, value)
	return keyword, karelExamples[keyword] != "" && (keyword == "beeperbag" || strings.Contains(value, "("))
}

// isKarel reports whether text is meant as a Karel world file.
func isKarel(text string) bool {
	return slices.ContainsFunc(karelLines(text), karelLine.isDimension)
}

func (l karelLine) isDimension() bool { return l.keyword == "dimension" }

// ReadKarel reads a Karel world file. An error names the line.
func ReadKarel(text string) (World, error) {
	lines := karelLines(text)
	first := slices.IndexFunc(lines, karelLine.isDimension)
	if first < 0 {
		return World{}, fmt.Errorf("a Karel world needs a line like %q", karelExamples["dimension"])
	}
	width, height, err := lines[first].dimension()
	if err != nil {
		return World{}, lines[first].fault(err)
	}
	k := karelWorld{plot: newPlot(width, height), player: grid.Point{Y: height - 1}, facing: grid.East}
	for _, line := range lines {
		if err := k.read(line); err != nil {
			return World{}, line.fault(err)
		}
	}
	return World{cells: k.grid(), Player: k.player, Facing: k.facing, Bag: k.bag}, nil
}

// WithEnd returns w with a Karel end world as its goal: the robot's cell and facing, the seeds and the paint.
func (w World) WithEnd(end World) (World, error) {
	if end.Width() != w.Width() || end.Height() != w.Height() {
		return w, fmt.Errorf("the end world's Dimension is (%d, %d), but the world's is (%d, %d)", end.Width(), end.Height(), w.Width(), w.Height())
	}
	names := playerPart | facingPart | seedsPart | paintPart
	return w.withGoal(goal{names: names, player: end.Player, facing: end.Facing, cells: end.cells}), nil
}

func (l karelLine) fault(err error) error {
	return fmt.Errorf("line %d, %.50q: %w", l.number, l.text, err)
}

func (l karelLine) misshapen() error { return fmt.Errorf("write it like %s", karelExamples[l.keyword]) }

// split returns the pair of numbers that the line starts with, and what follows it.
func (l karelLine) split() (first, second int, value string, err error) {
	inside, opened := strings.CutPrefix(l.rest, "(")
	inside, value, closed := strings.Cut(inside, ")")
	left, right, _ := strings.Cut(inside, ",")
	first, badFirst := strconv.Atoi(strings.TrimSpace(left))
	second, badSecond := strconv.Atoi(strings.TrimSpace(right))
	if !opened || !closed || badFirst != nil || badSecond != nil {
		return 0, 0, "", l.misshapen()
	}
	return first, second, strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(value), ";")), nil
}

func (l karelLine) dimension() (width, height int, err error) {
	width, height, extra, err := l.split()
	if err != nil || extra != "" {
		return 0, 0, l.misshapen()
	}
	return width, height, grid.CheckSize(width, height)
}

// karelWorld is what the lines so far have said.
type karelWorld struct {
	plot
	player grid.Point
	facing grid.Direction
	bag    int
}

func (k *karelWorld) read(line karelLine) error {
	switch line.keyword {
	case "dimension":
		width, height, err := line.dimension()
		if err == nil && (width != k.width || height != k.height) {
			return errors.New("an earlier line gives another Dimension")
		}
		return err
	case "speed": // the player sets the speed
		return nil
	case "beeperbag":
		return k.readBag(line)
	case "wall", "beeper", "color", "karel":
		return k.readCorner(line)
	}
	return errors.New("a line starts with Dimension, Wall, Beeper, Color, Karel, BeeperBag or Speed, or with # if it is a comment")
}

func (k *karelWorld) readBag(line karelLine) error {
	if line.rest == "infinity" || line.rest == "infinite" {
		k.bag = Endless
		return nil
	}
	seeds, err := strconv.Atoi(line.rest)
	if err != nil || seeds < 0 {
		return line.misshapen()
	}
	if seeds > MostSeeds {
		return fmt.Errorf("the bag holds at most %d beepers, or INFINITY", MostSeeds)
	}
	k.bag = seeds
	return nil
}

// readCorner reads a line that is about one cell.
func (k *karelWorld) readCorner(line karelLine) error {
	avenue, street, value, err := line.split()
	if err != nil {
		return err
	}
	p := grid.Point{X: avenue - 1, Y: k.height - street}
	var d grid.Direction
	if (line.keyword == "wall" || line.keyword == "karel") && d.UnmarshalText([]byte(value)) != nil {
		return fmt.Errorf("%w, with North, East, South or West", line.misshapen())
	}
	switch {
	case line.keyword == "wall" && (k.contains(p) || k.contains(p.Step(d))): // the edge may be walled from outside
		k.fence(p, d)
	case !k.contains(p):
		return fmt.Errorf("(%d, %d) is outside the world, which goes from (1, 1) to (%d, %d)", avenue, street, k.width, k.height)
	case line.keyword == "karel":
		k.player, k.facing = p, d
	case line.keyword == "color":
		k.at(p).Color, err = karelColor(value)
	default:
		err = k.addBeepers(line, p, value)
	}
	return err
}

func (k *karelWorld) addBeepers(line karelLine, p grid.Point, value string) error {
	seeds, err := strconv.Atoi(value)
	if err != nil || seeds < 0 {
		return line.misshapen()
	}
	if seeds > MostSeeds-k.at(p).Seeds {
		return fmt.Errorf("a corner holds at most %d beepers", MostSeeds)
	}
	k.at(p).Seeds += seeds
	return nil
}

func karelColor(name string) (Color, error) {
	if color, ok := tkColors[name]; ok {
		return color, nil
	}
	return parseColor(name)
}
