//go:build !linux

package sandbox

import (
	"errors"
	"os"
	"os/exec"
	"time"

	"github.com/shirou/gopsutil/v4/process"
)

const knowsReady = false

// Check returns nil if programs are confined here, or else says why not.
func Check() error { return errors.New("they can be confined only on Linux") }

func prepare(c Command) *exec.Cmd {
	return &exec.Cmd{Path: c.Args[0], Args: c.Args, SysProcAttr: ownGroup()}
}

func launch(command *exec.Cmd, _ Command) error { return command.Start() }

// LookPath is exec.LookPath for a language that learners' programs need.
func LookPath(name string) (string, error) { return exec.LookPath(name) }

// measure sees only the first process.
func measure(leader int) (total usage) {
	p := process.Process{Pid: int32(leader)}
	if times, err := p.Times(); err == nil {
		total.time = time.Duration((times.User + times.System) * float64(time.Second))
	}
	if memory, err := p.MemoryInfo(); err == nil {
		total.memory = int64(memory.RSS)
	}
	return total
}

func reapAll(*os.Process) {}
