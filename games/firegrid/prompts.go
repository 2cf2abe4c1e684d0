package firegrid

import "example.com/kindling/game"

var prompts = game.Notes{
	Title: "The prompts that this game was built from (restated)",
	Items: []string{
		"Make an HTML and JavaScript page, all in one index.html, with a 10 by 10 grid and an arrow-marked player at 9,9 who faces a random way, walks and turns with the arrow keys, and obeys moveForward(), turnLeft() and turnRight() in the console.",
		"Put a solid circle on a random cell. Space picks it up when the player faces it and sets it down one cell ahead; so do pick() and drop().",
		"Show when the player is carrying. Number the cells round the edge. Add moveObjectTo(x, y), which fetches the object by a short route and delivers it, and let Enter ask for the coordinates.",
		"Repair moveObjectTo: the player has to face the object to lift it, and standing on it is not enough.",
		"Explain the keys and commands on the page.",
		"List these prompts under the grid, this one too.",
		"Wrap that list instead of scrolling it sideways.",
		"Turn it into a game: three red fires on random cells, each put out by dropping the object on it; the last one wins, and a new game begins three seconds later.",
		"A fire must not use up the object.",
		"After each fire the player has to lift the object again.",
	},
}
