package report

import (
	"io"

	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/grade/submission"
)

// Unlisted returns the learners whom a site's gradebook file leaves out, since no zip of that site gave their ids.
func Unlisted(site submission.Site, learners []*submission.Learner) (names []string) {
	for _, learner := range learners {
		if !isListed(site, learner) {
			names = append(names, learner.Name)
		}
	}
	return names
}

func isListed(site submission.Site, learner *submission.Learner) bool {
	return learner.Site == site && learner.ID != ""
}

// Canvas writes a file for Import in Canvas's gradebook, which finds learners by
// their ID and the assignment by its title. The first five columns must be these.
func Canvas(out io.Writer, task grade.Task, points float64) Writer {
	heading := [][]string{
		{"Student", "ID", "SIS User ID", "SIS Login ID", "Section", inert(task.Title)},
		{"Points Possible", "", "", "", "", number(points)},
	}
	return table(out, task, heading, func(m grade.Marks) []string {
		if !isListed(submission.Canvas, m.Learner) {
			return nil
		}
		return []string{inert(m.Learner.Name), m.Learner.ID, "", "", "", number(m.Points(points))}
	})
}

// Moodle writes a grading worksheet for an assignment. The number in Moodle's zip is
// a participant's in that assignment, and only the worksheet knows learners by it.
func Moodle(out io.Writer, task grade.Task, points float64) Writer {
	heading := [][]string{{"Identifier", "Full name", "Grade", "Maximum Grade", "Last modified (grade)"}}
	return table(out, task, heading, func(m grade.Marks) []string {
		if !isListed(submission.Moodle, m.Learner) {
			return nil
		}
		return []string{"Participant " + m.Learner.ID, inert(m.Learner.Name), number(m.Points(points)), number(points), "-"}
	})
}
