package native

import (
	"context"
	"errors"
	"fmt"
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
	"example.com/kindling/internal/learn/lang"
)

// programs grades programs that speak the line protocol.
type programs struct {
	*workshop
	command Command
	read    []string
	builder *gobuild.Builder // for Go
}

// newPrograms gets ready to run each submission with a command.
func newPrograms(ctx context.Context, command Command, settings Settings) (*programs, error) {
	shop, err := newWorkshop(settings)
	if err != nil {
		return nil, err
	}
	p := &programs{workshop: shop, command: Command{placeholder}}
	if command.isGo() {
		p.builder, err = gobuild.New(ctx, "robot", shop.root, shop.readable())
		p.room = roomForGo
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

func (p *programs) grade(ctx context.Context, suite *learn.Suite, s submission.Submission) (grade.Row, error) {
	return p.inScratch(s, func(dir string) (grade.Row, error) {
		file, err := p.install(ctx, suite.Exercise, s, dir)
		if err != nil {
			return grade.Refused(suite.Len(), err), machineFault(ctx, err)
		}
		command := sandbox.Command{Dir: dir, Read: p.read, Limits: p.limits()}
		command.Env = slices.Concat(sandbox.Environment(dir), python.Environment(dir), gobuild.Environment)
		for _, word := range p.command {
			command.Args = append(command.Args, strings.ReplaceAll(word, placeholder, here(file)))
		}
		return repeatable(p.builder, func() (grade.Row, error) { return p.check(ctx, suite, command, file) })
	})
}

// repeatable grades once, or twice if a Go program may do something else each time, and says so if it did.
func repeatable(builder *gobuild.Builder, run func() (grade.Row, error)) (grade.Row, error) {
	if builder == nil || builder.Repeatable {
		return run()
	}
	return twice(run)
}

func twice(run func() (grade.Row, error)) (grade.Row, error) {
	row, err := run()
	if err != nil {
		return row, err
	}
	again, err := run()
	if again.Passed != row.Passed || again.Actions != row.Actions || again.Message != row.Message {
		const differs = "Two runs of this program differed, and passed %d and %d. It may depend on the order of a map.\n%s"
		row.Message = strings.TrimSpace(fmt.Sprintf(differs, row.Passed, again.Passed, row.Message))
	}
	return row, err
}

// check starts the program once for each case.
func (p *programs) check(ctx context.Context, suite *learn.Suite, command sandbox.Command, file string) (grade.Row, error) {
	check := suite.CheckUnread()
	var spent sandbox.Cost
	err := check.Run(func(attempt *learn.Attempt) error {
		if why := p.overBudget(spent, check.Total); why != "" {
			attempt.End(learn.Timeout, lang.Problem{Fatal: true, Text: why})
			return nil
		}
		return converse(ctx, command, suite.Exercise, attempt, file, &spent)
	})
	_, unfit := errors.AsType[*fs.PathError](err)
	if unfit && command.Args[0] == here(file) {
		return grade.Refused(check.Total, err), nil // The submission itself is the command, and is no program.
	}
	if !p.Replays {
		check.DropReplays()
	}
	row := grade.RowOf(check.Report)
	if rules := suite.Exercise.Rules.OnSource(check.Language); rules != nil && row.Passed > 0 {
		const unread = "Only its results were checked. Read the program for these rules: "
		row.Message = strings.TrimSpace(row.Message + "\n" + unread + strings.Join(rules, " "))
	}
	return row, err
}

// here names a file of the current folder, in a way that cannot be taken for an option.
func here(file string) string { return "." + string(filepath.Separator) + file }

// install makes a submission ready to run in dir, and returns the name of its program there.
func (p *programs) install(ctx context.Context, e *learn.Exercise, s submission.Submission, dir string) (string, error) {
	if p.builder != nil {
		return p.builder.Build(ctx, s, dir, nil)
	}
	file, err := unpack(s, dir)
	if err != nil {
		return "", err
	}
	return file, python.Install(e, dir)
}
