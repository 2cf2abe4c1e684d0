package jsengine

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/dop251/goja"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn/lang"
)

var builtInNames = sync.OnceValue(func() []string { return goja.New().GlobalObject().GetOwnPropertyNames() })

func isBuiltIn(name string) bool { return slices.Contains(builtInNames(), name) }

// realm is a goja runtime with a program in it.
type realm struct {
	vm       *goja.Runtime
	program  goja.Value
	steps    *goja.Object // of a run
	ask      func(request string) string
	rejected []*goja.Promise // and not handled
}

func newRealm(p *Program) (*realm, error) {
	r := &realm{vm: goja.New()}
	r.vm.SetMaxCallStackSize(deepestCall)
	r.vm.SetPromiseRejectionTracker(r.track)
	r.hastenParse()
	if !strings.Contains(p.load.Code, "Proxy") {
		r.hastenStringify()
	}
	start, err := r.vm.RunProgram(runtime())
	if err != nil {
		return nil, err
	}
	load := p.load
	load.Code = ""
	ask := func(c goja.FunctionCall) goja.Value { return r.vm.ToValue(r.ask(c.Argument(0).String())) }
	names := func(c goja.FunctionCall) goja.Value {
		return r.vm.ToValue(strings.Contains(p.load.Code, c.Argument(0).String()))
	}
	steps, err := r.call(start, game.JSON(load), ask, names, r.answer)
	if err != nil {
		return nil, err
	}
	r.steps = steps.ToObject(r.vm)
	r.program, err = r.vm.RunProgram(p.compiled)
	return r, err
}

func (r *realm) run(begin lang.Begin) error {
	r.rejected = nil
	// Promises settle whenever a call from Go returns.
	_, err := r.call(r.steps.Get("start"), r.program, begin.Seed, begin.Trace)
	for more := r.vm.ToValue(true); err == nil && more.ToBoolean(); {
		more, err = r.call(r.steps.Get("runTimer"))
	}
	if err == nil && len(r.rejected) > 0 {
		_, err = r.call(r.steps.Get("fail"), r.rejected[0].Result())
	}
	if err == nil {
		_, err = r.call(r.steps.Get("finish"))
	}
	return err
}

func (r *realm) call(function goja.Value, args ...any) (goja.Value, error) {
	callable, ok := goja.AssertFunction(function)
	if !ok {
		return nil, errors.New("the runtime lacks a function")
	}
	values := make([]goja.Value, len(args))
	for i, arg := range args {
		values[i] = r.vm.ToValue(arg)
	}
	return callable(goja.Undefined(), values...)
}

func (r *realm) track(promise *goja.Promise, operation goja.PromiseRejectionOperation) {
	if operation == goja.PromiseRejectionReject {
		r.rejected = append(r.rejected, promise)
	} else {
		r.rejected = slices.DeleteFunc(r.rejected, func(p *goja.Promise) bool { return p == promise })
	}
}
