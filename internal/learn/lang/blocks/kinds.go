package blocks

import (
	"fmt"
	"slices"
	"strings"

	"example.com/kindling/game"
)

// Kind is a kind of block: its words, its slots and its shape.
type Kind struct {
	Name  string `json:"name"`  // in files
	Label string `json:"label"` // with %1, %2 and so on for its slots
	Help  string `json:"help"`
	Group string `json:"group"`
	Slots []Slot `json:"slots"`
	// Gives is the sort of its value. A block with none stands in a stack.
	Gives Sort `json:"gives"`
	// More says that any number of values follow the slots.
	More bool `json:"more"`
	// Literal says that files hold just the value of its one field.
	Literal bool `json:"literal"`

	command string // the command that it calls, if it is a game's
}

// Slot is a place in a block: a socket for a value, a stack, or a field.
type Slot struct {
	Sort Sort `json:"sort"`
	// Choices are all that a menu offers.
	Choices []Choice `json:"choices,omitempty"`
	// Blank names the kind of literal that lies in a socket until a block covers it.
	Blank string `json:"blank,omitempty"`
	// Start is its value in the toolbox.
	Start any `json:"start"`
}

// Choice is an entry of a menu.
type Choice struct {
	Label string `json:"label"`
	Value any    `json:"value"`
}

// Sort says what a slot takes, or what a block gives.
type Sort string

// The sorts of value, and then those of slots that are not sockets.
const (
	Anything Sort = "anything"
	Number   Sort = "number"
	Truth    Sort = "truth"
	Word     Sort = "word"
	List     Sort = "list"
	Cell     Sort = "cell"  // a list of two numbers
	Cells    Sort = "cells" // a list of cells

	Stack    Sort = "stack"
	Menu     Sort = "menu"
	Variable Sort = "variable"
	Text     Sort = "text"     // typed into the block
	Digits   Sort = "digits"   // a number typed into the block
	Function Sort = "function" // the name of the one that is called
)

// The groups of the toolbox, in order.
const (
	actions    = "actions"
	sensors    = "sensors"
	loops      = "loops"
	conditions = "conditions"
	logic      = "logic"
	numbers    = "numbers"
	variables  = "variables"
	lists      = "lists"
	functions  = "functions"
)

var groups = []string{actions, sensors, loops, conditions, logic, numbers, variables, lists, functions}

func number(start float64) Slot { return Slot{Sort: Number, Blank: "number", Start: start} }

func value(start float64) Slot { return Slot{Sort: Anything, Blank: "number", Start: start} }

func variable(start string) Slot { return Slot{Sort: Variable, Start: start} }

// menu offers words, each of which may be shown as another: "*:×".
func menu(entries string) Slot {
	slot := Slot{Sort: Menu}
	for entry := range strings.FieldsSeq(entries) {
		word, label, renamed := strings.Cut(entry, ":")
		if !renamed {
			label = word
		}
		slot.Choices = append(slot.Choices, Choice{label, word})
	}
	slot.Start = slot.Choices[0].Value
	return slot
}

// generalKinds are the blocks that belong to no game.
func generalKinds() []Kind {
	stack, question, list := Slot{Sort: Stack}, Slot{Sort: Truth}, Slot{Sort: List}
	return []Kind{
		{Name: "repeat", Group: loops, Label: "repeat %1 times %2", Slots: []Slot{number(3), stack}, Help: "Do the blocks inside so many times."},
		{Name: "while", Group: loops, Label: "repeat while %1 %2", Slots: []Slot{question, stack}, Help: "Do the blocks inside for as long as the answer is yes."},
		{Name: "until", Group: loops, Label: "repeat until %1 %2", Slots: []Slot{question, stack}, Help: "Do the blocks inside for as long as the answer is no."},
		{Name: "count", Group: loops, Label: "count %1 from %2 to %3 %4", Slots: []Slot{variable("i"), number(1), number(5), stack}, Help: "Do the blocks inside once for each number, going up by 1."},

		{Name: "if", Group: conditions, Label: "if %1 %2", Slots: []Slot{question, stack}, Help: "Do the blocks inside only if the answer is yes."},
		{Name: "if else", Group: conditions, Label: "if %1 %2 else %3", Slots: []Slot{question, stack, stack}, Help: "Do the first blocks if the answer is yes, and the others if it is no."},

		{Name: "not", Group: logic, Label: "not %1", Slots: []Slot{question}, Gives: Truth, Help: "Turns yes into no, and no into yes."},
		{Name: "logic", Group: logic, Label: "%1 %2 %3", Slots: []Slot{question, menu("and or"), question}, Gives: Truth, Help: "Asks whether both hold, or at least one."},
		{Name: "compare", Group: logic, Label: "%1 %2 %3", Slots: []Slot{value(0), menu("= !=:≠ < <=:≤ > >=:≥"), value(0)}, Gives: Truth, Help: "Compares two values."},
		{Name: "truth", Group: logic, Label: "%1", Slots: []Slot{{Sort: Menu, Choices: []Choice{{"true", true}, {"false", false}}, Start: true}}, Gives: Truth, Literal: true, Help: "Always yes, or always no."},

		{Name: "number", Group: numbers, Label: "%1", Slots: []Slot{{Sort: Digits, Start: 0}}, Gives: Number, Literal: true, Help: "A number."},
		{Name: "math", Group: numbers, Label: "%1 %2 %3", Slots: []Slot{number(1), menu("+ -:− *:× /:÷"), number(1)}, Gives: Number, Help: "Adds, subtracts, multiplies or divides."},
		{Name: "remainder", Group: numbers, Label: "remainder of %1 ÷ %2", Slots: []Slot{number(7), number(2)}, Gives: Number, Help: "What is left over. It has the sign of the second number."},
		{Name: "round down", Group: numbers, Label: "round down %1", Slots: []Slot{number(2.5)}, Gives: Number, Help: "The whole number at or below it."},

		{Name: "set", Group: variables, Label: "set %1 to %2", Slots: []Slot{variable("count"), value(0)}, Help: "Gives a variable a value."},
		{Name: "change", Group: variables, Label: "change %1 by %2", Slots: []Slot{variable("count"), number(1)}, Help: "Adds to a variable."},
		{Name: "get", Group: variables, Label: "%1", Slots: []Slot{variable("count")}, Gives: Anything, Help: "The value of a variable."},
		{Name: "word", Group: variables, Label: "“ %1 ”", Slots: []Slot{{Sort: Text, Start: "hello"}}, Gives: Word, Literal: true, Help: "Some text."},
		{Name: "print", Group: variables, Label: "print %1", Slots: []Slot{{Sort: Anything, Blank: "word", Start: "hello"}}, Help: "Writes a value under the program."},

		{Name: "list", Group: lists, Label: "list", Slots: []Slot{}, More: true, Gives: List, Help: "A new list of these items."},
		{Name: "each", Group: lists, Label: "for each %1 in %2 %3", Slots: []Slot{variable("item"), list, stack}, Help: "Do the blocks inside once for each item of a list."},
		{Name: "item", Group: lists, Label: "item %1 of %2", Slots: []Slot{number(0), list}, Gives: Anything, Help: "Item 0 is the first, and item -1 is the last."},
		{Name: "length", Group: lists, Label: "length of %1", Slots: []Slot{list}, Gives: Number, Help: "How many items a list has."},
		{Name: "contains", Group: lists, Label: "%1 contains %2", Slots: []Slot{list, value(0)}, Gives: Truth, Help: "Asks whether a value is in a list."},
		{Name: "add", Group: lists, Label: "to %1 add %2", Slots: []Slot{list, value(0)}, Help: "Puts one more item at the end of a list."},
		{Name: "replace", Group: lists, Label: "in %1 set item %2 to %3", Slots: []Slot{list, number(0), value(0)}, Help: "Replaces one item. Item 0 is the first."},
		{Name: "remove", Group: lists, Label: "from %1 remove item %2", Slots: []Slot{list, number(0)}, Help: "Takes one item out. Item 0 is the first."},

		{Name: "define", Group: functions, Label: "define %1 ( %2 ) %3", Slots: []Slot{{Sort: Text, Start: "my steps"}, {Sort: Text, Start: ""}, stack}, Help: "Makes a block of your own. If it needs inputs, name them between the brackets, with commas."},
		{Name: "call", Group: functions, Label: "%1", Slots: []Slot{{Sort: Function}}, More: true, Help: "Does the blocks of your function."},
		{Name: "result", Group: functions, Label: "%1", Slots: []Slot{{Sort: Function}}, More: true, Gives: Anything, Help: "Does the blocks of your function, and gives what it returns."},
		{Name: "return", Group: functions, Label: "return %1", Slots: []Slot{value(0)}, Help: "Ends the function, and gives back a value."},
		{Name: "leave", Group: functions, Label: "leave the function", Slots: []Slot{}, Help: "Ends the function here."},
	}
}

// kindsFor lists a game's blocks, made from its commands, and then the general ones.
func kindsFor(commands game.Table) (kinds []Kind) {
	for _, c := range commands {
		kinds = append(kinds, commandKinds(c)...)
	}
	return append(kinds, generalKinds()...)
}

// commandKinds makes the block that calls a command, and the menus and the question that go with it.
func commandKinds(c game.Command) []Kind {
	if c.Sensor && c.Returns == "" || slices.ContainsFunc(c.Params, func(p game.Param) bool { return p.Object }) {
		return nil // No block could use such a value.
	}
	call := Kind{Name: c.Name, Label: c.Label(), Help: c.Help, Group: actions, Slots: []Slot{}, command: c.Name}
	if c.Sensor {
		call.Group, call.Gives = sensors, Sort(c.Returns)
	}
	var kinds []Kind
	for i, p := range c.Params {
		slot := number(1)
		if p.Text {
			slot = Slot{Sort: Word, Blank: "word", Start: ""}
		}
		if p.Choices != nil {
			slot.Blank, slot.Start = c.Name+" "+p.Name, p.Choices[0].Value
			kinds = append(kinds, Kind{Name: slot.Blank, Label: "%1", Slots: []Slot{menuOf(p.Choices)}, Gives: slot.Sort, Literal: true})
		}
		if len(c.Params) > 1 {
			call.Label += " " + p.Name
		}
		call.Label, call.Slots = fmt.Sprintf("%s %%%d", call.Label, i+1), append(call.Slots, slot)
	}
	if c.Values != nil {
		is := call
		is.Name, is.Gives, is.Slots = c.Name+" is", Truth, append(slices.Clone(call.Slots), menuOf(c.Values))
		is.Label = fmt.Sprintf("%s is %%%d", call.Label, len(is.Slots))
		kinds = append(kinds, is)
	}
	return append(kinds, call)
}

func menuOf(choices []game.Choice) Slot {
	slot := Slot{Sort: Menu}
	for _, c := range choices {
		if whole, ok := c.Value.(int); ok {
			c.Value = float64(whole) // as a file has it
		}
		slot.Choices = append(slot.Choices, Choice{c.Label, c.Value})
	}
	slot.Start = slot.Choices[0].Value
	return slot
}
