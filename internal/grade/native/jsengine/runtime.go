package jsengine

import (
	"errors"
	"io/fs"
	"strings"
	"sync"

	"github.com/dop251/goja"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/lang/javascript"
)

// runtime is an expression that gives the exports of run.js. goja has no modules, so they
// are joined into one function, without their lines of import and their words export.
var runtime = sync.OnceValue(func() *goja.Program {
	var code strings.Builder
	names, _ := fs.Glob(javascript.Runtime, "runtime/*.js") // The pattern is valid,
	for _, name := range names {
		module, _ := javascript.Runtime.ReadFile(name) // and the files are embedded.
		for line := range strings.Lines(string(module)) {
			if !strings.HasPrefix(line, "import ") {
				code.WriteString(strings.TrimPrefix(line, "export "))
			}
		}
	}
	return goja.MustCompile("runtime.js", "(() => {"+code.String()+`
		return (load, options, ask, names) => (prepareRealm(names), begin(JSON.parse(load), JSON.parse(options), ask));
	})()`, true)
})

// startRuntime readies a new realm for a run, and returns what begin in run.js does.
func startRuntime(vm *goja.Runtime, load lang.Load, begin lang.Begin, ask func(string) string) (*goja.Object, error) {
	start, err := vm.RunProgram(runtime())
	if err != nil {
		return nil, err
	}
	code := load.Code
	load.Code = ""
	asker := func(c goja.FunctionCall) goja.Value { return vm.ToValue(ask(c.Argument(0).String())) }
	names := func(c goja.FunctionCall) goja.Value {
		return vm.ToValue(strings.Contains(code, c.Argument(0).String()))
	}
	steps, err := call(start, vm.ToValue(game.JSON(load)), vm.ToValue(game.JSON(begin)), vm.ToValue(asker), vm.ToValue(names))
	if err != nil {
		return nil, err
	}
	return steps.ToObject(vm), nil
}

func call(function goja.Value, args ...goja.Value) (goja.Value, error) {
	callable, ok := goja.AssertFunction(function)
	if !ok {
		return nil, errors.New("the runtime lacks a function")
	}
	return callable(goja.Undefined(), args...)
}
