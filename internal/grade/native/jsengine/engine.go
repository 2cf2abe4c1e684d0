// Package jsengine takes a learner's JavaScript through trials on goja.
package jsengine

import (
	"encoding/json"
	"errors"
	"slices"
	"sync"

	"github.com/dop251/goja"
	"github.com/dop251/goja/parser"

	"example.com/kindling/grid"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/lang/javascript"
)

// deepestCall is about what a browser allows.
const deepestCall = 8000

// deepestAfterOverflow is the room in later trials. Unwinding calls that pass
// through a built-in, such as forEach, takes goja quadratic time.
const deepestAfterOverflow = 1500

var prelude = sync.OnceValue(func() *goja.Program { return goja.MustCompile("prelude.js", javascript.Prelude, true) })

// Program is a submission, compiled once for all the trials of one exercise.
type Program struct {
	exercise *learn.Exercise
	script   *javascript.Script
	compiled *goja.Program
	problem  *lang.Problem // why it cannot run at all
	depth    int
}

// Compile prepares source. If that fails, every Run says why.
func Compile(exercise *learn.Exercise, source string) *Program {
	p := &Program{exercise: exercise, depth: deepestCall}
	if p.script, p.problem = javascript.Prepare(source, exercise.Function, exercise.Names()); p.problem != nil {
		return p
	}
	code := p.script.Code
	// Without this option, a comment in the program could make the parser read a file.
	sourceMaps := parser.WithDisableSourceMaps
	if p.script.Unusual() {
		if code, p.problem = lower(p.script); p.problem != nil {
			return p
		}
		sourceMaps = parser.WithSourceMapLoader(func(string) ([]byte, error) { return nil, nil }) // only the map in the code
	}
	tree, err := parser.ParseFile(nil, javascript.FileName, code, 0, sourceMaps)
	if err == nil {
		p.compiled, err = goja.CompileAST(tree, false)
	}
	if list, ok := errors.AsType[parser.ErrorList](err); ok {
		p.problem = new(p.script.ExplainSyntax(list[0].Message, list[0].Offset))
	} else if late, ok := errors.AsType[*goja.CompilerSyntaxError](err); ok {
		p.problem = new(p.script.ExplainSyntax(late.Message, late.Offset))
	} else if err != nil {
		p.problem = &lang.Problem{Fatal: true, Text: err.Error()}
	}
	return p
}

// Check judges a program in this process.
func Check(suite *learn.Suite, source string) learn.Report {
	check, program := suite.Check(&javascript.Language, source), Compile(suite.Exercise, source)
	_ = check.Run(func(attempt *learn.Attempt) error {
		program.Run(attempt)
		return nil
	})
	return check.Report
}

// run is one trial in a runtime of its own.
type run struct {
	*Program
	vm       *goja.Runtime
	trial    *learn.Attempt
	api      *goja.Object
	rejected []*goja.Promise
}

// Run takes the program through one trial, from fresh state.
func (p *Program) Run(trial *learn.Attempt) {
	if p.problem != nil {
		trial.Fail(*p.problem)
		return
	}
	r := &run{Program: p, vm: goja.New(), trial: trial}
	r.vm.SetMaxCallStackSize(p.depth)
	r.vm.SetPromiseRejectionTracker(r.track)
	if err := r.play(); err != nil {
		trial.Fail(r.explain(err))
	} else if len(r.rejected) > 0 {
		trial.Fail(r.describe(r.rejected[0].Result()))
	}
}

func (r *run) play() error {
	for i, command := range r.exercise.Commands() {
		if err := r.vm.Set(command.Name, r.command(i)); err != nil {
			return err
		}
	}
	setUp, err := r.vm.RunProgram(prelude())
	if err != nil {
		return err
	}
	api, err := call(setUp, r.vm.ToValue(r.print), r.vm.ToValue(r.trial.Index()))
	if err != nil {
		return err
	}
	r.api = api.ToObject(r.vm)
	program, err := r.vm.RunProgram(r.compiled)
	if err != nil {
		return err
	}
	_, err = call(r.api.Get("start"), program)
	for more := r.vm.ToValue(true); err == nil && more.ToBoolean(); {
		more, err = call(r.api.Get("runTimer"))
	}
	for err == nil && len(r.rejected) == 0 {
		args := r.trial.NextCall()
		if args == "" {
			break
		}
		var value goja.Value
		if value, err = call(r.api.Get("call"), r.vm.ToValue(args)); err == nil {
			r.trial.Return(value.String())
		}
	}
	return err
}

func call(function goja.Value, args ...goja.Value) (goja.Value, error) {
	callable, ok := goja.AssertFunction(function)
	if !ok {
		return nil, errors.New("the program broke the surroundings that it runs in")
	}
	return callable(goja.Undefined(), args...)
}

func (r *run) track(promise *goja.Promise, operation goja.PromiseRejectionOperation) {
	if operation == goja.PromiseRejectionReject {
		r.rejected = append(r.rejected, promise)
	} else {
		r.rejected = slices.DeleteFunc(r.rejected, func(p *goja.Promise) bool { return p == promise })
	}
}

func (r *run) print(c goja.FunctionCall) goja.Value {
	r.raise(r.trial.Print(c.Argument(0).String()))
	return goja.Undefined()
}

func (r *run) command(index int) func(goja.FunctionCall) goja.Value {
	return func(c goja.FunctionCall) goja.Value {
		var args []any
		for _, arg := range c.Arguments {
			args = append(args, r.export(arg))
		}
		value, err := r.trial.Call(index, args)
		r.raise(err)
		return r.value(value)
	}
}

// export gives an argument the form that it would have after a trip through JSON.
func (r *run) export(arg goja.Value) (value any) {
	if object, ok := arg.(*goja.Object); ok {
		if text, err := object.MarshalJSON(); err == nil && json.Unmarshal(text, &value) == nil {
			return value
		}
		return nil
	}
	if goja.IsNaN(arg) || goja.IsInfinity(arg) {
		return nil
	} else if goja.IsNumber(arg) {
		return arg.ToFloat()
	}
	return arg.Export()
}

func (r *run) value(result any) goja.Value {
	switch v := result.(type) {
	case grid.Point:
		return r.vm.NewArray(v.X, v.Y)
	case []grid.Point:
		items := make([]any, len(v))
		for i, p := range v {
			items[i] = r.value(p)
		}
		return r.vm.NewArray(items...)
	case json.RawMessage:
		parsed, err := call(r.api.Get("parse"), r.vm.ToValue(string(v)))
		r.raise(err)
		return parsed
	}
	return r.vm.ToValue(result)
}

// raise throws err in the program, or ends the program if the trial is over.
func (r *run) raise(err error) {
	if errors.Is(err, learn.ErrStop) {
		r.trial.Fail(lang.Problem{Line: line(r.vm.CaptureCallStack(0, nil))})
		r.vm.Interrupt(err)
	} else if err != nil {
		thrown, _ := r.vm.New(r.api.Get("Error"), r.vm.ToValue(err.Error()))
		panic(thrown)
	}
}

func line(stack []goja.StackFrame) int {
	for _, frame := range stack {
		if frame.SrcName() == javascript.FileName {
			return frame.Position().Line
		}
	}
	return 0
}

func (r *run) explain(err error) lang.Problem {
	if overflow, ok := errors.AsType[*goja.StackOverflowError](err); ok {
		r.depth = deepestAfterOverflow
		return r.script.Explain(javascript.Thrown{Name: "RangeError", Message: "call stack", Line: line(overflow.Stack())})
	}
	if exception, ok := errors.AsType[*goja.Exception](err); ok && r.api != nil {
		return r.describe(exception.Value())
	}
	return lang.Problem{Text: err.Error()}
}

func (r *run) describe(value goja.Value) lang.Problem {
	thrown := javascript.Thrown{Name: "a value"}
	if text, err := call(r.api.Get("describe"), value); err == nil {
		_ = json.Unmarshal([]byte(text.String()), &thrown) // A program that spoils this only spoils its own message.
	}
	return r.script.Explain(thrown)
}
