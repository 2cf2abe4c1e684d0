package native

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/grade/native/gobuild"
	"example.com/kindling/internal/grade/native/python"
	"example.com/kindling/internal/grade/native/sandbox"
	"example.com/kindling/internal/grade/submission"
	"example.com/kindling/internal/learn"
)

// programs grades programs that speak the line protocol.
type programs struct {
	*workshop
	suite   *learn.Suite
	command Command
	read    []string
	builder *gobuild.Builder // for Go
}

// newPrograms returns a grader that runs each submission with a command.
func newPrograms(ctx context.Context, e *learn.Exercise, seed uint64, command Command, settings Settings) (Grader, error) {
	shop, err := newWorkshop(settings)
	if err != nil {
		return nil, err
	}
	p := &programs{workshop: shop, suite: e.Suite(seed), command: Command{placeholder}}
	if command.isGo() {
		p.builder, err = gobuild.New(ctx, "robot", shop.root, shop.readable())
	} else {
		p.command, p.read, err = command.locate()
	}
	if err != nil {
		shop.Close()
		return nil, err
	}
	p.read = shop.readable(p.read...)
	return p, nil
}

func (p *programs) Grade(ctx context.Context, s submission.Submission) (grade.Row, error) {
	if s.Problem != nil {
		return grade.Refused(p.suite.Len(), s.Problem), nil
	}
	dir, err := p.scratch()
	if err != nil {
		return grade.Row{}, err
	}
	defer sandbox.Remove(dir)
	file, err := p.install(ctx, s, dir)
	if err != nil {
		return grade.Refused(p.suite.Len(), err), machineFault(ctx, err)
	}
	command := sandbox.Command{Dir: dir, Read: p.read, Limits: p.limits()}
	command.Env = slices.Concat(sandbox.Environment(dir), python.Environment(dir), gobuild.Environment)
	for _, word := range p.command {
		command.Args = append(command.Args, strings.ReplaceAll(word, placeholder, here(file)))
	}
	return p.check(ctx, command, file)
}

var errOverBudget = errors.New("the submission has used up its time")

// check starts the program once for each case.
func (p *programs) check(ctx context.Context, command sandbox.Command, file string) (grade.Row, error) {
	check := p.suite.CheckUnread()
	var spent sandbox.Cost
	err := check.Run(func(attempt *learn.Attempt) error {
		if _, over := p.overBudget(spent, check.Total); over {
			return errOverBudget
		}
		return converse(ctx, command, p.suite.Exercise, attempt, file, &spent)
	})
	_, unfit := errors.AsType[*fs.PathError](err)
	switch {
	case errors.Is(err, errOverBudget):
		row, _ := p.overBudget(spent, check.Total)
		return row, nil
	case unfit && command.Args[0] == here(file):
		return grade.Refused(check.Total, err), nil // The submission itself is the command, and is no program.
	case !p.Replays:
		check.DropReplays()
	}
	return grade.RowOf(check.Report), err
}

// here names a file of the current folder, in a way that cannot be taken for an option.
func here(file string) string { return "." + string(filepath.Separator) + file }

// install makes a submission ready to run in dir, and returns the name of its program there.
func (p *programs) install(ctx context.Context, s submission.Submission, dir string) (string, error) {
	if p.builder != nil {
		return p.builder.Build(ctx, s, dir, nil)
	}
	file, err := s.Unpack(dir)
	if err != nil {
		return "", err
	}
	return file, python.Install(p.suite.Exercise, dir)
}
