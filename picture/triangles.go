package picture

import (
	"math"

	"example.com/kindling/internal/draw/scene"
)

// Triangle returns a triangle with three equal sides, pointing up.
func Triangle(side float64, mode Mode, color Color) Image {
	call("Triangle").size("side", side)
	height := side * math.Sqrt(3) / 2
	return polygon([]scene.Point{{X: side / 2}, {X: side, Y: height}, {Y: height}}, mode, color)
}

// RightTriangle returns a triangle with a right angle at its bottom left.
func RightTriangle(width, height float64, mode Mode, color Color) Image {
	call("RightTriangle").box(width, height)
	return polygon([]scene.Point{{}, {X: width, Y: height}, {Y: height}}, mode, color)
}

// IsoscelesTriangle returns a triangle whose two equal sides meet at an angle.
func IsoscelesTriangle(side, angle float64, mode Mode, color Color) Image {
	foot := call("IsoscelesTriangle").leg(side, angle)
	return polygon([]scene.Point{{}, foot, {X: -foot.X, Y: foot.Y}}, mode, color)
}

// TriangleSSS returns the triangle with three sides. Here and in its kin, corner A is
// at the top left, B is to its right, and each side lies opposite its corner.
func TriangleSSS(sideA, sideB, sideC float64, mode Mode, color Color) Image {
	const c call = "TriangleSSS"
	c.size("sideA", sideA)
	c.size("sideB", sideB)
	c.size("sideC", sideC)
	if longest := max(sideA, sideB, sideC); 2*longest > (sideA+sideB+sideC)*(1+1e-12) {
		c.fail("the longest side", "no longer than the other two together", longest)
	}
	return triangleOfSides(sideA, sideB, sideC, mode, color)
}

// TriangleASS is like [TriangleSSS].
func TriangleASS(angleA, sideB, sideC float64, mode Mode, color Color) Image {
	const c call = "TriangleASS"
	c.number("angleA", angleA)
	c.size("sideB", sideB)
	c.size("sideC", sideC)
	return polygon([]scene.Point{{}, {X: sideC}, polar(sideB, -angleA)}, mode, color)
}

// TriangleSAS is like [TriangleSSS].
func TriangleSAS(sideA, angleB, sideC float64, mode Mode, color Color) Image {
	const c call = "TriangleSAS"
	c.size("sideA", sideA)
	c.number("angleB", angleB)
	c.size("sideC", sideC)
	return triangleOfSides(sideA, thirdSide(sideA, sideC, angleB), sideC, mode, color)
}

// TriangleSSA is like [TriangleSSS].
func TriangleSSA(sideA, sideB, angleC float64, mode Mode, color Color) Image {
	const c call = "TriangleSSA"
	c.size("sideA", sideA)
	c.size("sideB", sideB)
	c.number("angleC", angleC)
	return triangleOfSides(sideA, sideB, thirdSide(sideA, sideB, angleC), mode, color)
}

// TriangleAAS is like [TriangleSSS].
func TriangleAAS(angleA, angleB, sideC float64, mode Mode, color Color) Image {
	const c call = "TriangleAAS"
	angleC := c.thirdAngle("angleA", angleA, "angleB", angleB)
	c.size("sideC", sideC)
	return c.triangleOfAngles(angleA, angleB, sideC/sine(angleC), mode, color)
}

// TriangleASA is like [TriangleSSS].
func TriangleASA(angleA, sideB, angleC float64, mode Mode, color Color) Image {
	const c call = "TriangleASA"
	angleB := c.thirdAngle("angleA", angleA, "angleC", angleC)
	c.size("sideB", sideB)
	return c.triangleOfAngles(angleA, angleB, sideB/sine(angleB), mode, color)
}

// TriangleSAA is like [TriangleSSS].
func TriangleSAA(sideA, angleB, angleC float64, mode Mode, color Color) Image {
	const c call = "TriangleSAA"
	c.size("sideA", sideA)
	angleA := c.thirdAngle("angleB", angleB, "angleC", angleC)
	return c.triangleOfAngles(angleA, angleB, sideA/sine(angleA), mode, color)
}

// leg returns the end of a side that hangs to the right of an angle at the origin.
func (c call) leg(side, angle float64) scene.Point {
	c.size("side", side)
	c.number("angle", angle)
	return polar(side, withinATurn(angle)/2-90)
}

func (c call) thirdAngle(firstName string, first float64, secondName string, second float64) float64 {
	c.number(firstName, first)
	c.number(secondName, second)
	third := 180 - first - second
	if math.Mod(third, 180) == 0 {
		c.fail(firstName+" plus "+secondName, "between 0 and 180", first+second)
	}
	return third
}

// thirdSide is the law of cosines.
func thirdSide(a, b, angleBetween float64) float64 {
	corner := polar(b, angleBetween)
	return math.Hypot(corner.X-a, corner.Y)
}

func triangleOfSides(a, b, c float64, mode Mode, color Color) Image {
	x := 0.0
	if c > 0 {
		x = min(max((b*b+c*c-a*a)/(2*c), -b), b)
	}
	return polygon([]scene.Point{{}, {X: c}, {X: x, Y: math.Sqrt((b - x) * (b + x))}}, mode, color)
}

// triangleOfAngles is the law of sines: each side is the same ratio times the sine of the opposite angle.
func (c call) triangleOfAngles(angleA, angleB, ratio float64, mode Mode, color Color) Image {
	corners := []scene.Point{{}, {X: ratio * sine(angleA+angleB)}, polar(ratio*sine(angleB), -angleA)}
	return c.result(polygon(corners, mode, color).node())
}

func sine(degrees float64) float64 { return -polar(1, degrees).Y }
