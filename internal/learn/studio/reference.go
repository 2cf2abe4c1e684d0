package studio

import (
	"fmt"
	"strconv"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/picture"
	"example.com/kindling/sound"
)

// Entry is a function as the reference and the editor's completion show it.
type Entry struct {
	Topic   string   `json:"topic"`
	Name    string   `json:"name"`
	Params  []string `json:"params"`
	Call    string   `json:"call"`
	Help    string   `json:"help"`
	Example string   `json:"example"`
}

// Reference lists every function, spelled for a language.
func Reference(language *lang.Language) []Entry {
	task := lang.Task{Commands: commands()}
	for _, option := range entriesByName()["bigBang"].params {
		task.Commands = append(task.Commands, game.Command{Name: option})
	}
	var all []Entry
	for _, e := range entries() {
		all = append(all, Entry{
			Topic: e.topic, Name: language.Name(e.name), Params: e.spelledParams(language)[:e.needed], Call: e.signature(language),
			Help: language.Reword(e.help, task), Example: language.Reword(e.example, task),
		})
	}
	return all
}

// Illustrate returns what the example of entry i of the Reference makes. It is empty if that is no picture.
func Illustrate(language *lang.Language, i int) (img picture.Image, err error) {
	tree, err := js.Parse(parse.NewInputString(entries()[i].example), js.Options{})
	if err != nil || len(tree.List) == 0 {
		return img, err
	}
	g := &Guest{language: language, Files: sampleFiles()}
	problem := Try(func() {
		switch result := g.evaluate(tree.List[0].(*js.ExprStmt).Value).(type) {
		case picture.Image:
			img = result
		case float64, []any:
			img = picture.Text(g.Describe(result), 24, picture.Black)
		default:
			img = g.showing.shown
		}
	})
	if problem != nil {
		return img, fmt.Errorf("the example of %s: %s", entries()[i].name, problem.Text)
	}
	return img, nil
}

func (g *Guest) evaluate(expression js.IExpr) any {
	var items []any
	switch e := expression.(type) {
	case *js.CallExpr:
		for _, arg := range e.Args.List {
			items = append(items, g.evaluate(arg.Value))
		}
		return g.apply(append([]any{nil, e.X.String()}, items...))
	case *js.ArrayExpr:
		for _, element := range e.List {
			items = append(items, g.evaluate(element.Value))
		}
		return items
	case *js.UnaryExpr:
		return -g.evaluate(e.X).(float64)
	}
	literal := expression.String()
	if number, err := strconv.ParseFloat(literal, 64); err == nil {
		return number
	}
	return unquote([]byte(literal))
}

// sampleFiles stands in for the files that the examples name.
func sampleFiles() map[string]any {
	hull := picture.Above(picture.Triangle(24, picture.Solid, picture.Tomato), picture.Rectangle(24, 30, picture.Solid, picture.Silver))
	return map[string]any{"hello.wav": sound.Win, "rocket.png": picture.Above(hull, picture.FlipVertical(picture.Triangle(14, picture.Solid, picture.Orange)))}
}
