//go:build linux

// Package grade times "kindling grade" on whole classes.
package grade

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/kindling/internal/testkit/browsertest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func build(b *testing.B) string {
	program := filepath.Join(b.TempDir(), "kindling")
	if output, err := exec.Command("go", "build", "-o", program, "../../cmd/kindling").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	return program
}

// class writes n different programs. Every fourth makes one of the typical mistakes.
func class(b *testing.B, exercise string, n int) (dir string, right int) {
	dir, answers := b.TempDir(), filepath.Join("../../testdata/answers", exercise)
	var mistakes []string
	for _, path := range must(filepath.Glob(answers + "/*.js")) {
		if filepath.Base(path) != "model.js" {
			mistakes = append(mistakes, string(must(os.ReadFile(path))))
		}
	}
	model := string(must(os.ReadFile(answers + "/model.js")))
	for i := range n {
		source := mistakes[i/4%len(mistakes)]
		if i%4 != 0 {
			source, right = model, right+1
		}
		must(0, os.WriteFile(fmt.Sprintf("%s/%05d.js", dir, i), fmt.Appendf(nil, "%s\nconst learner = %d;\n", source, i), 0o600))
	}
	return dir, right
}

type cost struct {
	wall, processor time.Duration
	megabytes       float64 // at the peak, with the workers
}

func grade(b *testing.B, program string, right int, args ...string) (c cost) {
	var output strings.Builder
	command := exec.Command(program, append([]string{"grade", "--format", "json", "--in-container"}, args...)...)
	command.Env, command.Stdout, command.Stderr = append(os.Environ(), "GOPROXY=off"), &output, os.Stderr
	start := time.Now()
	must(0, command.Start())
	ended := make(chan struct{})
	go func() { _ = command.Wait(); close(ended) }() // The rows say how it went.
	for running := true; running; {
		select {
		case <-ended:
			running = false
		case <-time.After(100 * time.Millisecond):
			c.megabytes = max(c.megabytes, peak(strconv.Itoa(command.Process.Pid)))
		}
	}
	c.wall, c.processor = time.Since(start), command.ProcessState.UserTime()+command.ProcessState.SystemTime()
	var rows []struct{ Status string }
	must(0, json.Unmarshal([]byte(output.String()), &rows))
	for _, row := range rows {
		if row.Status == "passed" {
			right--
		}
	}
	if right != 0 {
		b.Fatalf("the number that passed is off by %d", right)
	}
	return c
}

// peak adds up the most memory that a process and each of its children have used, in MB.
func peak(pid string) (megabytes float64) {
	status, _ := os.ReadFile("/proc/" + pid + "/status")
	if _, rest, ok := strings.Cut(string(status), "VmHWM:"); ok {
		megabytes = must(strconv.ParseFloat(strings.Fields(rest)[0], 64)) / 1000
	}
	for _, list := range must(filepath.Glob("/proc/" + pid + "/task/*/children")) {
		children, _ := os.ReadFile(list)
		for child := range strings.FieldsSeq(string(children)) {
			megabytes += peak(child)
		}
	}
	return megabytes
}

func report(b *testing.B, name string, c cost) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(c.wall.Seconds(), name+"-s")
	b.ReportMetric(c.processor.Seconds(), name+"-cpu-s")
}

// BenchmarkMovePlayer grades 1,000 submissions, and then only starts Node 1,000 times, on as many cores.
func BenchmarkMovePlayer(b *testing.B) {
	const n = 1000
	program, node := build(b), browsertest.Require(b, "node")
	dir, right := class(b, "move-player", n)
	for b.Loop() {
		ours, theirs := grade(b, program, right, "move-player", dir), startNode(node, n)
		report(b, "kindling", ours)
		report(b, "node", theirs)
		b.ReportMetric(theirs.wall.Seconds()/ours.wall.Seconds(), "times-faster")
	}
}

func startNode(node string, n int) (c cost) {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	start, times := time.Now(), make([]time.Duration, n)
	for i := range n {
		group.Go(func() error {
			command := exec.Command(node, "-e", "")
			command.Env = []string{}
			err := command.Run()
			times[i] = command.ProcessState.UserTime() + command.ProcessState.SystemTime()
			return err
		})
	}
	must(0, group.Wait())
	c.wall = time.Since(start)
	for _, t := range times {
		c.processor += t
	}
	return c
}

// BenchmarkPutOutFires grades 1,000 submissions on 100 unseen worlds each.
func BenchmarkPutOutFires(b *testing.B) {
	program := build(b)
	dir, right := class(b, "put-out-fires", 1000)
	for b.Loop() {
		report(b, "kindling", grade(b, program, right, "put-out-fires", dir, "--seed", "4711"))
	}
}

// BenchmarkUnit grades the whole course for 30 learners, each with a folder of right answers.
func BenchmarkUnit(b *testing.B) {
	const learners = 30
	program, dir, models := build(b), b.TempDir(), must(filepath.Glob("../../testdata/answers/*/model.js"))
	for i := range learners {
		folder := fmt.Sprintf("%s/%02d", dir, i)
		must(0, os.Mkdir(folder, 0o700))
		for _, model := range models {
			must(0, os.WriteFile(folder+"/"+filepath.Base(filepath.Dir(model))+".js", must(os.ReadFile(model)), 0o600))
		}
	}
	for b.Loop() {
		report(b, "kindling", grade(b, program, learners*len(models), "course", dir, "--seed", "4711"))
	}
}

// BenchmarkLabs grades 200 finished labs, each of them different, with an empty build cache and no network.
func BenchmarkLabs(b *testing.B) {
	const n = 200
	program, dir := build(b), b.TempDir()
	for i := range n {
		folder := fmt.Sprintf("%s/%03d", dir, i)
		must(0, os.CopyFS(folder, os.DirFS("../../testdata/lab/"+[]string{"plain", "fancy"}[i%2])))
		must(0, os.WriteFile(folder+"/learner.go", fmt.Appendf(nil, "package main\n\nvar learner = %d\n", i), 0o600))
	}
	for b.Loop() {
		b.Setenv("GOCACHE", b.TempDir())
		report(b, "kindling", grade(b, program, n, "fireplane-lab", dir))
	}
}

// BenchmarkMemory gives the peak memory of the grader and its workers together, for two sizes of class.
func BenchmarkMemory(b *testing.B) {
	program := build(b)
	for _, n := range []int{1000, 10_000} {
		b.Run(strconv.Itoa(n), func(b *testing.B) {
			dir, right := class(b, "move-player", n)
			for b.Loop() {
				c := grade(b, program, right, "move-player", dir)
				report(b, "kindling", c)
				b.ReportMetric(c.megabytes, "peak-MB")
			}
		})
	}
}
