package app

import (
	"encoding/json"
	"fmt"

	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/languages"
	"example.com/kindling/internal/learn/runner"
	"example.com/kindling/internal/page/bridge"
)

// addJobs adds the functions through which web/run runs learners' programs.
func (a *App) addJobs() {
	rows := map[int]grade.Row{} // of the finished checks that scripts have asked for
	a.Add(bridge.Table{
		"job.plan":   a.jobs.Plan,
		"job.loaded": a.jobs.Loaded,
		"job.next":   a.jobs.Next,
		"job.hear":   a.jobs.Hear,
		"job.cut":    a.jobs.Cut,
		"job.fail":   a.jobs.Fail,

		"checkProgram": func(exercise json.RawMessage, language, source string) (started startedCheck, err error) {
			started.Check, err = a.checkProgram(exercise, language, source, rows)
			started.Job, err = jobOf(err)
			return started, err
		},
		"takeRow": func(job int) grade.Row {
			defer delete(rows, job)
			return rows[job]
		},
	})
}

// startedCheck is the reply to a script that wants a program checked.
type startedCheck struct {
	Check int `json:"check"`         // the job that checks it
	Job   int `json:"job,omitempty"` // nothing has happened yet; see jobNeeded
}

// checkProgram makes the job that checks a program, and that puts its row in rows.
func (a *App) checkProgram(exercise json.RawMessage, languageID, source string, rows map[int]grade.Row) (id int, err error) {
	e, err := a.exerciseOf(exercise)
	if err == nil && e.HasAnswers() {
		e, err = a.copyForClass(e)
	}
	if err != nil {
		return 0, err
	}
	language, err := languages.Find(languageID)
	if err != nil {
		return 0, err
	}
	check := e.Suite(0).Check(language, source)
	id = a.jobs.Add(&runner.Job{Check: check, Done: func(err error) {
		if err == nil {
			row := grade.RowOf(check.Report)
			row.Exercise = e.ID
			rows[id] = row
		}
	}})
	return id, nil
}

// exerciseOf takes the id of an exercise that the page has, or a whole exercise.
func (a *App) exerciseOf(exercise json.RawMessage) (*learn.Exercise, error) {
	var id string
	if json.Unmarshal(exercise, &id) != nil {
		return learn.Parse(exercise)
	}
	e, err := a.code.Exercise(id)
	if err != nil {
		return nil, fmt.Errorf("checkProgram: %w", err)
	}
	return e, nil
}
