package picture

import (
	"maps"
	"slices"
	"strings"
)

var colorNames = map[string]*Color{
	"transparent": &Transparent, "black": &Black, "white": &White, "gray": &Gray, "lightgray": &LightGray,
	"darkgray": &DarkGray, "silver": &Silver, "red": &Red, "darkred": &DarkRed, "crimson": &Crimson,
	"tomato": &Tomato, "coral": &Coral, "salmon": &Salmon, "pink": &Pink, "hotpink": &HotPink,
	"orangered": &OrangeRed, "orange": &Orange, "gold": &Gold, "yellow": &Yellow, "khaki": &Khaki,
	"beige": &Beige, "tan": &Tan, "chocolate": &Chocolate, "brown": &Brown, "maroon": &Maroon,
	"olive": &Olive, "lime": &Lime, "lightgreen": &LightGreen, "green": &Green, "forestgreen": &ForestGreen,
	"seagreen": &SeaGreen, "darkgreen": &DarkGreen, "teal": &Teal, "turquoise": &Turquoise, "cyan": &Cyan,
	"lightblue": &LightBlue, "skyblue": &SkyBlue, "dodgerblue": &DodgerBlue, "steelblue": &SteelBlue, "royalblue": &RoyalBlue,
	"blue": &Blue, "darkblue": &DarkBlue, "navy": &Navy, "midnightblue": &MidnightBlue, "indigo": &Indigo,
	"purple": &Purple, "violet": &Violet, "magenta": &Magenta, "lavender": &Lavender,
}

// ColorNames lists the names that [Named] knows, in alphabetical order.
func ColorNames() []string { return slices.Sorted(maps.Keys(colorNames)) }

// Named returns the color with a name such as "skyblue" or "Sky Blue", if there is one.
func Named(name string) (color Color, found bool) {
	name = strings.ReplaceAll(strings.ToLower(name), " ", "")
	name = strings.ReplaceAll(name, "grey", "gray")
	if c := colorNames[name]; c != nil {
		return *c, true
	}
	return Transparent, false
}
