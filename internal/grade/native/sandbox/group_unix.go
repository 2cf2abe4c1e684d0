//go:build unix

package sandbox

import (
	"os"
	"syscall"
)

// ownGroup also takes the terminal away, so that Ctrl-C reaches only the grader.
func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

func killAll(leader *os.Process) { _ = syscall.Kill(-leader.Pid, syscall.SIGKILL) }
