package native

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"example.com/kindling/internal/build/scaffold"
	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/grade/native/gobuild"
	"example.com/kindling/internal/grade/native/sandbox"
	"example.com/kindling/internal/grade/submission"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/labcheck"
	"example.com/kindling/internal/learn/protocol"
)

// labFiles turn a learner's package into a server of its functions. Their names
// are none that a learner's file can have.
var labFiles = map[string][]byte{
	"~adapter.go": append([]byte("//line adapter_test.go:1\n"), scaffold.LabAdapter()...),
	"~serve.go": []byte(`package main

import _grader "example.com/kindling/internal/learn/labcheck"

func init() { _grader.Game[World, Plane, Fire, Drop](labGame).Serve() }
`),
}

type labGrader struct {
	*workshop
	through int
	builder *gobuild.Builder
	read    []string
}

// newLab returns a grader of the Fire Plane lab, from step 1 through the one given.
func newLab(ctx context.Context, through int, settings Settings) (Grader, error) {
	shop, err := newWorkshop(settings)
	if err != nil {
		return nil, err
	}
	g := &labGrader{workshop: shop, through: through, read: shop.readable()}
	g.room = roomForGo
	g.builder, err = gobuild.New(ctx, grade.LabID, shop.root, g.read)
	if err != nil {
		shop.Close()
		return nil, err
	}
	return g, nil
}

func (g *labGrader) Grade(ctx context.Context, s submission.Submission) (grade.Row, error) {
	if s.Problem != nil {
		return grade.Conclude(s, []grade.Row{g.refused(s.Problem)}), nil
	}
	row, err := g.inScratch(s, func(dir string) (grade.Row, error) {
		program, err := g.builder.Build(ctx, s, dir, labFiles)
		if err != nil {
			return g.refused(err), machineFault(ctx, err)
		}
		return repeatable(g.builder, func() (grade.Row, error) { return g.checkSteps(ctx, dir, program) })
	})
	return grade.Conclude(s, []grade.Row{row}), err
}

func (g *labGrader) checkSteps(ctx context.Context, dir, program string) (_ grade.Row, err error) {
	game := labGame{command: sandbox.Command{
		Args: []string{here(program)}, Dir: dir, Read: g.read, Limits: g.limits(),
		Env: slices.Concat(sandbox.Environment(dir), gobuild.Environment),
	}}
	defer game.stop()
	row := grade.Row{Status: learn.Passed, Total: g.through}
	for i, title := range labcheck.Titles[:g.through] {
		step := grade.Step{Step: i + 1, Title: title}
		step.Status, step.Message, err = game.check(ctx, step.Step)
		if err != nil {
			return grade.Row{}, err
		}
		if step.Status == learn.Passed {
			row.Passed++
		} else if row.Status == learn.Passed {
			row.Status, row.Message = step.Status, fmt.Sprintf("Step %d: %s", step.Step, step.Message)
		}
		row.Steps = append(row.Steps, step)
	}
	return row, nil
}

func (g *labGrader) refused(why error) grade.Row {
	row := grade.Refused(g.through, why)
	for i, title := range labcheck.Titles[:g.through] {
		row.Steps = append(row.Steps, grade.Step{Step: i + 1, Title: title, Status: learn.Error})
	}
	return row
}

// machineFault returns nil if err is the submission's own fault.
func machineFault(ctx context.Context, err error) error {
	if _, ours := errors.AsType[gobuild.SetupError](err); !ours {
		err = nil
	}
	return cmp.Or(context.Cause(ctx), err)
}

// labGame is a learner's running game. After a crash it starts again for the next step.
type labGame struct {
	command sandbox.Command
	line    *line
	lost    bool
}

func (g *labGame) check(ctx context.Context, step int) (status learn.Status, message string, err error) {
	if g.line != nil && g.line.Ended() { // It broke a limit just as it finished the step before.
		g.line.Stop()
		g.line = nil
	}
	if g.line == nil {
		g.line, err = dial(ctx, g.command)
		if err != nil {
			return "", "", err
		}
		_, _ = g.listen() // It says that it is ready. If not, the first question finds out.
	}
	g.line.Lap()
	failure := labcheck.CheckRemote(step, g.ask)
	switch {
	case failure == nil:
		return learn.Passed, "", nil
	case !g.lost && !g.line.Ended(): // One that is ended may have given half an answer.
		return learn.Failed, grade.Brief(failure.Error()), nil
	}
	ended := g.line
	g.line, g.lost = nil, false
	err = ended.Wait()
	if verdict, ok := overLimit(err, 0, g.command.Limits); ok || ctx.Err() != nil {
		return verdict.Status, verdict.Message, context.Cause(ctx)
	}
	return learn.Error, grade.Brief(crash(cmp.Or(err, errors.New("exit status 0")), ended.Stderr(), ".go").String()), nil
}

func (g *labGame) ask(question json.RawMessage) (json.RawMessage, error) {
	g.line.reply(question, nil)
	return g.listen()
}

func (g *labGame) listen() (json.RawMessage, error) {
	text, err := g.line.receive(func(string) error { return nil })
	g.lost = err != nil
	if g.lost {
		return nil, err
	}
	request, err := protocol.ParseRequest(text)
	if len(request.Args) != 1 {
		return nil, err
	}
	return request.Args[0], nil
}

func (g *labGame) stop() {
	if g.line != nil {
		g.line.Stop()
	}
}
