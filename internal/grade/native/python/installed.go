package python

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strconv"
	"strings"

	"example.com/kindling/internal/grade/native/sandbox"
)

// oldest is the first release of Python 3 that the engine runs on.
const oldest = 11

// Installed is a CPython 3 on this machine.
type Installed struct {
	Path  string // of the interpreter itself, and not of a version manager's script
	Minor int    // 11 for Python 3.11
}

// commands are tried in order. The usual ones come first, as they follow the user's own choice.
var commands = []string{"python3", "python", "py", "python3.14", "python3.13", "python3.12", "python3.11"}

// Find looks on PATH for a Python that is new enough.
func Find(ctx context.Context) (Installed, error) {
	const question = "import sys; print(sys.implementation.name, sys.version_info[1], sys.executable)"
	found := "there is none on PATH"
	for _, command := range commands {
		program, _ := sandbox.LookPath(command)
		answer, _ := exec.CommandContext(ctx, program, "-I", "-S", "-c", question).Output() // One that fails says nothing.
		rest, isCPython := strings.CutPrefix(strings.TrimSpace(string(answer)), "cpython ")
		if !isCPython {
			continue
		}
		version, path, _ := strings.Cut(rest, " ")
		minor, _ := strconv.Atoi(version)
		if minor >= oldest {
			return Installed{path, minor}, nil
		}
		found = fmt.Sprintf("%s is 3.%d", command, minor)
	}
	return Installed{}, errors.Join(ctx.Err(), fmt.Errorf("grading Python needs Python 3.%d or later, and %s", oldest, found))
}
