//go:build amd64 || arm64

package sandbox

import (
	"fmt"
	"os"
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"
)

// refused lists the system calls with which a program could reach past
// Landlock, in the newest version or in an older one that people still run.
var refused = slices.Concat(refusedHere, []uint32{
	// The network, UDP and local sockets too.
	unix.SYS_SOCKET, unix.SYS_CONNECT, unix.SYS_BIND, unix.SYS_IO_URING_SETUP,
	// Leaving the process group, by which a program is measured and ended.
	unix.SYS_SETSID, unix.SYS_SETPGID, unix.SYS_UNSHARE, unix.SYS_SETNS,
	// Meddling with other processes.
	unix.SYS_PTRACE, unix.SYS_PROCESS_VM_READV, unix.SYS_PROCESS_VM_WRITEV, unix.SYS_PIDFD_GETFD,
	unix.SYS_TKILL, unix.SYS_PIDFD_SEND_SIGNAL, unix.SYS_RT_SIGQUEUEINFO, unix.SYS_RT_TGSIGQUEUEINFO,
	unix.SYS_SETPRIORITY, unix.SYS_IOPRIO_SET, unix.SYS_SCHED_SETAFFINITY, unix.SYS_SCHED_SETATTR,
	unix.SYS_SCHED_SETPARAM, unix.SYS_SCHED_SETSCHEDULER, unix.SYS_PERF_EVENT_OPEN, unix.SYS_BPF,
	// Changing or watching a file without opening it for writing.
	unix.SYS_FCHMOD, unix.SYS_FCHMODAT, unix.SYS_FCHOWN, unix.SYS_FCHOWNAT, unix.SYS_UTIMENSAT, unix.SYS_TRUNCATE,
	unix.SYS_SETXATTR, unix.SYS_LSETXATTR, unix.SYS_FSETXATTR, unix.SYS_REMOVEXATTR, unix.SYS_LREMOVEXATTR,
	unix.SYS_FREMOVEXATTR, unix.SYS_OPENAT2, unix.SYS_INOTIFY_ADD_WATCH, unix.SYS_FANOTIFY_INIT,
	// Room that no limit counts, or that outlives the program.
	unix.SYS_MEMFD_CREATE, unix.SYS_MEMFD_SECRET, unix.SYS_FALLOCATE, unix.SYS_MQ_OPEN, unix.SYS_MQ_UNLINK,
	unix.SYS_SHMGET, unix.SYS_SHMAT, unix.SYS_SHMCTL, unix.SYS_SEMGET, unix.SYS_SEMOP, unix.SYS_SEMTIMEDOP, unix.SYS_SEMCTL,
	unix.SYS_MSGGET, unix.SYS_MSGSND, unix.SYS_MSGRCV, unix.SYS_MSGCTL,
	unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY, unix.SYS_KEYCTL, unix.SYS_SYSLOG,
})

// firstUnknown is the oldest call that the list above was not written against. From there on, all are missing.
const firstUnknown = unix.SYS_FCHMODAT2

// condition judges a call by the bits of one argument.
type condition struct {
	call, argument, mask uint32
	values               []uint32
	allow                bool // whether those values are the ones allowed, or the ones refused
}

func conditions() []condition {
	const all, typeBits, fionbio, fionclex, fioclex = 0xffffffff, 0xf, 0x5421, 0x5450, 0x5451
	me := uint32(os.Getpid())
	list := []condition{
		{unix.SYS_KILL, 0, all, []uint32{0, me, -me}, true},
		{unix.SYS_TGKILL, 0, all, []uint32{me}, true},
		{unix.SYS_PRLIMIT64, 0, all, []uint32{0}, true},
		{unix.SYS_SOCKETPAIR, 1, typeBits, []uint32{unix.SOCK_STREAM, unix.SOCK_SEQPACKET}, true},
		{unix.SYS_IOCTL, 1, all, []uint32{unix.TCGETS, unix.TCGETS2, unix.TIOCGWINSZ, unix.TIOCINQ, fionbio, fionclex, fioclex}, true},
		{unix.SYS_FCNTL, 1, all, []uint32{unix.F_SETOWN, unix.F_SETOWN_EX, unix.F_SETLEASE}, false},
		{unix.SYS_PRCTL, 0, all, []uint32{unix.PR_SET_PDEATHSIG}, false},
	}
	for call, flags := range openCalls {
		// Before version 3, Landlock lets a file be emptied by opening it, as long as that is not for writing.
		list = append(list, condition{call, flags, unix.O_ACCMODE | unix.O_TRUNC, []uint32{unix.O_TRUNC, unix.O_ACCMODE | unix.O_TRUNC}, false})
	}
	return list
}

// filter is a program for seccomp(2).
type filter []unix.SockFilter

// Offsets in the kernel's description of a call, and the answers to one.
const (
	atCall, atArchitecture, atArguments = 0, 4, 16

	allow   = unix.SECCOMP_RET_ALLOW
	refuse  = unix.SECCOMP_RET_ERRNO | uint32(unix.EPERM)
	missing = unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)
)

func (f *filter) do(operation uint16, value uint32) {
	*f = append(*f, unix.SockFilter{Code: operation, K: value})
}

func (f *filter) load(offset uint32) { f.do(unix.BPF_LD|unix.BPF_W|unix.BPF_ABS, offset) }

// when runs a block only if the loaded word passes a comparison.
func (f *filter) when(comparison uint16, value uint32, block filter) {
	*f = append(*f, unix.SockFilter{Code: unix.BPF_JMP | comparison, K: value, Jf: uint8(len(block))})
	*f = append(*f, block...)
}

func answer(action uint32) filter { return filter{{Code: unix.BPF_RET, K: action}} }

func (c condition) filter() (f filter) {
	listed, others := refuse, uint32(allow)
	if c.allow {
		listed, others = others, listed
	}
	f.load(atArguments + 8*c.argument)
	f.do(unix.BPF_ALU|unix.BPF_AND, c.mask)
	for _, value := range c.values {
		f.when(unix.BPF_JEQ, value, answer(listed))
	}
	return append(f, answer(others)...)
}

func restrictCalls() error {
	var native, f filter
	native.load(atCall)
	native.when(unix.BPF_JGE, firstUnknown, answer(missing))
	for _, call := range refused {
		native.when(unix.BPF_JEQ, call, answer(refuse))
	}
	for _, c := range conditions() {
		native.when(unix.BPF_JEQ, c.call, c.filter())
	}
	// Another instruction set numbers its calls differently.
	f.load(atArchitecture)
	f = append(f, unix.SockFilter{Code: unix.BPF_JMP | unix.BPF_JEQ, K: architecture, Jt: 1})
	f = slices.Concat(f, answer(missing), native, answer(allow))

	program := unix.SockFprog{Len: uint16(len(f)), Filter: &f[0]}
	if _, _, err := unix.Syscall(unix.SYS_PRCTL, unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER, uintptr(unsafe.Pointer(&program))); err != 0 {
		return fmt.Errorf("with its system calls filtered: %w", err)
	}
	return nil
}
