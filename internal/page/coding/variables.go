package coding

import (
	"fmt"
	"slices"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn/lang"
)

// Scope is the top level of a program, or a call in progress, as the learner sees it.
type Scope struct {
	Title     string     `json:"title"` // "" for the top level
	Variables []Variable `json:"variables"`
}

// Variable is a name and its value.
type Variable struct {
	Name    string `json:"name"`
	Value   string `json:"value"`
	Changed bool   `json:"changed"` // by the step that is showing
}

// stack is the top level and the innermost calls. It is empty where a run was not traced.
type stack struct {
	frames []lang.Frame
	depth  int // of all the calls in progress
}

// depthOf returns how many calls deep a frame is.
func (s stack) depthOf(index int) int {
	if index == 0 {
		return 0
	}
	return s.depth - (len(s.frames) - 1 - index)
}

// sameCall finds in s the frame that other has at an index.
func (s stack) sameCall(other stack, index int) (lang.Frame, bool) {
	for i, frame := range s.frames {
		if s.depthOf(i) == other.depthOf(index) && frame.Function == other.frames[index].Function {
			return frame, true
		}
	}
	return lang.Frame{}, false
}

// after returns what to show beside a line that began with s and led to next.
// If the line ended its call, that call stays in view, since the line is inside it.
func (s stack) after(next stack) stack {
	if len(s.frames) == 0 {
		return next
	}
	if _, goesOn := next.sameCall(s, len(s.frames)-1); goesOn {
		return next
	}
	shown := stack{slices.Clone(s.frames), s.depth}
	for i := range shown.frames {
		if frame, ok := next.sameCall(s, i); ok {
			shown.frames[i] = frame
		}
	}
	return shown
}

// scopes describes the stack, outermost first, and marks what differs from before.
func (s stack) scopes(before stack) []Scope {
	scopes := []Scope{}
	for i, frame := range s.frames {
		if i == 1 && s.depthOf(i) > 1 {
			scopes = append(scopes, Scope{Title: "… " + game.Count(s.depthOf(i)-1, "more call"), Variables: []Variable{}})
		}
		scope := Scope{Variables: []Variable{}}
		if i > 0 {
			scope.Title = fmt.Sprintf("In %s()", frame.Function)
		}
		old, _ := before.sameCall(s, i)
		for _, v := range frame.Variables {
			scope.Variables = append(scope.Variables, Variable{v.Name, v.Value, !slices.Contains(old.Variables, v)})
		}
		if i > 0 || len(scope.Variables) > 0 {
			scopes = append(scopes, scope)
		}
	}
	return scopes
}

// changesIn lists the variables that have just changed, with their values.
func changesIn(scopes []Scope) string {
	var changes []string
	for _, scope := range scopes {
		for _, v := range scope.Variables {
			if v.Changed {
				changes = append(changes, v.Name+" = "+v.Value)
			}
		}
	}
	return strings.Join(changes, ", ")
}
