package fireplane

import "example.com/kindling/picture"

// These images never change, so they are made once. Freeze makes them quick to draw again.
var (
	land      = picture.Freeze(makeLand())
	cloud     = picture.Freeze(makeCloud())
	body      = picture.Freeze(makeBody())
	waterDrop = picture.Freeze(teardrop(4, 0, picture.Hex(0x1565e6)))
	flames    = []picture.Image{makeFlame(-5), makeFlame(0), makeFlame(5), makeFlame(1)}
)

func makeLand() picture.Image {
	scene := picture.Scene(Width, Height, picture.Hex(0x8fd0f7))
	for i := range 32 { // bands, each paler than the last, fade the sky towards the ground
		band := picture.Rectangle(Width, Height, picture.Solid, picture.RGB(143+3*i, 208+i, 247-i/2))
		scene = picture.PlaceImage(band, Width/2, float64(50+10*i+Height/2), scene)
	}
	scene = picture.PlaceImage(picture.Circle(44, picture.Solid, picture.White.Alpha(0.3)), 510, 110, scene)
	scene = picture.PlaceImage(picture.Circle(30, picture.Solid, picture.Hex(0xfff3b8)), 510, 110, scene)
	scene = shape(scene, 0xa3bcd6, 0, 400, 0, 290, 80, 225, 150, 280, 250, 195, 360, 290, 440, 235, 530, 295, 600, 255, 600, 400)
	scene = shape(scene, 0xf4f9ff, 250, 195, 281, 222, 262, 218, 250, 230, 238, 217, 220, 221)
	scene = picture.PlaceImage(picture.Ellipse(520, 190, picture.Solid, picture.Hex(0x86bd8e)), 110, 395, scene)
	scene = picture.PlaceImage(picture.Ellipse(560, 160, picture.Solid, picture.Hex(0x6cab79)), 480, 400, scene)
	for i := range 34 {
		x, top := float64(18*i+i*i%7), float64(336+i*i%17)
		scene = shape(scene, 0x2f7350, x, top, x+8, top+20, x+4, top+20, x+12, 388, x-12, 388, x-4, top+20, x-8, top+20)
	}
	return picture.PlaceImage(picture.Rectangle(Width, 14, picture.Solid, picture.Hex(0x3d3226)), Width/2, Height-7, scene)
}

func makeCloud() picture.Image {
	scene := picture.Scene(110, 44, picture.Transparent)
	scene = picture.PlaceImage(picture.RoundedRectangle(110, 22, 11, picture.Solid, picture.White), 55, 33, scene)
	scene = picture.PlaceImage(picture.Circle(20, picture.Solid, picture.White), 44, 21, scene)
	return picture.PlaceImage(picture.Circle(14, picture.Solid, picture.White), 72, 24, scene)
}

// makeBody draws the plane flying to the right.
func makeBody() picture.Image {
	scene := picture.Scene(60, 30, picture.Transparent)
	scene = shape(scene, 0xd92d20, 0, 1, 7, 1, 17, 14, 3, 16)
	scene = picture.PlaceImage(picture.Ellipse(18, 14, picture.Solid, picture.Hex(0x17466e)), 41, 11, scene)
	scene = shape(scene, 0xffc233, 2, 13, 30, 10, 52, 10, 58, 13, 60, 17, 57, 22, 48, 24, 28, 23, 3, 17)
	scene = shape(scene, 0xd92d20, 53, 10.5, 58, 13, 60, 17, 57, 22, 53, 23)
	return shape(scene, 0xd92d20, 28, 16, 44, 16, 34, 29, 24, 29)
}

// makeFlame draws three flames, one inside another, whose tips lean to one side.
func makeFlame(lean float64) picture.Image {
	return picture.Freeze(picture.OverlayAlign(picture.Center, picture.Bottom,
		teardrop(7, lean/3, picture.Hex(0xffe45c)),
		teardrop(12, -lean/2, picture.Hex(0xff9a1f)),
		teardrop(18, lean, picture.Hex(0xe8361c)),
	))
}

// teardrop draws a circle with a point on top.
func teardrop(radius, lean float64, color picture.Color) picture.Image {
	scene := picture.Scene(2*radius, 3*radius, picture.Transparent)
	scene = picture.PlaceImage(picture.Circle(radius, picture.Solid, color), radius, 2*radius, scene)
	tip := []picture.Point{{X: radius + lean, Y: 0}, {X: 1.87 * radius, Y: 1.5 * radius}, {X: 0.13 * radius, Y: 1.5 * radius}}
	return picture.ScenePolygon(scene, tip, picture.Solid, color)
}

// shape adds a solid polygon with corners x, y, x, y, … to a scene.
func shape(scene picture.Image, rgb int, xy ...float64) picture.Image {
	var corners []picture.Point
	for i := 0; i < len(xy); i += 2 {
		corners = append(corners, picture.Point{X: xy[i], Y: xy[i+1]})
	}
	return picture.ScenePolygon(scene, corners, picture.Solid, picture.Hex(rgb))
}
