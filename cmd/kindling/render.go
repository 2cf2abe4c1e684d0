package main

import (
	"bytes"
	"fmt"
	"image/png"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"example.com/kindling/game"
	"example.com/kindling/picture"
	"example.com/kindling/picture/raster"
	"example.com/kindling/picture/svg"
)

func init() { register(renderCommand) }

func renderCommand() *cobra.Command {
	var output string
	var view game.View
	var scale float64
	var choice levelChoice
	command := &cobra.Command{
		Use:   "render LEVEL -o FILE.png|FILE.svg",
		Short: "Draw a level of any game as a PNG or SVG picture",
		Long: `Draw a level as the page shows it, for a worksheet or a slide. The name of the
file chooses the format; - writes SVG to standard output.`,
		Example: `  kindling render level.json -o level.svg
  kindling render pack.json --level 3 -o level.png --scale 2 --dark`,
		Args: cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			if !(scale >= 0.05 && scale <= 20) {
				return fmt.Errorf("--scale must be from 0.05 to 20, but it is %v", scale)
			}
			w, err := choice.readWorld(args[0])
			if err != nil {
				return err
			}
			data, err := encodePicture(output, picture.Scale(scale, w.Picture(view)))
			if err != nil {
				return err
			}
			return writeFile(output, data)
		},
	}
	command.Flags().StringVarP(&output, "output", "o", "", "the file to write, ending in .png or .svg")
	command.Flags().Float64Var(&scale, "scale", 1, "enlarge the picture by this factor")
	command.Flags().BoolVar(&view.Dark, "dark", false, "use the dark theme")
	choice.register(command)
	return command
}

// encodePicture returns a picture in the format that a file's name asks for.
func encodePicture(path string, img picture.Image) ([]byte, error) {
	switch extension := strings.ToLower(filepath.Ext(path)); {
	case extension == ".svg" || path == "-":
		return svg.Render(img), nil
	case extension != ".png":
		return nil, fmt.Errorf("-o must name a file that ends in .png or .svg, but it is %q", path)
	case max(img.Width(), img.Height()) > raster.MaxSide:
		return nil, fmt.Errorf("a PNG may be %d pixels across, and this would be a %v: use a smaller --scale", raster.MaxSide, img)
	}
	var file bytes.Buffer
	err := png.Encode(&file, raster.Render(img))
	return file.Bytes(), err
}
