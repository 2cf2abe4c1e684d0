//go:build !unix

package browsertest

import (
	"os/exec"
	"testing"
)

// startForTest starts a program, and ends it with the test.
func startForTest(t testing.TB, command *exec.Cmd) {
	t.Helper()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = command.Process.Kill()
		_ = command.Wait()
	})
}
