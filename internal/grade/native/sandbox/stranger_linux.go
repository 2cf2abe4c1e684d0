package sandbox

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"syscall"

	"golang.org/x/sys/unix"
)

// Without Landlock, a program that root starts could read and change all that is root's. So
// it runs as a stranger: a user with no name, who owns its scratch folder and nothing else.
const (
	firstStranger = 61184 // systemd keeps this range for users that come and go
	strangers     = 4096
)

var strangersMet atomic.Uint32

// strangerFor returns the user for a scratch folder, and gives it the folder the
// first time. It returns 0 if this process cannot start one as another user.
func strangerFor(dir string) int {
	if os.Geteuid() != 0 {
		return 0
	}
	var status unix.Stat_t
	if unix.Stat(dir, &status) == nil && status.Uid != 0 {
		return int(status.Uid) // A program has had the folder, and what it has linked there must not become its own.
	}
	user := firstStranger + int(strangersMet.Add(1)%strangers)
	if dir == "" {
		return user
	}
	err := filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		return cmp.Or(err, os.Lchown(path, user, user))
	})
	if err != nil {
		return 0 // The container has no users but root.
	}
	return user
}

// LookPath is exec.LookPath for a language that learners' programs need. If they run as
// strangers, it passes over one that only root can reach, such as a Python in root's home.
func LookPath(name string) (string, error) {
	if available().Landlock == 0 && os.Geteuid() == 0 && filepath.Base(name) == name {
		for _, dir := range filepath.SplitList(os.Getenv("PATH")) {
			if path, err := exec.LookPath(filepath.Join(Resolve(dir), name)); err == nil && isPublic(filepath.Dir(path)) {
				return path, nil
			}
		}
	}
	return exec.LookPath(name)
}

// isPublic reports whether every user can enter a folder.
func isPublic(dir string) bool {
	info, err := os.Stat(dir)
	return err == nil && info.Mode()&0o001 != 0 && (dir == "/" || isPublic(filepath.Dir(dir)))
}

func becomeStranger(user int, dir string) error {
	if err := cmp.Or(syscall.Setgroups(nil), syscall.Setgid(user), syscall.Setuid(user)); err != nil {
		return err
	}
	if dir != "" && unix.Access(dir, unix.W_OK) != nil {
		return fmt.Errorf("it cannot reach %s; set TMPDIR to a folder that all users can enter", dir)
	}
	return unix.Prctl(unix.PR_SET_PDEATHSIG, uintptr(unix.SIGKILL), 0, 0, 0) // A change of user clears it.
}
