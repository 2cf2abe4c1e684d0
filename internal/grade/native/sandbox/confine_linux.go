package sandbox

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/landlock-lsm/go-landlock/landlock"
	landlockcall "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

// A process can confine only itself. So a Command starts as a copy of this
// program under the name doorway, which gives up its rights and then becomes the command.
const (
	doorway = "kindling-sandbox"
	self    = "/proc/self/exe"
)

const mostFileSize = 64 << 20

// landlocks has the configuration for each version of Landlock, from 1.
var landlocks = []landlock.Config{
	landlock.V1, landlock.V2, landlock.V3, landlock.V4, landlock.V5, landlock.V6,
	landlock.V7, landlock.V8, landlock.V9, landlock.V10, landlock.V11,
}

// means is what the kernel offers.
type means struct {
	Landlock int // its version; 0 for none
	Seccomp  bool
}

// order is what the doorway is told.
type order struct {
	means
	Args, Read []string
	Write      string
	User       int // to become; 0 for none
}

var available = sync.OnceValue(func() means {
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) // for reapAll
	version, err := landlockcall.LandlockGetABIVersion()
	if err != nil {
		version = 0
	}
	// A kernel that has filters gets as far as the missing one.
	err = unix.Prctl(unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER, 0, 0, 0)
	return means{min(version, len(landlocks)), architecture != 0 && errors.Is(err, unix.EFAULT)}
})

// Check returns nil if programs are confined here, or else says why not. Start uses what there is in either case.
func Check() error {
	switch has := available(); {
	case has.Landlock == 0:
		return errors.New("this kernel has no Landlock, or it is turned off")
	case !has.Seccomp:
		return errors.New("system calls cannot be filtered on this kernel and processor")
	}
	return nil
}

func prepare(c Command) *exec.Cmd {
	o := order{means: available(), Args: c.Args, Read: c.Read, Write: c.Dir}
	if o.Landlock == 0 && !c.Trusted {
		o.User = strangerFor(c.Dir)
	}
	text, _ := json.Marshal(o) // It holds only strings and whole numbers.
	attributes := ownGroup()
	attributes.Pdeathsig = unix.SIGKILL
	return &exec.Cmd{Path: self, Args: []string{doorway, string(text)}, SysProcAttr: attributes}
}

// The doorway's file 3 is closed when it becomes the command. If it cannot, it
// says why there, where no learner's program could say the same.
const (
	complaints = 3
	execFailed = "exec: "
)

// launch returns once the doorway has become the command. If that is no program, the error is an *fs.PathError.
func launch(command *exec.Cmd, c Command) error {
	ours, theirs, err := os.Pipe()
	if err != nil {
		return err
	}
	defer closeAll(ours)
	command.ExtraFiles = []*os.File{theirs}
	err = command.Start()
	closeAll(theirs)
	if err != nil {
		return errors.New(err.Error()) // It is about this program, and no *fs.PathError of the command's.
	}
	complaint, _ := io.ReadAll(ours)
	if len(complaint) == 0 {
		return nil
	}
	_ = command.Wait()
	if cause, found := strings.CutPrefix(string(complaint), execFailed); found {
		return &fs.PathError{Op: "exec", Path: c.Args[0], Err: errors.New(cause)}
	}
	return errors.New(string(complaint))
}

func init() {
	if len(os.Args) != 2 || os.Args[0] != doorway {
		return
	}
	runtime.LockOSThread() // Rights belong to a thread, and the one that calls exec hands on its own.
	unix.CloseOnExec(complaints)
	var o order
	err := json.Unmarshal([]byte(os.Args[1]), &o)
	if err == nil {
		err = o.confine()
	}
	if err == nil {
		err = fmt.Errorf("%s%w", execFailed, become(o.Args))
	}
	if o.User != 0 && errors.Is(err, unix.EACCES) {
		err = fmt.Errorf("%w; programs run as a separate user here, so it must be where all users can reach it", err)
	}
	_, _ = unix.Write(complaints, []byte(err.Error()))
	os.Exit(126)
}

// become returns only if it fails. A program that has just been written is
// busy for as long as another child, about to start, still holds the file open.
func become(args []string) error {
	for tries := 0; ; tries++ {
		if err := unix.Exec(args[0], args, os.Environ()); !errors.Is(err, unix.ETXTBSY) || tries == 500 {
			return err
		}
		time.Sleep(10 * time.Millisecond)
	}
}

func (o order) confine() error {
	_ = unix.CloseRange(3, ^uint(0), unix.CLOSE_RANGE_CLOEXEC) // Files that the user's shell left open.
	_ = unix.Setrlimit(unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: mostFileSize, Max: mostFileSize})
	_ = unix.Setrlimit(unix.RLIMIT_CORE, &unix.Rlimit{})
	if o.User != 0 {
		if err := becomeStranger(o.User, o.Write); err != nil {
			return fmt.Errorf("as a separate user: %w", err)
		}
	}
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return fmt.Errorf("without new privileges: %w", err)
	}
	if o.Landlock > 0 {
		if err := o.restrictFiles(); err != nil {
			return fmt.Errorf("under Landlock: %w", err)
		}
	}
	var noCapabilities [2]unix.CapUserData
	if err := unix.Capset(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &noCapabilities[0]); err != nil {
		return fmt.Errorf("without root's powers: %w", err)
	}
	if o.Seccomp {
		return restrictCalls()
	}
	return nil
}

func (o order) restrictFiles() error {
	rules := []landlock.Rule{landlock.RWFiles(os.DevNull)}
	if o.Write != "" {
		rules = append(rules, landlock.RWDirs(o.Write))
	}
	for _, path := range append(o.Read, "/proc/self") {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			rules = append(rules, landlock.RODirs(path))
		} else if err == nil {
			rules = append(rules, landlock.ROFiles(path))
		}
	}
	ruleset, flags, err := landlocks[o.Landlock-1].NewRulesetFD(rules...)
	if err != nil {
		return err
	}
	return landlockcall.LandlockRestrictSelf(ruleset, flags)
}
