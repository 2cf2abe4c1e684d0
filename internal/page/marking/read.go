package marking

import (
	"errors"

	"example.com/kindling/internal/grade/submission"
)

// Request asks a worker for the work in the teacher's files.
type Request struct {
	Inputs []Input         `json:"inputs"`
	Kind   submission.Kind `json:"kind"`
}

// Class is a submission.Class as plain values, which can leave the worker.
type Class struct {
	Findings Findings `json:"findings"`
	Works    []Work   `json:"works,omitempty"`
}

// Findings is what the teacher must be told or asked about the files.
type Findings struct {
	Notes    []string              `json:"notes,omitempty"`
	Question *submission.Ambiguity `json:"question,omitempty"` // with one, there is no work yet
}

// Work is all that one learner handed in.
type Work struct {
	Learner     submission.Learner `json:"learner"`
	Submissions []Submission       `json:"submissions"`
}

// Submission is a learner's programs for an exercise, of which the best counts.
type Submission struct {
	Exercise string    `json:"exercise"`
	Programs []Program `json:"programs"`
	Replaces []string  `json:"replaces,omitempty"`
}

// Program is a program's text, or why there is none.
type Program struct {
	File     string `json:"file"`
	Language string `json:"language,omitempty"`
	Source   string `json:"source,omitempty"`
	Problem  string `json:"problem,omitempty"`
}

// Request returns nil unless there are files to read.
func (d *Desk) Request() *Request {
	if d.findings != nil || len(d.inputs) == 0 {
		return nil
	}
	return &Request{d.inputs, d.task.Kind()}
}

// Read answers a request, in a worker.
func (disk Disk) Read(request Request) Class {
	found, err := submission.Find(disk.inputs(request.Inputs), request.Kind)
	if question, ok := errors.AsType[*submission.Ambiguity](err); ok {
		return Class{Findings: Findings{Question: question}}
	}
	if err != nil {
		return Class{Findings: Findings{Notes: []string{err.Error() + "."}}}
	}
	defer found.Close()
	submissions := map[*submission.Learner][]Submission{}
	for _, s := range found.Submissions {
		submissions[s.Learner] = append(submissions[s.Learner], plain(s))
	}
	class := Class{Findings: Findings{Notes: found.Notes()}}
	for _, learner := range found.Learners {
		class.Works = append(class.Works, Work{*learner, submissions[learner]})
	}
	return class
}

func plain(s submission.Submission) Submission {
	result := Submission{Exercise: s.Exercise, Replaces: s.Replaces}
	for _, answer := range s.Answers() {
		program := Program{File: answer.Name, Language: answer.Language}
		if _, source, err := answer.Program(); err != nil {
			program.Problem = err.Error()
		} else {
			program.Source = source
		}
		result.Programs = append(result.Programs, program)
	}
	return result
}

// restore undoes plain.
func (s Submission) restore(learner *submission.Learner) submission.Submission {
	answers := make([]submission.Submission, len(s.Programs))
	for i, program := range s.Programs {
		answers[i] = submission.Submission{Name: program.File, Language: program.Language}
		switch program.Problem {
		case "":
			answers[i].Files = []submission.File{submission.FileOf(program.File, []byte(program.Source))}
		case submission.ErrMissing.Error():
			answers[i].Problem = submission.ErrMissing
		default:
			answers[i].Problem = errors.New(program.Problem)
		}
	}
	first := answers[0]
	first.Learner, first.Exercise, first.Others, first.Replaces = learner, s.Exercise, answers[1:], s.Replaces
	return first
}
