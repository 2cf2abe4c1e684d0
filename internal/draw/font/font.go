// Package font supplies Go Regular, the font of all text in pictures, and Liberation Sans for the
// letters that it lacks. A browser finds those in its own fonts, several of which have the same widths.
// WebAssembly code must not import it: a page carries the file beside the program.
package font

import "golang.org/x/image/font/gofont/goregular"

// File returns the TrueType file to give to the painter's loadFont.
func File() []byte { return goregular.TTF }
