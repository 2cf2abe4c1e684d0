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
	report := learn.Report{Total: p.suite.Len()}
	var spent sandbox.Cost
	for !report.Done() {
		if row, over := p.overBudget(spent, report.Total); over {
			return row, nil
		}
		verdict, err := converse(ctx, command, p.suite, len(report.Verdicts), file, &spent)
		if _, unfit := errors.AsType[*fs.PathError](err); unfit && command.Args[0] == here(file) {
			return grade.Refused(report.Total, err), nil // The submission itself is the command, and is no program.
		} else if err != nil {
			return grade.Row{}, err
		}
		if !p.Replays {
			verdict.Moves, verdict.Returned = nil, ""
		}
		report.Verdicts = append(report.Verdicts, verdict)
	}
	return grade.RowOf(report), nil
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
