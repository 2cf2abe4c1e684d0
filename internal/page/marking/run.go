package marking

import (
	"fmt"
	"strings"

	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/grade/submission"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/runner"
)

// learner is one line of the table.
type learner struct {
	*submission.Learner
	submissions []submission.Submission
	// programs is all of them as one text. A program shares its worker with the learner's
	// others, so its result may be taken for another's only if they are all the same.
	programs string
	tried    [][]grade.Row // for each submission, of its answers so far
	rows     []grade.Row   // for each submission; nil until all have been tried
}

// Begin starts the class that a worker has Read. Each learner's Work then goes to Enrol.
func (d *Desk) Begin(findings Findings) { d.findings, d.learners = &findings, nil }

// Enrol adds a learner, who has marks at once if their programs have been run before.
func (d *Desk) Enrol(work Work) {
	l := &learner{Learner: &work.Learner}
	var programs strings.Builder
	for _, s := range work.Submissions {
		l.submissions = append(l.submissions, s.restore(l.Learner))
		fmt.Fprintf(&programs, "%q", s.Exercise)
		for _, p := range s.Programs {
			fmt.Fprintf(&programs, ",%q%q%d:%s", p.Language, p.Problem, len(p.Source), p.Source)
		}
	}
	l.programs = programs.String()
	l.tried = d.tried[l.programs]
	if l.tried != nil {
		l.conclude()
	} else {
		l.tried = make([][]grade.Row, len(l.submissions))
	}
	d.learners = append(d.learners, l)
}

// Settle runs the teacher's answers, which give the goals for the seed. It must succeed before Next.
func (d *Desk) Settle() error {
	for _, e := range d.task.Exercises {
		if d.suites[e.ID] != nil {
			continue
		}
		classCopy, err := d.copier(e, d.seed)
		if err != nil {
			return fmt.Errorf("cannot mark by %w", err)
		}
		d.suites[e.ID] = classCopy.Suite(d.seed)
	}
	return nil
}

// Next returns the job that runs a learner's next program, or 0 if they have their marks.
func (d *Desk) Next(index int) (job int) {
	l := d.learners[index]
	if l.rows != nil {
		return 0
	}
	for i, s := range l.submissions {
		suite, answers := d.suites[s.Exercise], s.Answers()
		for n := len(l.tried[i]); n < len(answers) && (n == 0 || l.tried[i][n-1].Status != learn.Passed); n++ {
			language, source, err := answers[n].Program()
			if err == nil {
				return d.start(suite.Check(language, source), &l.tried[i])
			}
			l.tried[i] = append(l.tried[i], grade.Refused(suite.Len(), err))
		}
	}
	l.conclude()
	d.tried[l.programs], d.downloaded = l.tried, false
	return 0
}

// start makes a job that adds its row to others. A fault of the machine adds none, and so costs no mark.
func (d *Desk) start(check *learn.Check, rows *[]grade.Row) (job int) {
	return d.jobs.Add(&runner.Job{Check: check, Done: func(err error) {
		if err != nil {
			return
		}
		check.DropReplays() // They would fill the memory; Watch makes one again.
		row := grade.RowOf(check.Report)
		for i := 1; i < len(row.Failures); i++ {
			row.Failures[i].Output = ""
		}
		*rows = append(*rows, row)
	}})
}

func (l *learner) conclude() {
	for i, s := range l.submissions {
		l.rows = append(l.rows, grade.Conclude(s, l.tried[i]))
	}
}

func (l *learner) marks() (marks grade.Marks) {
	for _, row := range l.rows {
		marks.Add(row)
	}
	return marks
}
