package marking

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"example.com/kindling/internal/grade/submission"
)

// Input is a file, a zip or a folder that the teacher gave.
type Input struct {
	Name    string  `json:"name"` // no other has the same
	Root    string  `json:"root"` // its own name, which starts the path of each entry
	Entries []Entry `json:"entries"`
	Depth   *int    `json:"depth"` // the teacher's answer, if it can be read two ways
}

// Entry is a file that the browser holds, or an empty folder if its path ends in a slash.
type Entry struct {
	Path     string `json:"path"`
	Size     int64  `json:"size"`
	Modified int64  `json:"modified"` // in Unix milliseconds
	Number   int    `json:"number"`   // by which a Disk knows it
}

// Add takes the entries of one input. It replaces an earlier one that it holds all
// of, such as the same folder before late work came. Any other of its name stays.
func (d *Desk) Add(entries []Entry) {
	if len(entries) == 0 {
		return
	}
	root, _, _ := strings.Cut(entries[0].Path, "/")
	in := Input{Root: root, Entries: entries}
	if i := slices.IndexFunc(d.inputs, in.holds); i >= 0 {
		d.inputs[i].Entries = entries
	} else {
		in.Name = d.freeName(root)
		d.inputs = append(d.inputs, in)
	}
	d.readAgain()
}

func (in Input) holds(other Input) bool {
	if in.Root != other.Root {
		return false
	}
	own := map[Entry]bool{}
	for _, e := range in.Entries {
		e.Number = 0
		own[e] = true
	}
	return !slices.ContainsFunc(other.Entries, func(e Entry) bool {
		e.Number = 0
		return !own[e] && !strings.HasSuffix(e.Path, "/")
	})
}

// freeName numbers a second input of one name, as a browser numbers a second download.
func (d *Desk) freeName(wanted string) string {
	name, ending := wanted, path.Ext(wanted)
	for n := 2; d.findInput(name) >= 0; n++ {
		name = fmt.Sprintf("%s (%d)%s", strings.TrimSuffix(wanted, ending), n, ending)
	}
	return name
}

func (d *Desk) findInput(name string) int {
	return slices.IndexFunc(d.inputs, func(in Input) bool { return in.Name == name })
}

// Remove leaves an input out of the class.
func (d *Desk) Remove(name string) {
	d.inputs = slices.DeleteFunc(d.inputs, func(in Input) bool { return in.Name == name })
	d.readAgain()
	if len(d.inputs) == 0 {
		d.Clear()
	}
}

// Answer says whether the folder in question holds the work of several learners, or of one.
func (d *Desk) Answer(question submission.Ambiguity, several bool) {
	if d.findings == nil || d.findings.Question == nil || d.findings.Question.Folder != question.Folder {
		return // It has been answered.
	}
	if several {
		question.Depth++
	}
	d.inputs[question.Input].Depth = &question.Depth
	d.readAgain()
}
