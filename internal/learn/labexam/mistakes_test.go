package labexam_test

// mistake is an edit to the model answer, the first step that it should fail, and words of that step's message.
type mistake struct {
	step       int
	name, want string
	edits      []string
}

func wrong(step int, name, want string, edits ...string) mistake {
	return mistake{step, name, want, edits}
}

var mistakes = map[string][]mistake{
	"python": {
		wrong(1, "x and y swapped", `got:   40, 120, "right"`, `return plane["x"], plane["y"]`, `return plane["y"], plane["x"]`),
		wrong(1, "key misspelled", "how its names are spelled", `"direction": direction`, `"dir": direction`),
		wrong(1, "parts left as one", "return x, y", `return drop["x"], drop["y"]`, "return drop"),
		wrong(1, "whole intensity", "Do not round it", `"intensity": intensity`, `"intensity": int(intensity)`),
		wrong(1, "function renamed", "There is no function drop_parts", "def drop_parts", "def parts_of_drop"),
		wrong(1, "parameter dropped", "new_drop(x, y), so keep its first line", "def new_drop(x, y)", "def new_drop(x, y, size)"),
		wrong(1, "parts out of order", "should be a list", `return world["plane"], world["fires"]`, `return world["fires"], world["plane"]`),
		wrong(1, "y grows upward", "0 at the TOP", "new_plane(20, 40,", "new_plane(20, 360,"),
		wrong(1, "no colon", "Line 9, column", "def new_plane(x, y, direction):", "def new_plane(x, y, direction)"),
		wrong(2, "result thrown away", "sky = place_image(image, x, y, sky)", "sky = draw_plane(", "draw_plane("),
		wrong(2, "no return", "draw_world should return a picture, but it returned nothing", `return place_image(ellipse`, `place_image(ellipse`),
		wrong(2, "no such color", "Line 63: ellipse: color must be", `"red"`, `"reed"`),
		wrong(2, "a picture doubled again and again", "Line 64: the program makes more shapes", "def draw_plane(plane, sky):", "def draw_plane(plane, sky):\n    for _ in range(20):\n        sky = overlay(sky, sky)"),
		wrong(3, "no world returned", "process_keys should return the next world", "    return world\n\n\ndef steer", "\n\ndef steer"),
		wrong(3, "helper returns nothing", "plane_parts is given data from the call above", `    fly(world["plane"])`, `    world["plane"] = fly(world["plane"])`),
		wrong(3, "a copy of x moved", "holds a copy of x", `plane["x"] += 4`, `x = plane["x"] + 4`),
		wrong(3, "or without a comparison", "should change nothing", `key == "left" or key == "right"`, `key == "left" or "right"`),
		wrong(3, "compared and not set", "one = and not two", `plane["direction"] = key`, `plane["direction"] == key`),
		wrong(4, "the drop is the plane", "shares its data", `append(new_drop(plane["x"], plane["y"]))`, "append(plane)"),
		wrong(4, "return inside the loop", "loop over the drops", "sky = place_image(circle", "return place_image(circle"),
		wrong(4, "appends while it loops", "a loop that cannot end", `drop["y"] += 4`, `drops.append(drop)`),
		wrong(5, "removes while it loops", "the loop then skips it", `    return [drop for drop in drops if drop["y"] <= HEIGHT]`,
			"    for drop in drops:\n        if drop[\"y\"] > HEIGHT:\n            drops.remove(drop)\n    return drops"),
		wrong(6, "conditions in the wrong order", "mind their order", "intensity < 2", "intensity < 11"),
		wrong(7, "gives up at the first fire", "Look at every fire", "\n    return None", "\n        return None"),
		wrong(8, "only exactly zero goes", "past 0", `fire["intensity"] > 0`, `fire["intensity"] != 0`),
		wrong(9, "waits for the drops", "game_over should be True", `len(world["fires"]) == 0`, `len(world["fires"] + world["drops"]) == 0`),
		wrong(10, "no limit", "no further", "min(before[i] + 0.01, 10)", "before[i] + 0.01"),
	},
	"javascript": {
		wrong(1, "no square brackets", "return [x, y]", "return [drop.x, drop.y]", "return drop.x, drop.y"),
		wrong(1, "field misspelled", "returned [120, 40, undefined]", "plane.direction]", "plane.dir]"),
		wrong(1, "function renamed", "There is no function dropParts", "function dropParts", "function partsOfDrop"),
		wrong(1, "no won example", "[] is an array with nothing in it", `newWorld(newPlane(400, 40, "right"), [], []),`, ""),
		wrong(1, "error at the top level", "Line 39: newFires", "[newFire(100", "[newFires(100"),
		wrong(2, "drawn at y, x", "placeImage takes x first", "plane.x, plane.y, sky", "plane.y, plane.x, sky"),
		wrong(3, "one = in a condition", "needs ===", `key === "left" || key === "right"`, `key = "left"`),
		wrong(3, "a remainder on the left", "-2 % 600 is -2", "plane.x += WIDTH", "plane.x %= WIDTH"),
		wrong(3, "not a number", "NaN", "plane.x += 4", "plane.x += plane.speed"),
		wrong(4, "in for of", `with "in" you get`, "(const drop of drops) drop.y", "(const drop in drops) drop.y"),
		wrong(4, "push gives a length", "should be an array, but they are 1", "world.drops.push(", "world.drops = world.drops.push("),
		wrong(5, "splices while it loops", "Push the drops that stay to a new array", "return drops.filter((drop) => drop.y <= HEIGHT)",
			"for (let i = 0; i < drops.length; i++) if (drops[i].y > HEIGHT) drops.splice(i, 1); return drops"),
		wrong(6, "a gap between ranges", "placeImage: picture must be a picture", "if (intensity < 5)", "if (intensity === 2) return;\nif (intensity < 5)"),
		wrong(7, "a square", "gives a square", "Math.hypot(drop.x - fire.x, drop.y - fire.y)", "Math.max(Math.abs(drop.x - fire.x), Math.abs(drop.y - fire.y))"),
		wrong(7, "drop stays", "should be removed", "if (fire === null) missed.push(drop);\n    else", "missed.push(drop);\n    if (fire)"),
		wrong(8, "zero stays", "above 0", "fire.intensity > 0", "fire.intensity >= 0"),
		wrong(9, "never over", "s.length is the number", "world.fires.length === 0", "world.fires === []"),
		wrong(10, "grows too fast", "by 0.01", "+ 0.01", "+ 0.1"),
	},
}
