package studio

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
	"sync"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/picture"
	"example.com/kindling/sound"
)

// A kind is a type of the library, as programs write it.
type kind struct {
	wanted string // follows "must be"
	read   func(value any) (any, bool)
}

var kinds = sync.OnceValue(func() map[reflect.Type]kind {
	return map[reflect.Type]kind{
		reflect.TypeFor[float64]():             {"a number", as[float64]},
		reflect.TypeFor[int]():                 {"a whole number", readWhole},
		reflect.TypeFor[string]():              {"a string", as[string]},
		reflect.TypeFor[Function]():            {"a function, written as its name with no brackets", as[Function]},
		reflect.TypeFor[picture.Image]():       {"a picture", as[picture.Image]},
		reflect.TypeFor[sound.Sound]():         {`a sound, such as effect("coin")`, as[sound.Sound]},
		reflect.TypeFor[picture.Point]():       {"a point, such as [10, 20]", readPoint},
		reflect.TypeFor[picture.PulledPoint](): {"a point, or [pull, angle, x, y, pull, angle]", readPulledPoint},
		reflect.TypeFor[picture.Color]():       {`a color, such as "red", "#ff8800" or rgb(255, 136, 0)`, readColor},
		reflect.TypeFor[picture.Mode](): {`"solid", "outline" or pen(width)`,
			oneOf(map[string]picture.Mode{"solid": picture.Solid, "outline": picture.Outline})},
		reflect.TypeFor[picture.XAlign](): {`"left", "center" or "right"`,
			oneOf(map[string]picture.XAlign{"left": picture.Left, "center": picture.Center, "middle": picture.Center, "right": picture.Right})},
		reflect.TypeFor[picture.YAlign](): {`"top", "middle" or "bottom"`,
			oneOf(map[string]picture.YAlign{"top": picture.Top, "middle": picture.Middle, "center": picture.Middle, "bottom": picture.Bottom, "baseline": picture.Baseline})},
	}
})

func as[T any](value any) (any, bool) {
	_, ok := value.(T)
	return value, ok
}

func oneOf[T any](words map[string]T) func(any) (any, bool) {
	return func(value any) (any, bool) {
		word, isWord := value.(string)
		if !isWord {
			return as[T](value)
		}
		meaning, ok := words[strings.ToLower(word)]
		return meaning, ok
	}
}

func readWhole(value any) (any, bool) {
	number, ok := value.(float64)
	return int(number), ok && number == math.Trunc(number) && math.Abs(number) <= math.MaxInt32
}

func readPoint(value any) (any, bool) {
	pair, _ := value.([]any)
	if fields, ok := value.(map[string]any); ok {
		pair = []any{fields["x"], fields["y"]}
	}
	if len(pair) != 2 {
		return nil, false
	}
	x, hasX := pair[0].(float64)
	y, hasY := pair[1].(float64)
	return picture.Point{X: x, Y: y}, hasX && hasY
}

func readPulledPoint(value any) (any, bool) {
	if point, ok := readPoint(value); ok {
		return picture.PulledPoint{X: point.(picture.Point).X, Y: point.(picture.Point).Y}, true
	}
	var p picture.PulledPoint
	fields := []*float64{&p.LeftPull, &p.LeftAngle, &p.X, &p.Y, &p.RightPull, &p.RightAngle}
	numbers, _ := value.([]any)
	ok := len(numbers) == len(fields)
	for i := 0; ok && i < len(fields); i++ {
		*fields[i], ok = numbers[i].(float64)
	}
	return p, ok
}

func readColor(value any) (any, bool) {
	switch value := value.(type) {
	case string:
		return colorNamed(value)
	case []any:
		return colorOf(value)
	}
	return as[picture.Color](value)
}

func colorNamed(name string) (picture.Color, bool) {
	digits, isHex := strings.CutPrefix(name, "#")
	if !isHex {
		return picture.Named(name)
	}
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := strconv.ParseUint(digits, 16, 24)
	return picture.Hex(int(rgb)), err == nil && len(digits) == 6
}

// colorOf reads amounts of red, green and blue, and perhaps an opacity, each from 0 to 255.
func colorOf(amounts []any) (picture.Color, bool) {
	c := [4]uint8{3: 255}
	if len(amounts) != 3 && len(amounts) != 4 {
		return picture.Color{}, false
	}
	for i, amount := range amounts {
		number, ok := amount.(float64)
		if !ok || number < 0 || number > 255 {
			return picture.Color{}, false
		}
		c[i] = uint8(math.Round(number))
	}
	return picture.Color{R: c[0], G: c[1], B: c[2], A: c[3]}, true
}

// convert turns an argument into a type of the library, or refuses it.
func (u use) convert(param string, t reflect.Type, arg any) reflect.Value {
	if t.Kind() == reflect.Slice {
		return u.convertList(param, t, arg)
	}
	k := kinds()[t]
	value, ok := k.read(arg)
	if !ok {
		u.refuse("%s must be %s, but it is %s%s", u.language.Name(param), k.wanted, u.Describe(arg), advice(t, arg))
	}
	return reflect.ValueOf(value)
}

// advice ends the sentence that refuses an argument.
func advice(t reflect.Type, arg any) string {
	word, isWord := arg.(string)
	_, isNumber := arg.(float64)
	near := lang.Nearest(word, picture.ColorNames())
	switch {
	case isWord && t == reflect.TypeFor[picture.Color]() && near != "":
		return fmt.Sprintf("; did you mean %q?", near)
	case isNumber && t == reflect.TypeFor[string]():
		return ". Turn the number into a string first."
	}
	return "."
}

func (u use) convertList(param string, t reflect.Type, arg any) reflect.Value {
	items, ok := arg.([]any)
	if !ok {
		u.refuse("%s must be a list, but it is %s.", u.language.Name(param), u.Describe(arg))
	}
	list, each := reflect.MakeSlice(t, len(items), len(items)), "each of the "+param
	for i, item := range items {
		list.Index(i).Set(u.convert(each, t.Elem(), item))
	}
	return list
}

// argument is convert for a function that reads its own arguments. One that was left out is the zero T.
func argument[T any](u use, args []any, param string) (value T) {
	i := u.place(param)
	if args[i] == nil && i >= u.entry.needed {
		return value
	}
	return u.convert(param, reflect.TypeFor[T](), args[i]).Interface().(T)
}

// Describe writes a value that came from the program, for a message.
func (g *Guest) Describe(value any) string {
	switch value := value.(type) {
	case nil, bool:
		word := game.JSON(value)
		return cmp.Or(g.language.Literals[word], word)
	case float64:
		return strconv.FormatFloat(value, 'g', 10, 64)
	case string:
		return fmt.Sprintf("%.60q", value)
	case Other:
		return fmt.Sprintf("%.80s", value)
	case Function:
		return strings.TrimSpace("the function " + value.Name)
	case []any:
		return g.describeList(value)
	case picture.Image:
		return "a picture"
	case picture.Color:
		return "a color"
	case sound.Sound:
		return "a sound"
	case picture.Mode:
		return "a pen"
	}
	return "an object"
}

func (g *Guest) describeList(items []any) string {
	const longest = 4
	var words []string
	for _, item := range items[:min(len(items), longest)] {
		words = append(words, g.Describe(item))
	}
	if len(items) > longest {
		words = append(words, "…")
	}
	return "[" + strings.Join(words, ", ") + "]"
}
