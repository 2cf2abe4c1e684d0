package native

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/grade/native/sandbox"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang/javascript"
	"example.com/kindling/internal/learn/protocol"
)

// mostRequest is in bytes.
const mostRequest = 1 << 20

// conversation is a program going through one trial.
type conversation struct {
	exercise *learn.Exercise
	trial    *learn.Trial
	dir      string // its scratch folder, which differs from run to run and so stays out of messages
	asked    bool   // for a call of the function, at least once
	owes     bool   // the result of a call
}

// converse runs a program, whose file has the name given, on one case, and adds its cost to spent.
func converse(ctx context.Context, command sandbox.Command, suite *learn.Suite, index int, file string, spent *sandbox.Cost) (learn.Verdict, error) {
	c := conversation{exercise: suite.Exercise, trial: suite.Trial(index), dir: command.Dir}
	l, err := dial(ctx, command, protocol.FunctionVariable+"="+c.exercise.Function)
	if err != nil {
		return learn.Verdict{}, err
	}
	defer func() { spent.Time, spent.Sleep = spent.Time+l.Cost().Time, spent.Sleep+l.Cost().Sleep }()
	if err := c.serve(l); errors.Is(err, learn.ErrStop) {
		l.Stop()
		return withErrors(c.trial.Verdict(), l.Stderr()), nil
	}
	err = l.Wait()
	if verdict, ok := overLimit(err, index, command.Limits); ok || ctx.Err() != nil {
		return verdict, context.Cause(ctx)
	}
	if err != nil {
		c.trial.Fail(crash(err, strings.ReplaceAll(l.Stderr(), command.Dir, "."), file))
	} else if name := c.exercise.Function; name != "" && !c.asked {
		c.trial.Fail(javascript.Problem{Fatal: true, Text: "the program ended without offering its function " + name + " to the grader."})
	}
	return withErrors(c.trial.Verdict(), l.Stderr()), nil
}

// withErrors adds a program's standard error to the output of a failure.
func withErrors(v learn.Verdict, stderr string) learn.Verdict {
	if v.Status != learn.Passed {
		v.Output += stderr
	}
	return v
}

// serve answers requests until there are no more, or until learn.ErrStop.
func (c *conversation) serve(l *line) error {
	for {
		text, err := l.receive(c.trial.Print)
		if err != nil {
			return err
		}
		value, err := c.answer(text)
		if errors.Is(err, learn.ErrStop) {
			return err
		}
		l.reply(value, err)
	}
}

func (c *conversation) answer(text string) (any, error) {
	if len(text) > mostRequest {
		return nil, fmt.Errorf("a request may have at most %d bytes", mostRequest)
	}
	request, err := protocol.ParseRequest(text)
	if err != nil {
		return nil, err
	}
	switch request.Name {
	case protocol.Next:
		return c.next()
	case protocol.Return:
		return nil, c.takeResult(request.Args)
	case protocol.Fail:
		var problem javascript.Problem
		for i, field := range []any{&problem.Text, &problem.Line}[:min(len(request.Args), 2)] {
			_ = json.Unmarshal(request.Args[i], field) // A program that spoils this only spoils its own message.
		}
		problem.Text = strings.ReplaceAll(problem.Text, c.dir, ".")
		c.trial.Fail(problem)
		return nil, learn.ErrStop
	}
	index := slices.IndexFunc(c.exercise.Commands(), func(command game.Command) bool { return command.Name == request.Name })
	if index < 0 {
		if near := javascript.Nearest(request.Name, c.exercise.Names()); near != "" {
			return nil, fmt.Errorf("there is no command %.40s; did you mean %s?", request.Name, near)
		}
		return nil, fmt.Errorf("there is no command %.40s in this exercise", request.Name)
	}
	args := make([]any, len(request.Args))
	for i := range args {
		_ = json.Unmarshal(request.Args[i], &args[i]) // A number too large stays nil, which the command refuses.
	}
	return c.trial.Call(index, args)
}

func (c *conversation) next() (any, error) {
	if c.owes {
		return nil, errors.New("return must come before the next call")
	}
	c.asked = true
	args := c.trial.NextCall()
	if c.owes = args != ""; !c.owes {
		return nil, nil
	}
	return json.RawMessage(args), nil
}

func (c *conversation) takeResult(args []json.RawMessage) error {
	if !c.owes {
		return errors.New("return must follow a call that next gave")
	}
	c.owes = false
	value := bytes.NewBufferString("undefined")
	if len(args) > 0 {
		value.Reset()
		_ = json.Compact(value, args[0]) // It has been parsed.
	}
	c.trial.Return(value.String())
	return nil
}
