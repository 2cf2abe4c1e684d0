// Package svg writes pictures as SVG, which stays sharp at any size.
package svg

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html"
	"image/png"
	"math"
	"strconv"
	"strings"

	"example.com/kindling/internal/draw/font"
	"example.com/kindling/internal/draw/scene"
	"example.com/kindling/picture"
)

// Render returns an SVG file that needs no other: bitmaps are inside it, and
// text is drawn as shapes, so it looks the same where the font is missing.
//
// Each cut inside another is an element inside another, so a viewer may refuse
// a picture that has hundreds of them. Placing images on one scene makes only one.
func Render(img picture.Image) []byte {
	d := &document{ids: map[any]int{}}
	body := d.draw(scene.Image(img).Root())
	w, h := number(img.Width()), number(img.Height())
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="%s" height="%s" viewBox="0 0 %[1]s %[2]s" stroke-linecap="round" stroke-linejoin="round">
<defs>
%s</defs>
%s</svg>
`, w, h, &d.definitions, body)
}

// document holds what is written once and used many times: letters, bitmaps and frozen images.
type document struct {
	definitions bytes.Buffer
	ids         map[any]int
}

// define returns the id of a definition, and writes it if it is new.
func (d *document) define(key any, element string, content func() string) int {
	id, known := d.ids[key]
	if !known {
		id = len(d.ids)
		d.ids[key] = id
		text := content() // may define others first
		fmt.Fprintf(&d.definitions, "<%s id=\"k%d\">%s</%[1]s>\n", element, id, text)
	}
	return id
}

func (d *document) draw(root *scene.Node) string {
	s := &surface{document: d}
	scene.Walk(root, s)
	return s.out.String()
}

func (d *document) clip(n *scene.Node, at scene.Place) string {
	box := fmt.Sprintf(`<rect width="%s" height="%s"%s/>`, number(n.W), number(n.H), transform(at))
	return fmt.Sprintf("<g clip-path=\"url(#k%d)\">\n", d.define(box, "clipPath", func() string { return box }))
}

type surface struct {
	*document
	out strings.Builder
}

func (s *surface) Clip(n *scene.Node, at scene.Place) { s.out.WriteString(s.clip(n, at)) }

func (s *surface) Unclip() { s.out.WriteString("</g>\n") }

func (s *surface) Draw(n *scene.Node, at scene.Place) {
	f, out := n.Figure, &s.out
	switch f.Kind {
	case scene.Rectangle:
		fmt.Fprintf(out, `<rect width="%s" height="%s"`, number(n.W-f.Pen), number(n.H-f.Pen))
		at.X, at.Y = at.X+f.Pen/2, at.Y+f.Pen/2
		if f.Radius > 0 {
			fmt.Fprintf(out, ` rx="%s"`, number(max(f.Radius-f.Pen/2, 0)))
		} else if f.Pen > 0 {
			out.WriteString(` stroke-linejoin="miter"`)
		}
	case scene.Ellipse:
		fmt.Fprintf(out, `<ellipse rx="%s" ry="%s"`, number((n.W-f.Pen)/2), number((n.H-f.Pen)/2))
		at.X, at.Y = at.X+n.W/2, at.Y+n.H/2
	case scene.Polygon:
		fmt.Fprintf(out, `<polygon points="%s"`, points(f.Points...))
	case scene.Line:
		fmt.Fprintf(out, `<polyline points="%s"`, points(f.Points...))
	case scene.Text:
		s.text(f, at)
		return
	case scene.Bitmap:
		s.use(s.define(f, "g", func() string { return bitmap(n) }), at)
		return
	case scene.Sprite:
		s.use(s.define(f, "g", func() string {
			return s.clip(n, scene.Place{Matrix: &scene.Identity}) + s.draw(f.Frozen) + "</g>"
		}), at)
		return
	}
	fmt.Fprintf(out, "%s%s/>\n", paint(f), transform(at))
}

func (s *surface) use(id int, at scene.Place) {
	fmt.Fprintf(&s.out, "<use xlink:href=\"#k%d\"%s/>\n", id, transform(at))
}

func (s *surface) text(f *scene.Figure, at scene.Place) {
	line := at.Matrix.At(at.X, at.Y+f.Size*scene.Ascent).Times(scene.Matrix{A: f.Size, D: f.Size})
	label := html.EscapeString(strings.Map(legalInXML, f.Text))
	fmt.Fprintf(&s.out, "<g role=\"img\" aria-label=\"%s\"%s%s>\n", label, paint(f), transform(scene.Place{Matrix: &line}))
	for r, letter := range font.Line(f.Text) {
		s.use(s.define(r, "g", func() string { return glyph(r) }), scene.Place{Matrix: &scene.Identity, X: letter.X, Y: letter.Y})
	}
	s.out.WriteString("</g>\n")
}

func legalInXML(r rune) rune {
	if r == 0xfffe || r == 0xffff {
		return -1
	}
	return r
}

func glyph(r rune) string {
	var path strings.Builder
	for _, loop := range font.Glyph(r) {
		for i, curve := range loop {
			switch {
			case i == 0:
				path.WriteString("M" + points(curve.End))
			case curve.Control == curve.End:
				path.WriteString("L" + points(curve.End))
			default:
				path.WriteString("Q" + points(curve.Control, curve.End))
			}
		}
	}
	return `<path d="` + path.String() + `"/>`
}

func bitmap(n *scene.Node) string {
	var file bytes.Buffer
	_ = png.Encode(&file, n.Figure.Pixels) // it is not empty, and a buffer takes any write
	return fmt.Sprintf(`<image width="%s" height="%s" xlink:href="data:image/png;base64,%s"/>`,
		number(n.W), number(n.H), base64.StdEncoding.EncodeToString(file.Bytes()))
}

func paint(f *scene.Figure) string {
	c := f.Color
	attributes := fmt.Sprintf(` fill="#%02x%02x%02x"`, c.R, c.G, c.B)
	part := "fill"
	if f.Pen > 0 {
		attributes = fmt.Sprintf(` fill="none" stroke="#%02x%02x%02x" stroke-width="%s"`, c.R, c.G, c.B, number(f.Pen))
		part = "stroke"
	}
	if c.A < 255 {
		attributes += fmt.Sprintf(` %s-opacity="%s"`, part, number(float64(c.A)/255))
	}
	return attributes
}

func transform(at scene.Place) string {
	m := at.Matrix.At(at.X, at.Y)
	switch {
	case m == scene.Identity:
		return ""
	case m.A == 1 && m.B == 0 && m.C == 0 && m.D == 1:
		return ` transform="translate(` + number(m.E) + " " + number(m.F) + `)"`
	}
	return fmt.Sprintf(` transform="matrix(%.7g %.7g %.7g %.7g %s %s)"`, m.A, m.B, m.C, m.D, number(m.E), number(m.F))
}

func points(list ...scene.Point) string {
	words := make([]string, len(list))
	for i, p := range list {
		words[i] = number(p.X) + "," + number(p.Y)
	}
	return strings.Join(words, " ")
}

func number(v float64) string { return strconv.FormatFloat(math.Round(v*1e5)/1e5, 'f', -1, 64) }
