package grade

import (
	"math"
	"slices"

	"example.com/kindling/internal/grade/submission"
)

// Marks is how one learner did. Each exercise is worth 1, however many worlds it has.
type Marks struct {
	Learner *submission.Learner
	Rows    []Row // one for each exercise
}

// Add takes the learner's next row. Of two for one exercise, the better counts.
func (m *Marks) Add(row Row) {
	m.Learner = row.Answer.Learner
	i := slices.IndexFunc(m.Rows, func(other Row) bool { return other.Exercise == row.Exercise })
	if i < 0 {
		m.Rows = append(m.Rows, row)
	} else if row.Passed > m.Rows[i].Passed {
		m.Rows[i] = row
	}
}

// Mark is the row's Share in hundredths, rounded down so that only a pass is worth 1.
func (r Row) Mark() float64 { return float64(100*r.Passed/max(r.Total, 1)) / 100 }

// Total adds up the marks of the exercises.
func (m Marks) Total() (total float64) {
	for _, row := range m.Rows {
		total += row.Mark()
	}
	return math.Round(total*100) / 100
}

// Points scales the total, so that passing everything is worth so many.
func (m Marks) Points(full float64) float64 {
	return math.Round(m.Total()/float64(len(m.Rows))*full*100) / 100
}
