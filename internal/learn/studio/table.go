package studio

import (
	"strings"

	"example.com/kindling/picture"
	"example.com/kindling/sound"
)

// Pieces of the examples.
const (
	ball   = `circle(16, "solid", "tomato")`
	box    = `square(56, "solid", "steelblue")`
	flag   = `rightTriangle(60, 36, "solid", "seagreen")`
	stage  = `emptyScene(120, 70)`
	swerve = `5, 45, 90, 0.5, 90, 10, 45, 0.5`
	zigzag = `[[10, 10], [80, 20], [40, 30], [20, 50]]`
)

// table binds the library. The engines, the reference, completion and the messages all read it.
func table() []topic {
	return []topic{
		{"Showing and playing", []row{
			{"show(picture)", show, "Shows a picture by itself. Several go one under another.", `show(star(40, "solid", "gold"))`},
			{"bigBang(start; toDraw, onTick, onKey, onMouse, stopWhen, onRelease, lastPicture, sound, save, load, rate, title, help, buttons)", bigBang, bigBangHelp, ""},
		}},
		{"Shapes", shapes()},
		{"Pens and colors", []row{
			{"pen(width)", picture.Pen, `A mode like "outline", with a line of any width. The other mode is "solid".`, `star(40, pen(5), "orange")`},
			{"rgb(red, green, blue)", picture.RGB, colorHelp(), `square(40, "solid", rgb(40, 160, 220))`},
			{"alpha(color, opacity)", picture.Color.Alpha, "A color with an opacity from 0, invisible, to 1.", `overlay(ellipse(100, 30, "solid", alpha("red", 0.5)), ` + box + `)`},
		}},
		{"Scenes", scenes()},
		{"Putting pictures together", combinations()},
		{"Changing a picture", changes()},
		{"Sounds", sounds()},
		{"Sizes and pixels", measures()},
		{"More shapes", rareShapes()},
	}
}

const bigBangHelp = `Plays a game, whose first world is start. Give the rest by name; any may be left out.
toDraw(world) returns the picture of a world.
onTick(world) returns the next world, rate times a second. The usual rate is 28.
onKey(world, key) and onRelease(world, key) return the next world. A key is "left", "right", "up", "down", "space", "enter", or a character such as "a".
onMouse(world, x, y, action) returns the next world. The action is "down", "up", "move", "drag", "enter" or "leave".
stopWhen(world) ends the game by returning true, and lastPicture(world) then draws it.
sound(before, after) is given the worlds before and after each event, and returns a sound or nothing.
save(world) returns what to keep between runs, such as a best score. load(world, saved) returns the world with that put in.
title and help are text for the player, and buttons lists the keys for a touch screen.`

func colorHelp() string {
	return `A color from three amounts, each from 0 to 255. So is [40, 160, 220], and "#28a0dc", and each of these names:` +
		"\n" + strings.Join(picture.ColorNames(), ", ") + "."
}

func shapes() []row {
	return []row{
		{"circle(radius, mode, color)", picture.Circle, "A circle, twice as wide as its radius.", `circle(30, "solid", "tomato")`},
		{"ellipse(width, height, mode, color)", picture.Ellipse, "An oval.", `ellipse(90, 45, "outline", "navy")`},
		{"square(side, mode, color)", picture.Square, "Four equal sides.", `square(50, "solid", "teal")`},
		{"rectangle(width, height, mode, color)", picture.Rectangle, "A box.", `rectangle(90, 40, "solid", "orange")`},
		{"roundedRectangle(width, height, radius, mode, color)", picture.RoundedRectangle, "A box with round corners.", `roundedRectangle(90, 40, 12, "solid", "purple")`},
		{"triangle(side, mode, color)", picture.Triangle, "Three equal sides, pointing up.", `triangle(60, "solid", "forestgreen")`},
		{"rightTriangle(width, height, mode, color)", picture.RightTriangle, "A triangle with a right angle at its bottom left.", flag},
		{"regularPolygon(side, count, mode, color)", picture.RegularPolygon, "A shape with count equal sides.", `regularPolygon(32, 6, "solid", "royalblue")`},
		{"star(side, mode, color)", picture.Star, "A star with five points, each side from the next.", `star(40, "solid", "gold")`},
		{"polygon(points, mode, color)", picture.Polygon, "The shape with these corners.", `polygon(` + zigzag + `, "solid", "crimson")`},
		{"line(x, y, mode, color)", picture.Line, "A line that goes x to the right and y down.", `line(80, -30, pen(3), "black")`},
		{"text(words, size, color)", picture.Text, "Words, with letters about size pixels high.", `text("Score: 12", 22, "indigo")`},
		{"sprite(name)", sprite, "A picture file that you have dropped on the studio.", `sprite("rocket.png")`},
	}
}

func scenes() []row {
	return []row{
		{"emptyScene(width, height)", picture.EmptyScene, "A white background with a thin frame. 0, 0 is its top left, and y grows downward.", stage},
		{"scene(width, height, color)", picture.Scene, `A background of any color, or "transparent".`, `scene(120, 70, "skyblue")`},
		{"placeImage(picture, x, y, background)", picture.PlaceImage, "Puts the center of a picture at x, y. What sticks out is cut off.", `placeImage(` + ball + `, 112, 20, ` + stage + `)`},
		{"placeImageAlign(picture, x, y, xAlign, yAlign, background)", picture.PlaceImageAlign, "Puts a side or a corner of a picture at x, y.", `placeImageAlign(` + flag + `, 30, 70, "left", "bottom", ` + stage + `)`},
		{"placeImages(pictures, points, background)", picture.PlaceImages, "Puts each picture at its point. The first is in front.", `placeImages([` + ball + `, ` + box + `], [[40, 30], [75, 35]], ` + stage + `)`},
		{"placeImagesAlign(pictures, points, xAlign, yAlign, background)", picture.PlaceImagesAlign, "Puts a side or a corner of each picture at its point.", `placeImagesAlign([` + ball + `, ` + box + `], [[10, 70], [50, 70]], "left", "bottom", ` + stage + `)`},
		{"putImage(picture, x, y, background)", picture.PutImage, "Like placeImage, but y counts up from the bottom.", `putImage(` + ball + `, 40, 16, ` + stage + `)`},
		{"sceneLine(background, x1, y1, x2, y2, mode, color)", picture.SceneLine, "Draws a line on a background, cut off at its edge.", `sceneLine(` + box + `, 10, 45, 90, 10, pen(4), "gold")`},
		{"scenePolygon(background, points, mode, color)", picture.ScenePolygon, "Draws a polygon on a background, cut off at its edge.", `scenePolygon(` + box + `, ` + zigzag + `, "solid", "gold")`},
		{"sceneCurve(background, x1, y1, angle1, pull1, x2, y2, angle2, pull2, mode, color)", picture.SceneCurve, "Like addCurve, cut off at the edge of the background.", `sceneCurve(` + box + `, ` + swerve + `, pen(4), "gold")`},
	}
}

func combinations() []row {
	const both = ball + `, ` + box + `)`
	return []row{
		{"beside(pictures)", picture.Beside, "Puts pictures in a row.", `beside(` + both},
		{"besideAlign(yAlign, pictures)", picture.BesideAlign, `A row, lined up at "top", "middle" or "bottom".`, `besideAlign("bottom", ` + both},
		{"above(pictures)", picture.Above, "Puts pictures in a column.", `above(` + both},
		{"aboveAlign(xAlign, pictures)", picture.AboveAlign, `A column, lined up at "left", "center" or "right".`, `aboveAlign("right", ` + both},
		{"overlay(pictures)", picture.Overlay, "Piles pictures up on their centers. The first is in front.", `overlay(` + both},
		{"overlayAlign(xAlign, yAlign, pictures)", picture.OverlayAlign, "Piles pictures up on a side or a corner.", `overlayAlign("left", "top", ` + both},
		{"overlayXY(front, x, y, back)", picture.OverlayXY, "Starts with the top left corners together, and moves back by x and y.", `overlayXY(` + ball + `, 16, 16, ` + box + `)`},
		{"overlayOffset(front, x, y, back)", picture.OverlayOffset, "Starts with the centers together, and moves back by x and y.", `overlayOffset(` + ball + `, 28, 0, ` + box + `)`},
		{"overlayAlignOffset(xAlign, yAlign, front, x, y, back)", picture.OverlayAlignOffset, "Starts with the two lined up, and moves back by x and y.", `overlayAlignOffset("right", "top", ` + ball + `, -10, 10, ` + box + `)`},
		{"underlay(pictures)", picture.Underlay, "Piles pictures up with the first at the back.", `underlay(` + box + `, ` + ball + `)`},
		{"underlayAlign(xAlign, yAlign, pictures)", picture.UnderlayAlign, "Like overlayAlign, with the first at the back.", `underlayAlign("right", "bottom", ` + box + `, ` + ball + `)`},
		{"underlayXY(back, x, y, front)", picture.UnderlayXY, "Like overlayXY, but moves front.", `underlayXY(` + box + `, 40, 10, ` + ball + `)`},
		{"underlayOffset(back, x, y, front)", picture.UnderlayOffset, "Like overlayOffset, but moves front.", `underlayOffset(` + box + `, 28, 0, ` + ball + `)`},
		{"underlayAlignOffset(xAlign, yAlign, back, x, y, front)", picture.UnderlayAlignOffset, "Like overlayAlignOffset, but moves front.", `underlayAlignOffset("left", "top", ` + box + `, -10, -10, ` + ball + `)`},
		{"addLine(picture, x1, y1, x2, y2, mode, color)", picture.AddLine, "Draws a line on a picture, which grows to hold it.", `addLine(` + box + `, 10, 45, 90, 10, pen(4), "gold")`},
		{"addPolygon(picture, points, mode, color)", picture.AddPolygon, "Draws a polygon on a picture, which grows to hold it.", `addPolygon(` + box + `, ` + zigzag + `, "solid", "gold")`},
		{"addCurve(picture, x1, y1, angle1, pull1, x2, y2, angle2, pull2, mode, color)", picture.AddCurve, "Like addLine, but leaves and arrives at angles. A greater pull keeps to an angle for longer.", `addCurve(` + box + `, ` + swerve + `, pen(4), "gold")`},
		{"addSolidCurve(picture, x1, y1, angle1, pull1, x2, y2, angle2, pull2, color)", picture.AddSolidCurve, "Like addCurve, filled in.", `addSolidCurve(` + box + `, 8, 45, 90, 1, 48, 45, -90, 1, "gold")`},
	}
}

func changes() []row {
	return []row{
		{"scale(factor, picture)", picture.Scale, "Makes a picture larger or smaller. 2 doubles it.", `scale(2, ` + ball + `)`},
		{"scaleXY(xFactor, yFactor, picture)", picture.ScaleXY, "Stretches a picture by two factors.", `scaleXY(3, 1, ` + ball + `)`},
		{"rotate(degrees, picture)", picture.Rotate, "Turns a picture counterclockwise.", `rotate(30, ` + box + `)`},
		{"flipHorizontal(picture)", picture.FlipHorizontal, "Swaps left and right, as a mirror does.", `flipHorizontal(` + flag + `)`},
		{"flipVertical(picture)", picture.FlipVertical, "Swaps top and bottom, as a lake does.", `flipVertical(` + flag + `)`},
		{"crop(x, y, width, height, picture)", picture.Crop, "Cuts out the part whose top left is at x, y.", `crop(0, 0, 32, 16, ` + ball + `)`},
		{"cropAlign(xAlign, yAlign, width, height, picture)", picture.CropAlign, "Cuts out a side, a corner or the center.", `cropAlign("right", "bottom", 24, 24, ` + ball + `)`},
		{"frame(picture)", picture.Frame, "Draws a thin frame on a picture's edges, which shows its size.", `frame(` + flag + `)`},
		{"colorFrame(color, picture)", picture.ColorFrame, "Like frame, in any color.", `colorFrame("red", ` + flag + `)`},
		{"freeze(picture)", picture.Freeze, "The same picture, drawn once and then copied. That is faster for one of many shapes.", `freeze(overlay(` + ball + `, ` + box + `))`},
	}
}

func sounds() []row {
	return []row{
		{"effect(name)", effect, "A ready sound: " + effectNames + ". To play a sound, return it from the sound function of bigBang.", `effect("coin")`},
		{"tone(hertz, seconds)", sound.Tone, "A note. 440 hertz is the A above middle C.", `tone(440, 0.3)`},
		{"slide(fromHertz, toHertz, seconds)", sound.Slide, "A note that glides to another.", `slide(200, 900, 0.3)`},
		{"noise(seconds)", sound.Noise, "A hiss that dies away.", `noise(0.4)`},
		{"rest(seconds)", sound.Rest, "A silence, for a tune.", `sequence(tone(440, 0.1), rest(0.2), tone(440, 0.1))`},
		{"sequence(sounds)", sound.Sequence, "Sounds one after another.", `sequence(tone(262, 0.2), tone(330, 0.2), tone(392, 0.4))`},
		{"together(sounds)", sound.Together, "Sounds at the same time.", `together(tone(262, 0.5), tone(392, 0.5))`},
		{"volume(factor, sound)", sound.Volume, "A sound made softer, or up to 4 times as loud.", `volume(0.3, effect("boom"))`},
		{"recording(name)", recording, "A WAV, MP3 or Ogg file that you have dropped on the studio.", `recording("hello.wav")`},
	}
}

func rareShapes() []row {
	const (
		bySides  = "A triangle from two sides and an angle, named as in triangleSSS."
		byAngles = "A triangle from a side and two angles, named as in triangleSSS."
	)
	return []row{
		{"rhombus(side, angle, mode, color)", picture.Rhombus, "A diamond with this angle at its top and bottom.", `rhombus(35, 60, "solid", "magenta")`},
		{"wedge(radius, angle, mode, color)", picture.Wedge, "A slice of a circle, from three o'clock counterclockwise.", `wedge(30, 300, "solid", "gold")`},
		{"starPolygon(side, count, step, mode, color)", picture.StarPolygon, "Joins the corners of a regularPolygon, step corners at a time.", `starPolygon(28, 7, 3, "outline", "navy")`},
		{"radialStar(count, inner, outer, mode, color)", picture.RadialStar, "A star with count points, between two radii.", `radialStar(12, 18, 34, "solid", "orange")`},
		{"pulledRegularPolygon(side, count, pull, angle, mode, color)", picture.PulledRegularPolygon, "A regularPolygon with bent sides.", `pulledRegularPolygon(60, 4, 0.3, 30, "solid", "purple")`},
		{"pulledPolygon(points, mode, color)", picture.PulledPolygon, "A polygon with bent sides. A point may be [pull, angle, x, y, pull, angle], for the side that arrives and the one that leaves.", `pulledPolygon([[0, 0], [0, 0, 70, 0, 0.6, 40], [0, 50]], "solid", "teal")`},
		{"isoscelesTriangle(side, angle, mode, color)", picture.IsoscelesTriangle, "A triangle whose two equal sides meet at an angle.", `isoscelesTriangle(60, 40, "solid", "teal")`},
		{"triangleSSS(sideA, sideB, sideC, mode, color)", picture.TriangleSSS, "A triangle from three sides. Corner A is at the top left, B is to its right, and each side lies opposite its corner.", `triangleSSS(40, 60, 80, "solid", "seagreen")`},
		{"triangleASS(angleA, sideB, sideC, mode, color)", picture.TriangleASS, bySides, `triangleASS(30, 60, 80, "solid", "seagreen")`},
		{"triangleSAS(sideA, angleB, sideC, mode, color)", picture.TriangleSAS, bySides, `triangleSAS(40, 110, 60, "solid", "seagreen")`},
		{"triangleSSA(sideA, sideB, angleC, mode, color)", picture.TriangleSSA, bySides, `triangleSSA(60, 40, 90, "solid", "seagreen")`},
		{"triangleAAS(angleA, angleB, sideC, mode, color)", picture.TriangleAAS, byAngles, `triangleAAS(30, 60, 80, "solid", "seagreen")`},
		{"triangleASA(angleA, sideB, angleC, mode, color)", picture.TriangleASA, byAngles, `triangleASA(60, 50, 80, "solid", "seagreen")`},
		{"triangleSAA(sideA, angleB, angleC, mode, color)", picture.TriangleSAA, byAngles, `triangleSAA(50, 40, 70, "solid", "seagreen")`},
	}
}

func measures() []row {
	return []row{
		{"imageWidth(picture)", picture.Image.Width, "The width of a picture in pixels.", `imageWidth(` + ball + `)`},
		{"imageHeight(picture)", picture.Image.Height, "The height of a picture in pixels.", `imageHeight(` + box + `)`},
		{"imageBaseline(picture)", picture.Image.Baseline, `The distance from the top to the line that text stands on. Rows can line up at "baseline" too.`, `imageBaseline(text("Hi", 20, "black"))`},
		{"imageToColorList(picture)", imageToColorList, "The pixels of a picture, row by row. Each is [red, green, blue, opacity], from 0 to 255.", `imageToColorList(colorListToBitmap(["red"], 1, 1))`},
		{"colorListToBitmap(colors, width, height)", picture.ColorListToBitmap, "The picture with these pixels, row by row.", `scale(24, colorListToBitmap(["red", "gold", "teal", "navy"], 2, 2))`},
	}
}
