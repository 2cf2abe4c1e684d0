package main

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"example.com/kindling/internal/testkit/browsertest"
)

func TestCtrlCLeavesEarlierMarksAlone(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("one process cannot interrupt another")
	}
	browsertest.Require(t, "sh")
	dir := tree{"class/a.sh": "sleep 1000", "marks.csv": "complete"}.write(t)
	command := exec.Command("kindling", "grade", "to-the-wall", "class", "--exec", "sh {}", "--time", "1h", "--in-container", "-o", "marks.csv")
	command.Dir = dir
	complaints := bufio.NewReader(sure(command.StderrPipe()))
	sure(0, command.Start())
	for sure(filepath.Glob(filepath.Join(dir, ".kindling-report-*"))) == nil {
		time.Sleep(10 * time.Millisecond)
	}
	sure(0, command.Process.Signal(os.Interrupt))
	said, _ := complaints.ReadString('\n')
	_ = command.Wait()
	if marks := sure(os.ReadFile(filepath.Join(dir, "marks.csv"))); string(marks) != "complete" || !strings.Contains(said, "marks-partial.csv") {
		t.Errorf("the marks are %q, after: %s", marks, said)
	}
}

func TestAReportThatCannotTakeItsPlaceIsKept(t *testing.T) {
	name := filepath.Join(t.TempDir(), "marks.csv")
	out := sure(createReport(name))
	sure(out.Write([]byte("marks")))
	tree{"marks.csv/held": ""}.writeIn(filepath.Dir(name)) // Like a file that Excel has open, it cannot be replaced.
	err := out.keep()
	out.discard()
	if kept, _ := os.ReadFile(strings.Replace(name, ".csv", "-new.csv", 1)); err == nil || !strings.Contains(err.Error(), "marks-new.csv") || string(kept) != "marks" {
		t.Errorf("%q is kept, after %v", kept, err)
	}
}

func TestAFullTemporaryFolderGivesNoMarks(t *testing.T) {
	dir := tree{"class/ada.sh": "# " + strings.Repeat("x", 100_000), "tmp/empty": ""}.write(t)
	const script = `mount -t tmpfs -o size=32k none tmp || exit 77; TMPDIR=$PWD/tmp kindling grade to-the-wall class --exec 'sh {}' --in-container -o marks.csv`
	command := exec.Command("unshare", "--map-root-user", "--mount", "sh", "-c", script)
	command.Dir = dir
	output, _ := command.CombinedOutput()
	if command.ProcessState == nil || command.ProcessState.ExitCode() == 77 || strings.HasPrefix(string(output), "unshare:") {
		t.Skipf("cannot mount a small disk: %s", output)
	}
	if _, err := os.Stat(filepath.Join(dir, "marks.csv")); command.ProcessState.ExitCode() != 2 || err == nil || !strings.Contains(string(output), "no room") {
		t.Errorf("%v: %s", command.ProcessState, output)
	}
}

func TestPHPReadsItsSettings(t *testing.T) {
	browsertest.Require(t, "php")
	const program = `<?php if (!php_ini_loaded_file()) exit(1);
do { echo getenv("KINDLING_GRADER"), " moveForward\n"; } while (trim(fgets(STDIN)) == "ok true");`
	wantRows(t, map[string]string{"ada.php": "passed 1"}, exerciseFile(t, corridor), tree{"ada.php": program}.write(t), "--exec", "php {}")
}

func TestAGoProgramRangesOverAMapInOneOrder(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds Go's runtime")
	}
	const program = `package main
import ("fmt"; "math/rand/v2")
func main() {
	small, large, order := map[string]int{"a": 1, "b": 2, "c": 3, "d": 4}, map[[2]int]bool{}, ""
	for i := range 50 { large[[2]int{i, i}] = true }
	for key := range small { order += key }
	for key := range large { order += fmt.Sprint(key[0], " ") }
	panic(fmt.Sprint(order, rand.Int()))
}`
	const failure = "error 0 …panic: "
	rows := wantRows(t, map[string]string{"a": failure, "b": failure}, exerciseFile(t, corridor), tree{"a/main.go": program, "b/main.go": program}.write(t))
	// A toolchain that cannot fix the order must say so.
	if a, b := rows["a"].Message, rows["b"].Message; a != b && !strings.Contains(a, "differed") {
		t.Errorf("%s\n%s", a, b)
	}
	t.Log(rows["a"].Message)
}
