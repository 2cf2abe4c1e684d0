package sandbox

import (
	"os"
	"syscall"
)

// ownGroup keeps Ctrl-C for the grader.
func ownGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

func killAll(leader *os.Process) { _ = leader.Kill() }
