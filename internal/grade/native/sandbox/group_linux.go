package sandbox

import (
	"bytes"
	"errors"
	"os"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// knowsReady says that measure can tell a thread that waits for a processor from one that sleeps.
const knowsReady = true

// Fields of /proc/PID/stat, counted from the one after the name. See proc_pid_stat(5).
const (
	statState      = 0
	statFirstTime  = 11 // user and system time, then the same for ended children
	statLastTime   = 14
	statPages      = 21
	statResolution = 10 * time.Millisecond
)

// measure adds up the process group that leader leads. A confined process cannot leave it.
func measure(leader int) (total usage) {
	for _, name := range entries("/proc") {
		pid, err := strconv.Atoi(name)
		if err != nil {
			continue
		}
		if group, err := unix.Getpgid(pid); err == nil && group == leader && total.threads <= mostThreads {
			total.add("/proc/" + name)
		}
	}
	return total
}

func (u *usage) add(process string) {
	if fields := stat(process); fields != nil {
		for _, field := range fields[statFirstTime : statLastTime+1] {
			ticks, _ := strconv.Atoi(field)
			u.time += time.Duration(ticks) * statResolution
		}
	}
	var pages int64 // Each thread reports the whole process's, unless it has ended.
	threads := entries(process + "/task")
	for _, thread := range threads[:min(len(threads), mostThreads)] {
		if fields := stat(process + "/task/" + thread); fields != nil {
			n, _ := strconv.ParseInt(fields[statPages], 10, 64)
			pages, u.ready = max(pages, n), u.ready || fields[statState] == "R"
		}
	}
	u.memory += pages * int64(os.Getpagesize())
	u.threads += len(threads)
}

// stat returns nil for a process that has gone.
func stat(process string) []string {
	text, _ := os.ReadFile(process + "/stat")
	fields := strings.Fields(string(text[bytes.LastIndexByte(text, ')')+1:]))
	if len(fields) <= statPages {
		return nil
	}
	return fields
}

func entries(path string) []string {
	dir, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer closeAll(dir)
	names, _ := dir.Readdirnames(0)
	return names
}

// reapAll waits for the rest of a killed group, whose orphans this process adopts.
func reapAll(leader *os.Process) {
	for {
		if _, err := unix.Wait4(-leader.Pid, nil, unix.WALL, nil); err != nil && !errors.Is(err, unix.EINTR) {
			return
		}
	}
}
