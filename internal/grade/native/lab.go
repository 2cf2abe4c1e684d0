package native

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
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

// goLabs grades the labs that are written in Go.
type goLabs struct {
	*workshop
	builder *gobuild.Builder
	read    []string
}

func newGoLabs(ctx context.Context, settings Settings) (*goLabs, error) {
	shop, err := newWorkshop(settings)
	if err != nil {
		return nil, err
	}
	g := &goLabs{workshop: shop, read: shop.readable()}
	g.room = roomForGo
	g.builder, err = gobuild.New(ctx, learn.LabID, shop.root, g.read)
	if err != nil {
		shop.Close()
		return nil, err
	}
	return g, nil
}

func (g *goLabs) grade(ctx context.Context, suite *learn.Suite, s submission.Submission) (grade.Row, error) {
	return g.inScratch(s, func(dir string) (grade.Row, error) {
		program, err := g.builder.Build(ctx, s, dir, labFiles)
		if err != nil {
			return grade.Refused(suite.Len(), err), machineFault(ctx, err)
		}
		return repeatable(g.builder, func() (grade.Row, error) { return g.checkSteps(ctx, suite, dir, program) })
	})
}

func (g *goLabs) checkSteps(ctx context.Context, suite *learn.Suite, dir, program string) (grade.Row, error) {
	game := labGame{command: sandbox.Command{
		Args: []string{here(program)}, Dir: dir, Read: g.read, Limits: g.limits(),
		Env: slices.Concat(sandbox.Environment(dir), gobuild.Environment),
	}}
	defer game.stop()
	report := suite.CheckUnread().Report
	for i := range report.Total {
		status, message, err := game.check(ctx, i+1)
		if err != nil {
			return grade.Row{}, err
		}
		report.Verdicts = append(report.Verdicts, learn.Verdict{Case: i, Status: status, Message: message})
	}
	return grade.RowOf(report), nil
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
