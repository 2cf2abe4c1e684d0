//go:build unix

package browsertest

import (
	"os/exec"
	"syscall"
	"testing"
	"time"
)

// startForTest starts a program in a process group of its own, and ends that group with the test.
func startForTest(t testing.TB, command *exec.Cmd) {
	t.Helper()
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		group := -command.Process.Pid
		_ = syscall.Kill(group, syscall.SIGTERM) // so that Xvfb removes its socket
		force := time.AfterFunc(5*time.Second, func() { _ = syscall.Kill(group, syscall.SIGKILL) })
		_ = command.Wait()
		force.Stop()
		_ = syscall.Kill(group, syscall.SIGKILL)
	})
}
