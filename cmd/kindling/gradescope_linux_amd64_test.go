package main

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"

	"example.com/kindling/internal/testkit/browsertest"
)

// autograder is a zip that has been unpacked and set up, as Gradescope does it.
type autograder struct {
	*testing.T
	root string
}

type gradescopeResults struct {
	Score  *float64
	Output string
	Format string `json:"output_format"`
	Tests  []struct {
		Score, Status, Visibility any
		Most                      float64 `json:"max_score"`
	}
}

func newAutograder(t *testing.T, teachers tree, args ...string) autograder {
	browsertest.Require(t, "python3") // or else setup.sh would install it
	a, desk := autograder{t, t.TempDir()}, teachers.write(t)
	a.run(desk, "kindling", append([]string{"gradescope"}, args...)...)
	archive := sure(zip.OpenReader(filepath.Join(desk, "autograder.zip")))
	defer func() { _ = archive.Close() }()
	sure(0, os.CopyFS(filepath.Join(a.root, "source"), archive))
	sure(0, os.WriteFile(filepath.Join(a.root, "run_autograder"), sure(fs.ReadFile(archive, "run_autograder")), 0o700))
	sure(0, os.RemoveAll(desk))
	a.run(a.root, "source/setup.sh")
	return a
}

func (a autograder) run(dir, program string, args ...string) {
	command := exec.Command(program, args...)
	command.Dir = dir
	if output, err := command.CombinedOutput(); err != nil {
		a.Fatalf("%s: %v\n%s", program, err, output)
	}
}

func (a autograder) grade(files tree, score float64, output string) (got gradescopeResults) {
	a.Helper()
	sure(0, os.RemoveAll(filepath.Join(a.root, "submission")))
	files.writeIn(filepath.Join(a.root, "submission"))
	a.run(a.root, "./run_autograder")
	text := sure(os.ReadFile(filepath.Join(a.root, "results", "results.json")))
	sure(0, json.Unmarshal(text, &got))
	if got.Score == nil || *got.Score != score || !strings.Contains(got.Output, output) || got.Format != "text" {
		a.Errorf("want %v and %q, got %s", score, output, text)
	}
	return got
}

func TestTheGradescopeZip(t *testing.T) {
	a := newAutograder(t, nil, "to-the-wall", "--points", "40", "--seed", "9", "--match", "*.js", "--match", "it's *")
	if got := a.grade(tree{"work/mine.js": toTheWall}, 40, "Passed 20 of 20"); fmt.Sprint(got.Tests) != "[{40 passed visible 40}]" {
		t.Error(got.Tests)
	}
	a.grade(tree{"mine.js": "turnLeft()"}, 2, "should be on")
	a.grade(tree{}, 0, "No program was found")
	a.grade(tree{"a.js": toTheWall, "b.js": toTheWall}, 0, "several programs")
	a.grade(tree{"main.js": "", "to-the-wall.js": toTheWall}, 40, "Passed 20 of 20")
	a.grade(tree{"work.zip": "x"}, 0, "not a zip")
	sure(0, os.WriteFile(filepath.Join(a.root, "source", "job.json"), []byte(`{"part": "gone"}`), 0o600))
	a.grade(tree{"mine.js": toTheWall}, 0, `unknown exercise "gone"`)
}

func TestGradescopeMarksAUnit(t *testing.T) {
	a := newAutograder(t, tree{"week.json": week}, "week.json", "--points", "10")
	got := a.grade(tree{"a.json": handInOf("w3", "1", "Ada", 4, "double", "javascript", double)}, 5, "Passed 1 of 2 exercises")
	if fmt.Sprint(got.Tests) != "[{0 failed visible 5} {5 passed visible 5}]" {
		t.Error(got.Tests)
	}
}

// hideLandlock makes the kernel seem to have none, as under gVisor, to this goroutine's children. Its thread ends with it.
func hideLandlock(t *testing.T) {
	runtime.LockOSThread()
	filter := []unix.SockFilter{
		{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS},
		{Code: unix.BPF_JMP | unix.BPF_JEQ, K: unix.SYS_LANDLOCK_CREATE_RULESET, Jf: 1},
		{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)},
		{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ALLOW},
	}
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	if _, _, err := unix.Syscall(unix.SYS_PRCTL, unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER, uintptr(unsafe.Pointer(&program))); err != 0 {
		t.Skip(err)
	}
}

func TestWithoutLandlockEveryLanguageStillRuns(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root, as on Gradescope, can start a program as another user")
	}
	const goProgram = "package main\nimport \"example.com/kindling/robot\"\nfunc main() { for robot.MoveForward() {} }"
	hideLandlock(t)
	newAutograder(t, tree{"c.json": corridor}, "c.json", "--exec", "python3 {}").grade(tree{"main.py": walker}, 100, "Passed 1 of 1")
	if !testing.Short() {
		newAutograder(t, tree{"c.json": corridor}, "c.json", "--exec", "go run {}").grade(tree{"main.go": goProgram}, 100, "Passed 1 of 1")
	}
	a := newAutograder(t, tree{"week.json": week}, "week.json")
	a.grade(tree{"corridor.py": walker, "double.js": double}, 100, "Passed 2 of 2")
}

func TestWithoutLandlockAProgramReachesOnlyTheTeachersNamedFiles(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root, as on Gradescope, can start a program as another user")
	}
	a := newAutograder(t, tree{
		"c.json":         corridor,
		"tools/run.sh":   `. "$(dirname "$0")/../lib/ask.sh"; . "$1"`,
		"lib/ask.sh":     `ask() { echo "$KINDLING_GRADER $*"; read -r reply; }`,
		"lib/unused.txt": "",
	}, "c.json", "--seed", "471147", "--exec", "sh tools/run.sh {}", "--allow-read", "lib", "--match", "*.sh")
	sure(0, os.Chmod(filepath.Dir(a.root), 0o755))
	hideLandlock(t)
	const walk = `while ask moveForward; [ "$reply" = "ok true" ]; do :; done`
	a.grade(tree{"main.sh": fmt.Sprintf(`[ "$(id -u)" != 0 ] && echo fine >own || exit 3
if cat %[1]s/source/job.json || touch %[1]s/results/x || grep -q 471147 /proc/$PPID/cmdline %[1]s/run_autograder; then exit 4; fi
%s`, a.root, walk)}, 100, "Passed 1 of 1")
}
