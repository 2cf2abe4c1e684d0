package studio

import (
	"example.com/kindling/picture"
	"example.com/kindling/sound"
)

// Pieces of the examples.
const (
	ball   = `circle(16, "solid", "tomato")`
	box    = `square(56, "solid", "steelblue")`
	flag   = `rightTriangle(60, 36, "solid", "seagreen")`
	stage  = `emptyScene(120, 70)`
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
			{"rgb(red, green, blue)", picture.RGB, `A color from three amounts, each from 0 to 255. A name such as "skyblue" is a color too, and so is "#ff8800".`, `square(40, "solid", rgb(40, 160, 220))`},
			{"alpha(color, opacity)", picture.Color.Alpha, "A color with an opacity from 0, invisible, to 1.", `overlay(ellipse(100, 30, "solid", alpha("red", 0.5)), ` + box + `)`},
		}},
		{"Scenes", scenes()},
		{"Putting pictures together", combinations()},
		{"Changing a picture", changes()},
		{"Sounds", sounds()},
		{"Measuring", []row{
			{"imageWidth(picture)", picture.Image.Width, "The width of a picture in pixels.", `imageWidth(` + ball + `)`},
			{"imageHeight(picture)", picture.Image.Height, "The height of a picture in pixels.", `imageHeight(` + box + `)`},
		}},
	}
}

const bigBangHelp = `Plays a game, whose first world is start. Give the rest by name; any may be left out.
toDraw(world) returns the picture of a world.
onTick(world) returns the next world, rate times a second. The usual rate is 28.
onKey(world, key) and onRelease(world, key) return the next world. A key is "left", "right", "up", "down", "space", "enter", or a character such as "a".
onMouse(world, x, y, action) returns the next world. The action is "down", "up", "move", "drag", "enter" or "leave".
stopWhen(world) ends the game by returning true, and lastPicture(world) then draws it.
sound(before, after) is given the worlds before and after each event, and returns a sound or nothing.
save(world) returns what to keep between runs, such as a best score. load(world, saved) returns the first world with that put in.
title and help are text for the player, and buttons lists the keys for a touch screen.`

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
		{"sceneLine(background, x1, y1, x2, y2, mode, color)", picture.SceneLine, "Draws a line on a background, cut off at its edge.", `sceneLine(` + box + `, 10, 45, 90, 10, pen(4), "gold")`},
		{"scenePolygon(background, points, mode, color)", picture.ScenePolygon, "Draws a polygon on a background, cut off at its edge.", `scenePolygon(` + box + `, ` + zigzag + `, "solid", "gold")`},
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
		{"underlay(pictures)", picture.Underlay, "Piles pictures up with the first at the back.", `underlay(` + box + `, ` + ball + `)`},
		{"addLine(picture, x1, y1, x2, y2, mode, color)", picture.AddLine, "Draws a line on a picture, which grows to hold it.", `addLine(` + box + `, 10, 45, 90, 10, pen(4), "gold")`},
		{"addPolygon(picture, points, mode, color)", picture.AddPolygon, "Draws a polygon on a picture, which grows to hold it.", `addPolygon(` + box + `, ` + zigzag + `, "solid", "gold")`},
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
		{"frame(picture)", picture.Frame, "Draws a thin frame on a picture's edges, which shows its size.", `frame(` + flag + `)`},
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
