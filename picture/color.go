package picture

import "math"

// Color is an amount of red, green and blue, and an opacity, each from 0 to 255.
// It is also a color.Color of the standard library.
type Color struct{ R, G, B, A uint8 }

// The named colors.
var (
	Transparent  = Color{}
	Black        = Color{0x00, 0x00, 0x00, 0xff}
	White        = Color{0xff, 0xff, 0xff, 0xff}
	Gray         = Color{0x80, 0x80, 0x80, 0xff}
	LightGray    = Color{0xd3, 0xd3, 0xd3, 0xff}
	DarkGray     = Color{0x50, 0x50, 0x50, 0xff}
	Silver       = Color{0xc0, 0xc0, 0xc0, 0xff}
	Red          = Color{0xff, 0x00, 0x00, 0xff}
	DarkRed      = Color{0x8b, 0x00, 0x00, 0xff}
	Crimson      = Color{0xdc, 0x14, 0x3c, 0xff}
	Tomato       = Color{0xff, 0x63, 0x47, 0xff}
	Coral        = Color{0xff, 0x7f, 0x50, 0xff}
	Salmon       = Color{0xfa, 0x80, 0x72, 0xff}
	Pink         = Color{0xff, 0xc0, 0xcb, 0xff}
	HotPink      = Color{0xff, 0x69, 0xb4, 0xff}
	OrangeRed    = Color{0xff, 0x45, 0x00, 0xff}
	Orange       = Color{0xff, 0xa5, 0x00, 0xff}
	Gold         = Color{0xff, 0xd7, 0x00, 0xff}
	Yellow       = Color{0xff, 0xff, 0x00, 0xff}
	Khaki        = Color{0xf0, 0xe6, 0x8c, 0xff}
	Beige        = Color{0xf5, 0xf5, 0xdc, 0xff}
	Tan          = Color{0xd2, 0xb4, 0x8c, 0xff}
	Chocolate    = Color{0xd2, 0x69, 0x1e, 0xff}
	Brown        = Color{0x8b, 0x45, 0x13, 0xff}
	Maroon       = Color{0x80, 0x00, 0x00, 0xff}
	Olive        = Color{0x80, 0x80, 0x00, 0xff}
	Lime         = Color{0x00, 0xff, 0x00, 0xff}
	LightGreen   = Color{0x90, 0xee, 0x90, 0xff}
	Green        = Color{0x00, 0x80, 0x00, 0xff}
	ForestGreen  = Color{0x22, 0x8b, 0x22, 0xff}
	SeaGreen     = Color{0x2e, 0x8b, 0x57, 0xff}
	DarkGreen    = Color{0x00, 0x64, 0x00, 0xff}
	Teal         = Color{0x00, 0x80, 0x80, 0xff}
	Turquoise    = Color{0x40, 0xe0, 0xd0, 0xff}
	Cyan         = Color{0x00, 0xff, 0xff, 0xff}
	LightBlue    = Color{0xad, 0xd8, 0xe6, 0xff}
	SkyBlue      = Color{0x87, 0xce, 0xeb, 0xff}
	DodgerBlue   = Color{0x1e, 0x90, 0xff, 0xff}
	SteelBlue    = Color{0x46, 0x82, 0xb4, 0xff}
	RoyalBlue    = Color{0x41, 0x69, 0xe1, 0xff}
	Blue         = Color{0x00, 0x00, 0xff, 0xff}
	DarkBlue     = Color{0x00, 0x00, 0x8b, 0xff}
	Navy         = Color{0x00, 0x00, 0x80, 0xff}
	MidnightBlue = Color{0x19, 0x19, 0x70, 0xff}
	Indigo       = Color{0x4b, 0x00, 0x82, 0xff}
	Purple       = Color{0x80, 0x00, 0x80, 0xff}
	Violet       = Color{0xee, 0x82, 0xee, 0xff}
	Magenta      = Color{0xff, 0x00, 0xff, 0xff}
	Lavender     = Color{0xe6, 0xe6, 0xfa, 0xff}
)

// RGB returns the color with these amounts of red, green and blue, each from 0 to 255.
func RGB(red, green, blue int) Color {
	const c call = "RGB"
	c.between("red", float64(red), 0, 255)
	c.between("green", float64(green), 0, 255)
	c.between("blue", float64(blue), 0, 255)
	return Color{uint8(red), uint8(green), uint8(blue), 255}
}

// Hex returns the color that the web writes as #RRGGBB: Hex(0xff8800) is an orange.
func Hex(rgb int) Color {
	call("Hex").between("rgb", float64(rgb), 0, 0xffffff)
	return Color{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255}
}

// Alpha returns the color with another opacity, from 0 (invisible) to 1 (hiding all behind it).
func (c Color) Alpha(opacity float64) Color {
	c.A = uint8(math.Round(opacity * 255))
	call("Color.Alpha").between("opacity", opacity, 0, 1)
	return c
}

// RGBA returns the color in the form that package image/color uses.
func (c Color) RGBA() (r, g, b, a uint32) {
	a = uint32(c.A) * 0x101
	return uint32(c.R) * a / 255, uint32(c.G) * a / 255, uint32(c.B) * a / 255, a
}

// Mode says whether a shape is filled in or outlined.
type Mode struct {
	pen  float64
	thin bool // the pen keeps its width when the image is scaled
}

var (
	// Solid fills a shape in.
	Solid = Mode{}
	// Outline draws the edge of a shape, one pixel wide however the image is scaled.
	Outline = Mode{pen: 1, thin: true}
)

// Pen is like [Outline], with a line of any width, which scales with the image. Its ends
// and bends are round, except at the corners of a rectangle.
func Pen(width float64) Mode {
	call("Pen").size("width", width)
	return Mode{pen: max(width, thinnestPen)}
}

// thinnestPen is too thin to see, and keeps Pen(0) from meaning Solid.
const thinnestPen = 1e-6
