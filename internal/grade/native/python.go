package native

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"example.com/kindling/internal/grade/native/python"
	"example.com/kindling/internal/grade/native/sandbox"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang"
	pythonlang "example.com/kindling/internal/learn/lang/python"
)

// pythonEngine runs the page's own runtime on the installed CPython. As in the page, a confined
// process serves only one learner's programs, since Python cannot be kept from changing it.
type pythonEngine struct {
	*workshop
	installed python.Installed
	command   sandbox.Command
	spares    spares[pythonProcess]
}

func startPython(ctx context.Context, settings Settings) (engine, error) {
	shop, err := newWorkshop(settings)
	if err != nil {
		return nil, err
	}
	e := &pythonEngine{workshop: shop}
	if err := e.install(ctx); err != nil {
		shop.Close()
		return nil, err
	}
	return e, nil
}

// install finds Python, and compiles the runtime once for all programs, which may read it but not change it.
func (e *pythonEngine) install(ctx context.Context) (err error) {
	e.installed, err = python.Find(ctx)
	if err != nil {
		return err
	}
	library := filepath.Join(e.root, "python")
	if err := os.CopyFS(library, pythonlang.Runtime); err != nil {
		return fmt.Errorf("cannot set Python up: %w", err)
	}
	env := append(sandbox.Environment(library), "PYTHONPATH="+library, "PYTHONHASHSEED=0", "PYTHONUTF8=1")
	compile := exec.CommandContext(ctx, e.installed.Path, "-S", "-P", "-c", "import runtime.engine")
	compile.Env = env
	if output, err := compile.CombinedOutput(); err != nil {
		return fmt.Errorf("cannot set Python up: %w\n%s", err, output)
	}
	const interpreter = 16 << 20 // bytes that Python's own code takes
	start := fmt.Sprintf("from runtime.engine import serve; serve(%d)", e.Memory-interpreter)
	patience := max(e.Time, lang.Patience)
	e.command = sandbox.Command{
		Args: []string{e.installed.Path, "-S", "-P", "-B", "-c", start}, Env: env,
		Read:   append(e.readable(sandbox.Installation(e.installed.Path)...), library),
		Limits: sandbox.Limits{Time: patience, Sleep: patience, Memory: e.Memory},
	}
	return nil
}

func (e *pythonEngine) Run(ctx context.Context, check *learn.Check, learner string) error {
	check.Program.Explain = e.installed.Explaining(check.Program.Code, check.Program.Explain)
	py, err := e.load(ctx, check, learner)
	if err != nil {
		return err
	}
	err = check.Run(func(attempt *learn.Attempt) error {
		py.run(attempt)
		return context.Cause(ctx)
	})
	if check.Status() == learn.Passed || check.Status() == learn.Failed {
		e.spares.keep(learner, py)
	} else {
		py.Stop() // What ends in an error may have left Python in any state.
	}
	return err
}

// load returns a process that has a check's program.
func (e *pythonEngine) load(ctx context.Context, check *learn.Check, learner string) (pythonProcess, error) {
	py, found := e.spares.take(learner)
	if found {
		loaded, err := py.load(check.Load())
		if err == nil && loaded.Failure == nil { // Only a fresh process is believed about a failure.
			check.Loaded(loaded)
			return py, nil
		}
		py.Stop()
	}
	py, err := e.start(ctx)
	if err != nil {
		return py, err
	}
	loaded, err := py.load(check.Load())
	if err != nil {
		py.Stop()
		return py, err
	}
	check.Loaded(loaded)
	return py, nil
}

func (e *pythonEngine) Close() {
	e.spares.close()
	e.workshop.Close()
}

func (e *pythonEngine) start(ctx context.Context) (pythonProcess, error) {
	process, err := sandbox.Start(ctx, e.command)
	if err != nil {
		return pythonProcess{}, fmt.Errorf("cannot start Python: %w", err)
	}
	lines := bufio.NewScanner(process.Stdout)
	lines.Buffer(nil, longestPythonLine)
	return pythonProcess{process, lines}, nil
}

// longestPythonLine is in bytes, and is more than any request may have.
const longestPythonLine = 4 << 20

// pythonProcess takes the orders that runtime/engine.py lists.
type pythonProcess struct {
	*sandbox.Process
	lines *bufio.Scanner
}

// load reads a program. None of it runs yet, so a process that ends here without breaking a limit is the machine's fault.
func (py pythonProcess) load(load lang.Load) (loaded lang.Loaded, err error) {
	answer, done := py.order("load", load, nil)
	if done {
		err = json.Unmarshal([]byte(answer), &loaded)
		return loaded, err
	}
	failure := py.loss()
	if failure.Kind != lang.Crashed {
		return lang.Loaded{Failure: &failure}, nil
	}
	return loaded, fmt.Errorf("cannot start Python: %w\n%s", py.Wait(), py.Stderr())
}

func (py pythonProcess) run(attempt *learn.Attempt) {
	_, done := py.order("run", lang.Begin{Seed: attempt.Index()}, attempt.Serve)
	if !done {
		attempt.FailWith(py.loss())
	}
}

// order answers requests with serve until the order is done, or until the process says no more.
func (py pythonProcess) order(name string, argument any, serve func(string) string) (answer string, done bool) {
	text, _ := json.Marshal(argument) // Orders are plain data.
	py.say(name + " " + string(text))
	for py.lines.Scan() {
		answer, done = strings.CutPrefix(py.lines.Text(), "done ")
		if done || serve == nil {
			return answer, done
		}
		py.say(serve(py.lines.Text()))
	}
	return "", false
}

// say writes a line, and starts the clock afresh. If the process has gone, reading will show it.
func (py pythonProcess) say(line string) {
	py.Lap()
	_, _ = io.WriteString(py.Stdin, line+"\n")
}

// loss says why the process left an order unfinished, and makes sure that it has ended.
func (py pythonProcess) loss() lang.Failure {
	py.Stop()
	err := py.Wait()
	switch {
	case errors.Is(err, sandbox.ErrMemory):
		return lang.Failure{Kind: lang.TooLarge}
	case errors.Is(err, sandbox.ErrTime), errors.Is(err, sandbox.ErrSleep):
		return lang.Failure{Kind: lang.Stuck}
	}
	return lang.Failure{Kind: lang.Crashed, Message: "Python ended"}
}
