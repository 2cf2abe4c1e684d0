package main

import (
	"image"
	"image/color"

	"example.com/kindling/picture"
)

// The samples use these images. The page shows their source too.
var (
	ball = picture.Circle(16, picture.Solid, picture.Tomato)
	box  = picture.Square(56, picture.Solid, picture.SteelBlue)
	flag = picture.BesideAlign(picture.Top,
		picture.Rectangle(5, 60, picture.Solid, picture.Brown),
		picture.RightTriangle(40, 28, picture.Solid, picture.SeaGreen))
	word   = picture.Text("jog", 30, picture.Navy)
	zigzag = []picture.Point{{X: 10, Y: 10}, {X: 80, Y: 20}, {X: 40, Y: 30}, {X: 20, Y: 50}}
)

// sections lists every function. The page quotes each sample from this file.
var sections = []section{
	{"Shapes", []entry{
		{"Circle", picture.Circle(30, picture.Solid, picture.Tomato)},
		{"Ellipse", picture.Ellipse(90, 45, picture.Outline, picture.Navy)},
		{"Square", picture.Square(50, picture.Solid, picture.Teal)},
		{"Rectangle", picture.Rectangle(90, 40, picture.Solid, picture.Orange)},
		{"RoundedRectangle", picture.RoundedRectangle(90, 40, 12, picture.Solid, picture.Purple)},
		{"Triangle", picture.Triangle(60, picture.Solid, picture.ForestGreen)},
		{"RightTriangle", picture.RightTriangle(80, 45, picture.Solid, picture.Coral)},
		{"IsoscelesTriangle", picture.IsoscelesTriangle(60, 40, picture.Solid, picture.Teal)},
		{"TriangleSSS", picture.TriangleSSS(40, 60, 80, picture.Solid, picture.SeaGreen)},
		{"TriangleASS", picture.TriangleASS(30, 60, 80, picture.Solid, picture.SeaGreen)},
		{"TriangleSAS", picture.TriangleSAS(40, 110, 60, picture.Solid, picture.SeaGreen)},
		{"TriangleSSA", picture.TriangleSSA(60, 40, 90, picture.Solid, picture.SeaGreen)},
		{"TriangleAAS", picture.TriangleAAS(30, 60, 80, picture.Solid, picture.SeaGreen)},
		{"TriangleASA", picture.TriangleASA(60, 50, 80, picture.Solid, picture.SeaGreen)},
		{"TriangleSAA", picture.TriangleSAA(50, 40, 70, picture.Solid, picture.SeaGreen)},
		{"Rhombus", picture.Rhombus(35, 60, picture.Solid, picture.Magenta)},
		{"RegularPolygon", picture.RegularPolygon(32, 6, picture.Solid, picture.RoyalBlue)},
		{"Star", picture.Star(40, picture.Solid, picture.Gold)},
		{"StarPolygon", picture.StarPolygon(28, 7, 3, picture.Outline, picture.Navy)},
		{"RadialStar", picture.RadialStar(12, 18, 34, picture.Solid, picture.Orange)},
		{"Wedge", picture.Wedge(30, 300, picture.Solid, picture.Gold)},
		{"PulledRegularPolygon", picture.PulledRegularPolygon(60, 4, 0.3, 30, picture.Solid, picture.Purple)},
		{"PulledPolygon", picture.PulledPolygon([]picture.PulledPoint{{}, {X: 70, RightPull: 0.6, RightAngle: 40}, {Y: 50}}, picture.Solid, picture.Teal)},
		{"Polygon", picture.Polygon(zigzag, picture.Solid, picture.Crimson)},
		{"Line", picture.Line(80, -30, picture.Pen(3), picture.Black)},
		{"Text", picture.Text("Game over\nScore: 12", 22, picture.Indigo)},
		{"Bitmap", picture.Bitmap(photo)},
		{"ColorListToBitmap", picture.Scale(30, picture.ColorListToBitmap([]picture.Color{picture.Red, picture.Blue}, 2, 1))},
	}},
	{"Pens and colors", []entry{
		{"Pen", picture.Star(40, picture.Pen(5), picture.Orange)},
		{"RGB", picture.Square(40, picture.Solid, picture.RGB(40, 160, 220))},
		{"Hex", picture.Square(40, picture.Solid, picture.Hex(0xff8800))},
		{"Color.Alpha", picture.Overlay(picture.Ellipse(100, 30, picture.Solid, picture.Red.Alpha(0.5)), box)},
	}},
	{"Scenes", []entry{
		{"EmptyScene", picture.EmptyScene(120, 60)},
		{"Scene", picture.Scene(120, 60, picture.SkyBlue)},
		{"PlaceImage", picture.PlaceImage(ball, 112, 20, picture.EmptyScene(120, 60))},
		{"PlaceImageAlign", picture.PlaceImageAlign(flag, 30, 80, picture.Left, picture.Bottom, picture.EmptyScene(120, 80))},
		{"PlaceImages", picture.PlaceImages([]picture.Image{ball, box}, []picture.Point{{X: 40, Y: 30}, {X: 75, Y: 40}}, picture.EmptyScene(120, 80))},
		{"PlaceImagesAlign", picture.PlaceImagesAlign([]picture.Image{ball}, []picture.Point{{}}, picture.Left, picture.Top, box)},
		{"PutImage", picture.PutImage(ball, 20, 16, box)},
		{"SceneCurve", picture.SceneCurve(box, 5, 45, 90, 0.5, 90, 10, 45, 0.5, picture.Pen(4), picture.Gold)},
		{"SceneLine", picture.SceneLine(box, 10, 45, 90, 10, picture.Pen(4), picture.Gold)},
		{"ScenePolygon", picture.ScenePolygon(box, zigzag, picture.Solid, picture.Gold)},
	}},
	{"Putting images together", []entry{
		{"Beside", picture.Beside(ball, box, ball)},
		{"BesideAlign", picture.BesideAlign(picture.Bottom, ball, box, ball)},
		{"Above", picture.Above(ball, box)},
		{"AboveAlign", picture.AboveAlign(picture.Right, ball, box)},
		{"Overlay", picture.Overlay(ball, box)},
		{"OverlayAlign", picture.OverlayAlign(picture.Left, picture.Top, ball, box)},
		{"OverlayXY", picture.OverlayXY(ball, 16, 16, box)},
		{"OverlayOffset", picture.OverlayOffset(ball, 28, 0, box)},
		{"OverlayAlignOffset", picture.OverlayAlignOffset(picture.Right, picture.Top, ball, -8, 8, box)},
		{"Underlay", picture.Underlay(box, ball)},
		{"UnderlayAlign", picture.UnderlayAlign(picture.Right, picture.Top, box, ball)},
		{"UnderlayXY", picture.UnderlayXY(box, 40, 10, ball)},
		{"UnderlayOffset", picture.UnderlayOffset(box, -28, 0, ball)},
		{"UnderlayAlignOffset", picture.UnderlayAlignOffset(picture.Left, picture.Top, box, 4, 4, ball)},
		{"AddLine", picture.AddLine(box, 10, 45, 90, 10, picture.Pen(4), picture.Gold)},
		{"AddCurve", picture.AddCurve(box, 5, 45, 90, 0.5, 90, 10, 45, 0.5, picture.Pen(4), picture.Gold)},
		{"AddSolidCurve", picture.AddSolidCurve(box, 8, 45, 90, 1, 48, 45, -90, 1, picture.Gold)},
		{"AddPolygon", picture.AddPolygon(box, zigzag, picture.Solid, picture.Gold)},
	}},
	{"Changing an image", []entry{
		{"Scale", picture.Beside(flag, picture.Scale(0.5, flag))},
		{"ScaleXY", picture.ScaleXY(3, 1, ball)},
		{"Rotate", picture.Rotate(30, flag)},
		{"FlipHorizontal", picture.FlipHorizontal(flag)},
		{"FlipVertical", picture.FlipVertical(flag)},
		{"Crop", picture.Crop(0, 0, 32, 16, ball)},
		{"CropAlign", picture.CropAlign(picture.Right, picture.Top, 16, 32, ball)},
		{"Frame", picture.Frame(flag)},
		{"ColorFrame", picture.ColorFrame(picture.Red, flag)},
		{"Freeze", picture.Freeze(picture.Overlay(ball, box))},
	}},
	{"Size", []entry{
		{"Image.Width", picture.Above(flag, picture.Rectangle(flag.Width(), 6, picture.Solid, picture.Black))},
		{"Image.Baseline", picture.Crop(0, 0, 50, word.Baseline(), word)},
		{"Image.Height", picture.Beside(flag, picture.Circle(flag.Height()/2, picture.Outline, picture.Black))},
	}},
}

// photo stands for an image read from a file.
var photo = func() image.Image {
	pixels := image.NewRGBA(image.Rect(0, 0, 96, 64))
	for y := range 64 {
		for x := range 96 {
			pixels.Set(x, y, color.RGBA{uint8(255 - x), uint8(70 + 2*y), uint8(40 + 2*x), 255})
		}
	}
	return pixels
}()
