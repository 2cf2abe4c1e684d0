// Package library tests the learners' library in a real browser.
package library

import (
	"os"
	"testing"

	"example.com/kindling/internal/testkit/browsertest"
)

// TestMain lets this test binary stand in for a learner's program, which saves compiling one.
func TestMain(m *testing.M) {
	if name := os.Getenv(programVariable); name != "" {
		programs[name]()
	}
	browsertest.Main(m)
}
