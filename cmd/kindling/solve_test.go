package main

import (
	"bufio"
	"encoding/json"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
)

func TestSolveExitsWith1WithoutARoute(t *testing.T) {
	command := exec.Command("kindling", "solve", "-")
	command.Stdin = strings.NewReader("@#E")
	if out, _ := command.Output(); command.ProcessState.ExitCode() != 1 {
		t.Errorf("got %v and %q", command.ProcessState, out)
	}
}

func TestSolvePrintsItsBestOnInterrupt(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send an interrupt to one process")
	}
	var field strings.Builder
	for i := range 300 * 300 {
		field.WriteByte("*.........."[i*i%977%11])
		if i%300 == 299 {
			field.WriteByte('\n')
		}
	}
	var out strings.Builder
	command := exec.Command("kindling", "solve", "-", "--json", "--time", "1h", "--jobs", "1")
	command.Stdin, command.Stdout = strings.NewReader("@E"+field.String()[2:]), &out
	progress, err := command.StderrPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	for lines := bufio.NewScanner(progress); lines.Scan(); {
		if strings.Contains(lines.Text(), "best so far") {
			_ = command.Process.Signal(os.Interrupt)
			break
		}
	}
	var line solveLine
	if err := command.Wait(); err != nil || json.Unmarshal([]byte(out.String()), &line) != nil {
		t.Fatalf("got %v and %.200q", err, out.String())
	}
	if line.Status != "feasible" || *line.Reason != "stopped on request" || *line.Length != len(*line.Moves) {
		t.Errorf("got %.200q", out.String())
	}
}
