package sandbox

import (
	"errors"
	"io"
	"strings"
	"time"
)

// Limits bound a process together with all that it starts.
type Limits struct {
	Time   time.Duration // of the processor, in one lap; a busy machine uses none of it
	Sleep  time.Duration // spent waiting, in one lap; 0 for no limit
	Memory int64         // bytes
	WarmUp bool          // the first lap runs only trusted code, and may take any time
}

// The limits that a process can break.
var (
	ErrTime      = errors.New("it ran out of time")
	ErrSleep     = errors.New("it waited too long")
	ErrMemory    = errors.New("memory ran out")
	ErrOutput    = errors.New("it printed too much")
	ErrProcesses = errors.New("it started too many processes or threads")
)

const (
	// MostOutput is how many bytes a process may write to each stream in one lap.
	MostOutput  = 32 << 20
	mostThreads = 512
	pollEvery   = 20 * time.Millisecond
)

// Cost is what a process has spent, with all that it started, in all its laps.
type Cost struct{ Time, Sleep time.Duration }

// usage is a group of processes at one moment.
type usage struct {
	time    time.Duration
	memory  int64
	threads int
	ready   bool // a thread is known to be running, or waiting for a processor
}

// meter holds measurements against limits.
type meter struct {
	Limits
	lap          int64
	total, start Cost // now, and when the lap began
	overdue      bool
}

func (m *meter) check(now usage, lap int64) error {
	if lap != m.lap {
		m.lap, m.start, m.overdue = lap, Cost{now.time, m.total.Sleep}, false
	}
	// Sleep is counted in polls, not by the clock, so that time when the whole machine stalls is free.
	if !now.ready && (knowsReady || now.time == m.total.Time) {
		m.total.Sleep += pollEvery
	}
	m.total.Time = max(m.total.Time, now.time)
	// It takes two polls. After a stall of ours, the process may be many laps ahead of the one that we have seen end.
	wasOverdue := m.overdue
	m.overdue = now.time-m.start.Time > m.Time && (lap > 0 || !m.WarmUp)
	switch {
	case now.memory > m.Memory:
		return ErrMemory
	case now.threads > mostThreads:
		return ErrProcesses
	case m.overdue && wasOverdue:
		return ErrTime
	case m.Sleep > 0 && m.total.Sleep-m.start.Sleep > m.Sleep:
		return ErrSleep
	}
	return nil
}

// cappedReader ends a process that floods one of its streams.
type cappedReader struct {
	p          *Process
	from       io.Reader
	lap, count int64
}

func (r *cappedReader) Read(buffer []byte) (int, error) {
	if lap := r.p.laps.Load(); lap != r.lap {
		r.lap, r.count = lap, 0
	}
	n, err := r.from.Read(buffer)
	r.count += int64(n)
	if r.count > MostOutput {
		r.p.stop(ErrOutput)
		return 0, ErrOutput
	}
	return n, err
}

// excerpt is a writer that keeps the start and the end of a long text.
type excerpt struct {
	head, tail []byte
	cut        bool
}

const excerptHalf = 4 << 10

func (e *excerpt) Write(data []byte) (int, error) {
	n := min(len(data), excerptHalf-len(e.head))
	e.head, e.tail = append(e.head, data[:n]...), append(e.tail, data[n:]...)
	if extra := len(e.tail) - excerptHalf; extra > 0 {
		e.tail, e.cut = append(e.tail[:0], e.tail[extra:]...), true
	}
	return len(data), nil
}

func (e *excerpt) String() string {
	gap := ""
	if e.cut {
		gap = "\n…\n"
	}
	return strings.ToValidUTF8(string(e.head)+gap+string(e.tail), "\uFFFD")
}
