// Package sandbox runs programs that nobody has vouched for: with a clean
// environment, under limits of processor time and memory, and on Linux cut off
// from the user's files, the network and other processes.
package sandbox

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync/atomic"
	"time"
)

// Command says what to run, and what it may touch.
type Command struct {
	Args []string // the first is a path; a relative one starts at Dir
	Env  []string // the whole environment
	Dir  string   // where it starts, and all that it may change; "" for nowhere
	Read []string // the files and folders that it may read and run
	Limits
	// Trusted marks a program of Kindling's or Go's own, which only reads a learner's, and so may stay the grader's user.
	Trusted bool
}

// Process is a running Command, with all the processes that it starts.
type Process struct {
	Stdin  io.Writer
	Stdout io.Reader // ends when the process does

	pipes  []*os.File
	stderr excerpt
	laps   atomic.Int64
	memory atomic.Int64
	cost   atomic.Pointer[Cost]
	life   context.Context // its cause is why the process was ended
	stop   context.CancelCauseFunc
	done   chan struct{}
	err    error
}

// ErrStart is in every error of Start.
var ErrStart = errors.New("cannot start")

// errStopped is the cause when the caller has no more use for a process.
var errStopped = errors.New("stopped")

// strayWait is how long to wait for a process that has got away with our pipes, which only an unconfined one can.
const strayWait = 10 * time.Second

// Start runs c until it ends, breaks a limit, or ctx is done. The caller must call Stop or Wait.
func Start(ctx context.Context, c Command) (*Process, error) {
	command := prepare(c)
	ctx, stop := context.WithCancelCause(ctx)
	p := &Process{life: ctx, stop: stop, done: make(chan struct{})}
	p.cost.Store(&Cost{})
	theirInput, input, inputErr := os.Pipe()
	output, theirOutput, outputErr := os.Pipe()
	errorOutput, theirErrors, errorsErr := os.Pipe()
	p.Stdin, p.Stdout, p.pipes = input, &cappedReader{p: p, from: output}, []*os.File{input, output}
	command.Dir, command.Env = c.Dir, append([]string{}, c.Env...)
	command.Stdin, command.Stdout, command.Stderr = theirInput, theirOutput, theirErrors
	err := errors.Join(inputErr, outputErr, errorsErr)
	if err == nil {
		err = launch(command, c)
	}
	closeAll(theirInput, theirOutput, theirErrors)
	if err != nil {
		stop(err)
		closeAll(input, output, errorOutput)
		return nil, fmt.Errorf("%w %s: %w", ErrStart, c.Args[0], err)
	}
	go p.supervise(command, c.Limits, errorOutput)
	return p, nil
}

// supervise sees a process to its end, and leaves nothing of it running.
func (p *Process) supervise(command *exec.Cmd, limits Limits, errorOutput *os.File) {
	leader := command.Process
	ended, drained := make(chan error, 1), make(chan struct{})
	go func() { ended <- command.Wait() }()
	go func() {
		_, _ = io.Copy(&p.stderr, &cappedReader{p: p, from: errorOutput})
		close(drained)
	}()
	ticker, gauge := time.NewTicker(pollEvery), meter{Limits: limits}
	defer ticker.Stop()
	for running := true; running; {
		select {
		case <-ticker.C:
			now := measure(leader.Pid)
			p.memory.Store(now.memory)
			if err := gauge.check(now, p.laps.Load()); err != nil {
				p.stop(err)
			}
			p.cost.Store(new(gauge.total))
		case <-p.life.Done():
			killAll(leader)
			p.err, running = <-ended, false
		case p.err = <-ended:
			killAll(leader)
			running = false
		}
	}
	if state := command.ProcessState; state != nil { // A short run falls between two polls.
		p.cost.Store(&Cost{max(gauge.total.Time, state.UserTime()+state.SystemTime()), gauge.total.Sleep})
	}
	reapAll(leader)
	for _, pipe := range append([]*os.File{errorOutput}, p.pipes...) {
		_ = pipe.SetDeadline(time.Now().Add(strayWait))
	}
	<-drained
	closeAll(errorOutput)
	close(p.done)
}

// Lap gives the process a fresh allowance of time and output.
func (p *Process) Lap() { p.laps.Add(1) }

// Memory returns the bytes in use when they were last measured.
func (p *Process) Memory() int64 { return p.memory.Load() }

// Cost returns what had been spent when it was last measured.
func (p *Process) Cost() Cost { return *p.cost.Load() }

// Ended reports whether the process has been told to end, as it is when it breaks a limit.
func (p *Process) Ended() bool { return p.life.Err() != nil }

// Wait returns nil if the process ended well, and otherwise the limit that it
// broke, the context's error, or an *exec.ExitError. Read Stdout to its end first.
func (p *Process) Wait() error {
	<-p.done
	closeAll(p.pipes...)
	p.stop(errStopped)
	if cause := context.Cause(p.life); !errors.Is(cause, errStopped) {
		return cause
	}
	return p.err
}

// Stop ends the process, and waits until it is gone.
func (p *Process) Stop() {
	p.stop(errStopped)
	_ = p.Wait()
}

// Stderr returns the start and the end of what the process wrote there. Call it after Wait or Stop.
func (p *Process) Stderr() string { return p.stderr.String() }

// Run takes a command to its end, and returns the start and the end of all that it printed.
func Run(ctx context.Context, c Command) (string, error) {
	p, err := Start(ctx, c)
	if err != nil {
		return "", err
	}
	closeAll(p.pipes[0])
	var output excerpt
	_, _ = io.Copy(&output, p.Stdout)
	err = p.Wait()
	return output.String() + p.Stderr(), err
}

func closeAll(files ...*os.File) {
	for _, file := range files {
		_ = file.Close()
	}
}
