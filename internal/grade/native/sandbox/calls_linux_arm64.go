package sandbox

import "golang.org/x/sys/unix"

const architecture = unix.AUDIT_ARCH_AARCH64

// refusedHere is empty: this processor never had the older forms of refused calls.
var refusedHere []uint32

// openCalls says which argument holds the flags.
var openCalls = map[uint32]uint32{unix.SYS_OPENAT: 2}
