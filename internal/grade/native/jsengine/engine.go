// Package jsengine runs prepared JavaScript on goja, as web/workers/javascript.js does in a browser.
package jsengine

import (
	"errors"

	"github.com/dop251/goja"

	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/lang/javascript"
)

// deepestCall leaves room for the built-ins and the runtime between the calls that a program counts.
const deepestCall = 4 * lang.MostDepth

// Program is a learner's code, compiled once for all its runs, which must not overlap.
type Program struct {
	load     lang.Load
	compiled *goja.Program
	// A realm takes longer to make than most runs do, so it is kept if the program cannot have changed it.
	keepsRealm bool
	realm      *realm
}

// Load compiles a program. If its answer has a failure, there is no Program.
func Load(load lang.Load) (*Program, lang.Loaded) {
	compiled, err := compile(load.Code)
	if err != nil {
		return nil, lang.Loaded{Failure: &lang.Failure{Kind: lang.Syntax}}
	}
	return &Program{load: load, compiled: compiled, keepsRealm: javascript.LeavesBuiltIns(load.Code, isBuiltIn)}, lang.Loaded{}
}

// Run runs the program once from fresh state, and makes its requests through ask.
func (p *Program) Run(begin lang.Begin, ask func(request string) string) {
	var err error
	if p.realm == nil {
		p.realm, err = newRealm(p)
	}
	if err == nil {
		p.realm.ask = ask
		err = p.realm.run(begin)
	}
	if err != nil || !p.keepsRealm {
		p.realm = nil
	}
	// The runtime catches all that a program can throw, and an overflow is not among that.
	if _, overflowed := errors.AsType[*goja.StackOverflowError](err); overflowed {
		ask(lang.Failure{Kind: lang.TooDeep}.Request())
	} else if err != nil {
		ask(lang.Failure{Kind: lang.Thrown, Name: "a value"}.Request())
	}
}
