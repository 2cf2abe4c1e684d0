// Package jsengine runs prepared JavaScript on goja, as web/workers/javascript.js does in a browser.
package jsengine

import (
	"errors"
	"slices"

	"github.com/dop251/goja"

	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/lang/javascript"
)

// deepestCall leaves room for the built-ins and the runtime between the calls that a program counts.
const deepestCall = 4 * lang.MostDepth

// Program is a learner's code, compiled once for all its runs.
type Program struct {
	load     lang.Load
	compiled *goja.Program
}

// Load compiles a program. If its answer has a failure, there is no Program.
func Load(load lang.Load) (*Program, lang.Loaded) {
	compiled, err := compile(load.Code)
	if err != nil {
		return nil, lang.Loaded{Failure: &lang.Failure{Kind: lang.Syntax}}
	}
	return &Program{load, compiled}, lang.Loaded{}
}

// Check judges a program in this process, with no limit on its memory. It is for programs that are trusted.
func Check(suite *learn.Suite, source string) learn.Report {
	check := suite.Check(&javascript.Language, source)
	Judge(check)
	return check.Report
}

// Judge is Check for a program in any language that has this engine.
func Judge(check *learn.Check) {
	program, loaded := Load(check.Load())
	check.Loaded(loaded)
	_ = check.Run(func(attempt *learn.Attempt) error { // Nothing here is the machine's fault.
		program.Run(lang.Begin{Seed: attempt.Index()}, attempt.Serve)
		return nil
	})
}

// run is one run, in a realm of its own.
type run struct {
	vm       *goja.Runtime
	rejected []*goja.Promise // and not handled
}

// Run runs the program once from fresh state, and makes its requests through ask.
func (p *Program) Run(begin lang.Begin, ask func(request string) string) {
	r := &run{vm: goja.New()}
	r.vm.SetMaxCallStackSize(deepestCall)
	r.vm.SetPromiseRejectionTracker(r.track)
	err := r.play(p, begin, ask)
	// The runtime catches all that a program can throw, and an overflow is not among that.
	if _, overflowed := errors.AsType[*goja.StackOverflowError](err); overflowed {
		ask(lang.Failure{Kind: lang.TooDeep}.Request())
	} else if err != nil {
		ask(lang.Failure{Kind: lang.Thrown, Name: "a value"}.Request())
	}
}

func (r *run) play(p *Program, begin lang.Begin, ask func(string) string) error {
	steps, err := startRuntime(r.vm, p.load, begin, ask)
	if err != nil {
		return err
	}
	code, err := r.vm.RunProgram(p.compiled)
	if err != nil {
		return err
	}
	// Promises settle whenever a call from Go returns.
	_, err = call(steps.Get("start"), code)
	for more := r.vm.ToValue(true); err == nil && more.ToBoolean(); {
		more, err = call(steps.Get("runTimer"))
	}
	if err == nil && len(r.rejected) > 0 {
		_, err = call(steps.Get("fail"), r.rejected[0].Result())
	}
	if err == nil {
		_, err = call(steps.Get("finish"))
	}
	return err
}

func (r *run) track(promise *goja.Promise, operation goja.PromiseRejectionOperation) {
	if operation == goja.PromiseRejectionReject {
		r.rejected = append(r.rejected, promise)
	} else {
		r.rejected = slices.DeleteFunc(r.rejected, func(p *goja.Promise) bool { return p == promise })
	}
}
