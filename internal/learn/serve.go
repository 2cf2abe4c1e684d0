package learn

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/protocol"
)

// mostRequest is in bytes.
const mostRequest = 1 << 20

// Serve answers one request of an engine, or of a program on the line protocol.
// Package lang lists the requests. The reply is a line without its end.
func (a *Attempt) Serve(request string) string {
	if a.exam != nil {
		return a.exam.Serve(request)
	}
	value, err := a.answer(request)
	if errors.Is(err, ErrStop) {
		return protocol.Stop
	}
	return protocol.FormatReply(value, err)
}

// Replay takes the requests that a worker has already answered, one a line. It reports
// whether they hold a sign of life that a program within its limits could have given.
func (a *Attempt) Replay(transcript string) (alive bool) {
	if a.exam != nil {
		return a.replayExam(transcript)
	}
	before := a.signsOfLife
	for request := range strings.Lines(transcript) {
		if a.Watch == nil && a.isPlainLook(request) {
			a.calls, a.looked = a.calls+1, true
		} else {
			_, _ = a.answer(request) // The program has had its replies.
		}
	}
	return a.signsOfLife > before && a.signsOfLife <= lang.MostSteps/lang.SignOfLife
}

// isPlainLook reports whether a line is a call of a sensor that must have worked, and so need only be counted.
func (a *Attempt) isPlainLook(line string) bool {
	e := a.exercise
	i := e.indexOf(strings.TrimSuffix(line, "\n"))
	return i >= 0 && e.commands[i].Sensor && len(e.commands[i].Params) == 0 && e.allowed[i] && a.calls < e.Calls && a.world != nil
}

func (a *Attempt) answer(text string) (any, error) {
	if len(text) > mostRequest {
		return nil, fmt.Errorf("a request may have at most %d bytes", mostRequest)
	}
	request, err := protocol.ParseRequest(text)
	if err != nil {
		return nil, err
	}
	switch request.Name {
	case protocol.Alive:
		a.signsOfLife++
		return nil, nil
	case protocol.Print:
		return nil, a.Print(argument[string](request, 0))
	case protocol.Step:
		a.step(argument[lang.Step](request, 0))
		return nil, nil
	case protocol.Next:
		return a.next()
	case protocol.Return:
		return nil, a.takeResult(request)
	case protocol.Fail:
		a.FailWith(failureOf(request))
		return nil, ErrStop
	}
	return a.command(request)
}

// argument decodes argument i. One that is missing or of another type is left zero:
// a program that spoils its request only spoils its own result.
func argument[T any](request protocol.Request, i int) (value T) {
	if i < len(request.Args) {
		_ = json.Unmarshal(request.Args[i], &value)
	}
	return value
}

// failureOf reads an engine's Failure, or else the text and the line that any program may give.
func failureOf(request protocol.Request) lang.Failure {
	if failure := argument[lang.Failure](request, 0); failure.Kind != "" {
		return failure
	}
	return lang.Failure{Kind: lang.Thrown, Message: argument[string](request, 0), Line: argument[int](request, 1)}
}

func (a *Attempt) command(request protocol.Request) (any, error) {
	index := a.exercise.indexOf(request.Name)
	if index < 0 {
		if near := lang.Nearest(request.Name, a.exercise.Names()); near != "" {
			return nil, fmt.Errorf("there is no command %.40s; did you mean %s?", request.Name, near)
		}
		return nil, fmt.Errorf("there is no command %.40s in this exercise", request.Name)
	}
	var args []any
	for i := range request.Args {
		args = append(args, argument[any](request, i))
	}
	value, err := a.Call(index, args)
	if err != nil && !errors.Is(err, ErrStop) {
		err = errors.New(a.reword(err.Error()))
	}
	return value, err
}

// indexOf finds a command, or returns -1. It copies none, as it runs for each request.
func (e *Exercise) indexOf(name string) int {
	for i := range e.commands {
		if e.commands[i].Name == name {
			return i
		}
	}
	return -1
}

func (a *Attempt) next() (any, error) {
	if a.owes {
		return nil, errors.New("return must come before the next call")
	}
	args := a.NextCall()
	a.owes = args != nil
	return args, nil
}

func (a *Attempt) takeResult(request protocol.Request) error {
	if !a.owes {
		return errors.New("return must follow a call that next gave")
	}
	a.owes = false
	switch len(request.Args) {
	case 0:
		a.Return("undefined")
	case 1:
		var value bytes.Buffer
		_ = json.Compact(&value, request.Args[0]) // It has been parsed.
		a.Return(value.String())
	default:
		a.Return(argument[string](request, 1))
	}
	return nil
}
