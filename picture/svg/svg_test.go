package svg_test

import (
	"encoding/xml"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/kindling/picture"
	"example.com/kindling/picture/svg"
)

func ExampleRender() {
	file := svg.Render(picture.Circle(10, picture.Solid, picture.Red))
	fmt.Println(strings.Split(string(file), "\n")[3])
	// Output: <ellipse rx="10" ry="10" fill="#ff0000" transform="translate(10 10)"/>
}

// How SVG looks is tested in a browser, in e2e/library.
func TestAnyTextStaysText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := `"><script>` + rapid.String().Draw(t, "text") + "\xff\uffff\x00"
		var file struct {
			Scripts []string `xml:"script"`
			Lines   []struct {
				Label string `xml:"aria-label,attr"`
			} `xml:"g"`
		}
		if err := xml.Unmarshal(svg.Render(picture.Text(text, 12, picture.Black)), &file); err != nil {
			t.Fatal(err)
		}
		if first := file.Lines[len(file.Lines)-1].Label; len(file.Scripts) > 0 || !strings.HasPrefix(first, `"><script>`) {
			t.Errorf("%+v", file)
		}
	})
}
