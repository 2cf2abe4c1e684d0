package picture

import (
	"errors"
	"math"
	"strconv"

	"example.com/kindling/internal/draw/scene"
)

const (
	// maxNumber keeps every sum of sizes and places finite.
	maxNumber = 1e9
	// maxFigures stops an image that doubles in a loop before drawing it takes for ever.
	maxFigures = 10_000_000
)

// call is the name of the function whose arguments are being checked.
type call string

func (c call) fail(argument, rule string, value float64) {
	panic(errors.New("picture." + string(c) + ": " + argument + " must be " + rule + ", but it is " + plain(value)))
}

func (c call) number(argument string, value float64) {
	if !(math.Abs(value) <= maxNumber) {
		c.fail(argument, "a number between minus and plus a billion", value)
	}
}

func (c call) size(argument string, value float64) {
	if value < 0 {
		c.fail(argument, "0 or more", value)
	}
	c.number(argument, value)
}

func (c call) between(argument string, value float64, low, high int) {
	if !(value >= float64(low) && value <= float64(high)) {
		c.fail(argument, "from "+strconv.Itoa(low)+" to "+strconv.Itoa(high), value)
	}
}

// result checks the limits of an image made from others.
func (c call) result(n *scene.Node) Image {
	if n.Figures > maxFigures {
		c.fail("the number of shapes in an image", "at most ten million", float64(n.Figures))
	}
	c.number("the width of the result", n.W)
	c.number("the height of the result", n.H)
	return wrap(n)
}

// plain writes a number without an exponent, unless it is vast.
func plain(value float64) string {
	if math.Abs(value) < 1e15 {
		return strconv.FormatFloat(value, 'f', -1, 64)
	}
	return strconv.FormatFloat(value, 'g', -1, 64)
}
