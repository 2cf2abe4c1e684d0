package sandbox

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// attempts are what the test binary does in a sandbox. Each aims only at what its test has set up.
var attempts = map[string]func(target string) error{
	"read":     func(file string) error { _, err := os.ReadFile(file); return err },
	"list":     func(dir string) error { _, err := os.ReadDir(dir); return err },
	"write":    func(file string) error { return os.WriteFile(file, []byte("spoilt"), 0o600) },
	"remove":   os.Remove,
	"truncate": func(file string) error { return os.Truncate(file, 0) },
	"empty":    func(file string) error { _, err := os.OpenFile(file, os.O_RDONLY|os.O_TRUNC, 0); return err },
	"chmod":    func(file string) error { return os.Chmod(file, 0) },
	"touch":    func(file string) error { return os.Chtimes(file, time.Unix(1, 0), time.Unix(1, 0)) },
	"link":     func(file string) error { return os.Link(file, "linked") },
	"symlink": func(file string) error {
		_ = os.Symlink(file, "pointer")
		_, err := os.ReadFile("pointer")
		return err
	},
	"tcp":     func(address string) error { return send("tcp", address) },
	"udp":     func(address string) error { return send("udp", address) },
	"unix":    func(address string) error { return send("unix", address) },
	"signal":  func(pid string) error { return unix.Kill(number(pid), unix.SIGCONT) },
	"ptrace":  func(pid string) error { return unix.PtraceSeize(number(pid)) },
	"renice":  func(pid string) error { return unix.Setpriority(unix.PRIO_PROCESS, number(pid), 19) },
	"prlimit": func(pid string) error { return unix.Prlimit(number(pid), unix.RLIMIT_CORE, &unix.Rlimit{}, nil) },
	"detach": func(string) error {
		child := helper("exit")
		child.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
		return child.Run()
	},

	"exit":  func(string) error { return nil },
	"sleep": func(string) error { time.Sleep(time.Hour); return nil },
	"spin": func(string) error {
		for n := 0; ; n++ {
			_ = n
		}
	},
	"hog": func(string) error {
		for kept := []string{}; ; kept = append(kept, strings.Repeat("x", 1<<20)) {
			_ = kept
		}
	},
	"flood": func(string) error {
		for line := strings.Repeat("x", 1<<16); ; {
			fmt.Fprint(os.Stderr, line)
		}
	},
	"nap":        func(string) error { time.Sleep(1200 * time.Millisecond); return nil },
	"env":        func(string) error { fmt.Print(os.Environ()); return nil },
	"in a child": func(name string) error { return helper(name).Run() },
	"orphan": func(string) error {
		child := helper("sleep")
		child.Stdout = os.Stdout
		err := child.Start()
		fmt.Print(child.Process.Pid)
		return err
	},
}

func helper(name string) *exec.Cmd { return exec.Command(os.Args[0], "attempt", name, "") }

func number(text string) int { n, _ := strconv.Atoi(text); return n }

func send(network, address string) error {
	connection, err := net.Dial(network, address)
	if err == nil {
		_, err = connection.Write([]byte("hello"))
	}
	return err
}

func TestMain(m *testing.M) {
	if len(os.Args) == 4 && os.Args[1] == "attempt" {
		if err := attempts[os.Args[2]](os.Args[3]); err != nil {
			fmt.Println("refused:", err)
			os.Exit(1)
		}
		os.Exit(0)
	}
	m.Run()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func attempt(t *testing.T, name, target string) Command {
	program := must(os.Executable())
	return Command{
		Args: []string{program, "attempt", name, target}, Dir: t.TempDir(), Read: append(System(), program),
		Limits: Limits{Time: time.Minute, Memory: 200 << 20},
	}
}

func needConfinement(t *testing.T) {
	if err := Check(); err != nil {
		t.Skip(err)
	}
}

// targets sets up something for each attempt to aim at.
func targets(t *testing.T) [][2]string {
	dir := t.TempDir()
	var list [][2]string
	for name := range strings.FieldsSeq("read write remove truncate empty chmod touch link symlink") {
		file := filepath.Join(dir, name)
		must(0, os.WriteFile(file, []byte("another learner's work"), 0o600))
		list = append(list, [2]string{name, file})
	}
	tcp, udp := must(net.Listen("tcp", "127.0.0.1:0")), must(net.ListenPacket("udp", "127.0.0.1:0"))
	named, abstract := must(net.Listen("unix", filepath.Join(dir, "s"))), must(net.Listen("unix", "@"+dir))
	neighbour := helper("sleep")
	must(0, neighbour.Start())
	t.Cleanup(func() {
		_, _, _, _ = tcp.Close(), udp.Close(), named.Close(), abstract.Close()
		_, _ = neighbour.Process.Kill(), neighbour.Wait()
	})
	pid := strconv.Itoa(neighbour.Process.Pid)
	return append(list, [][2]string{
		{"list", dir}, {"write", filepath.Join(dir, "new")},
		{"tcp", tcp.Addr().String()}, {"udp", udp.LocalAddr().String()}, {"unix", named.Addr().String()}, {"unix", abstract.Addr().String()},
		{"signal", pid}, {"renice", pid}, {"prlimit", pid}, {"detach", ""},
		{"read", "/proc/" + pid + "/environ"}, {"read", "/proc/" + pid + "/cmdline"}, {"ptrace", pid},
	}...)
}

func TestAProgramReachesNothingOutside(t *testing.T) {
	needConfinement(t)
	kernel := available
	t.Cleanup(func() { available = kernel })
	// Versions 1 and 4 are those of widely used long-term releases.
	for _, version := range []int{1, 4, len(landlocks)} {
		available = func() means { return means{min(version, kernel().Landlock), true} }
		for _, target := range targets(t) {
			if output, _ := Run(t.Context(), attempt(t, target[0], target[1])); !strings.HasPrefix(output, "refused:") {
				t.Errorf("Landlock %d let a program %s %s: %s", version, target[0], target[1], output)
			}
		}
	}
}

// Without this, the test above could pass because its attempts are broken.
func TestTheSameAttemptsWorkUnconfined(t *testing.T) {
	kernel := available
	t.Cleanup(func() { available = kernel })
	available = func() means { return means{} }
	if Check() == nil {
		t.Error("Check finds confinement where there is none")
	}
	for _, target := range targets(t) {
		if target[0] == "ptrace" { // Many systems forbid it anyway.
			continue
		}
		c := attempt(t, target[0], target[1])
		command := exec.Command(c.Args[0], c.Args[1:]...)
		command.Dir = c.Dir
		if output, err := command.CombinedOutput(); err != nil {
			t.Errorf("%s %s: %v %s", target[0], target[1], err, output)
		}
	}
}

func TestAProgramHasItsOwnFolderAndWhatItIsGiven(t *testing.T) {
	needConfinement(t)
	library := t.TempDir()
	for _, name := range []string{"shared.txt", "class/ada.txt"} {
		must(0, os.MkdirAll(filepath.Dir(filepath.Join(library, name)), 0o700))
		must(0, os.WriteFile(filepath.Join(library, name), nil, 0o600))
	}
	must(0, os.Symlink("class", filepath.Join(library, "alias")))
	for _, c := range []struct {
		name, target string
		works        bool
	}{
		{"write", "mine.txt", true},
		{"read", library + "/shared.txt", true},
		{"write", library + "/shared.txt", false},
		{"read", library + "/class/ada.txt", false},
		{"read", library + "/alias/ada.txt", false},
	} {
		command := attempt(t, c.name, c.target)
		command.Read = Except(append(command.Read, library), []string{filepath.Join(library, "class")})
		if output, err := Run(t.Context(), command); (err == nil) != c.works {
			t.Errorf("%s %s: %v %s", c.name, c.target, err, output)
		}
	}
}

func TestTheEnvironmentIsClean(t *testing.T) {
	t.Setenv("TEACHERS_TOKEN", "secret")
	c := attempt(t, "env", "")
	c.Env = Environment(c.Dir)
	if output := must(Run(t.Context(), c)); strings.Contains(output, "secret") || !strings.Contains(output, "HOME="+c.Dir) {
		t.Error(output)
	}
}

func TestLimitsCoverChildrenToo(t *testing.T) {
	for name, want := range map[string]error{"spin": ErrTime, "hog": ErrMemory, "sleep": ErrSleep} {
		c := attempt(t, "in a child", name)
		switch name {
		case "spin":
			c.Time = 200 * time.Millisecond
		case "sleep":
			c.Sleep = 200 * time.Millisecond
		}
		if _, err := Run(t.Context(), c); !errors.Is(err, want) {
			t.Errorf("%s ended with %v, want %v", name, err, want)
		}
	}
	if output, err := Run(t.Context(), attempt(t, "flood", "")); !errors.Is(err, ErrOutput) || len(output) > 10_000 {
		t.Errorf("a flood ended with %v and left %d bytes", err, len(output))
	}
}

func TestOnlyProcessorTimeCounts(t *testing.T) {
	c := attempt(t, "nap", "")
	c.Time = time.Second
	must(Run(t.Context(), c))

	starved := meter{Limits: Limits{Time: time.Second, Sleep: time.Second, Memory: 1}}
	for range time.Hour / pollEvery {
		if err := starved.check(usage{ready: true}, 0); err != nil {
			t.Fatal("waiting for a processor: ", err)
		}
	}
}

func TestLapsThatPassedDuringAStallDoNotCountAsOne(t *testing.T) {
	m := meter{Limits: Limits{Time: time.Second, Memory: 1}}
	for i, lap := range []int64{1, 1, 9, 9} {
		if err := m.check(usage{time: time.Duration(min(i, 1)) * 8 * time.Second}, lap); err != nil {
			t.Fatal(err)
		}
	}
}

func TestEvenAShortRunHasACost(t *testing.T) {
	p := must(Start(t.Context(), attempt(t, "exit", "")))
	must(0, p.Wait())
	if p.Cost().Time == 0 {
		t.Error("it cost nothing")
	}
}

func TestNoChildOutlivesItsParent(t *testing.T) {
	pid := number(must(Run(t.Context(), attempt(t, "orphan", ""))))
	if err := unix.Kill(pid, 0); pid == 0 || !errors.Is(err, unix.ESRCH) {
		t.Errorf("process %d is still there: %v", pid, err)
	}
}

func TestCancellingEndsAProgram(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	p := must(Start(ctx, attempt(t, "in a child", "sleep")))
	cancel()
	must(io.ReadAll(p.Stdout))
	if err := p.Wait(); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}
