package grade

import "example.com/kindling/internal/learn"

// LabID names the Fire Plane lab where an exercise is wanted.
const LabID = "fireplane-lab"

// Task is what a class was set.
type Task struct {
	Exercise *learn.Exercise // nil for the lab
	Seed     uint64
	Through  int // the lab's last step
}

// ID names the exercise or the lab.
func (t Task) ID() string {
	if t.Exercise == nil {
		return LabID
	}
	return t.Exercise.ID
}
