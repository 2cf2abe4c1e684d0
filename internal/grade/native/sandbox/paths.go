package sandbox

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// system is what programs need in order to start. It has nobody's documents and no secrets.
var system = strings.Fields(`/usr /bin /sbin /lib /lib32 /lib64 /nix/store
	/etc/ld.so.* /etc/localtime /etc/ssl/openssl.cnf /etc/java* /etc/python* /etc/perl /etc/racket /etc/php*
	/dev/zero /dev/random /dev/urandom /proc/cpuinfo /proc/meminfo /proc/stat /sys/devices/system/cpu`)

// installed is what a language keeps beside its bin folder. The folder above
// may be someone's home, so it is not opened up as a whole.
var installed = strings.Fields("bin lib lib64 libexec include conf release pyvenv.cfg shims versions version plugins installs")

// System lists the system's programs and libraries, for Command.Read.
func System() (paths []string) {
	for _, pattern := range system {
		matches, _ := filepath.Glob(pattern) // The patterns are valid.
		paths = append(paths, matches...)
	}
	return paths
}

// Installation lists a program and the parts of the language that it belongs to, for Command.Read.
func Installation(program string) []string {
	paths := []string{program}
	for _, path := range []string{program, Resolve(program)} {
		if dir := filepath.Dir(path); slices.Contains([]string{"bin", "shims"}, filepath.Base(dir)) {
			for _, name := range installed {
				paths = append(paths, filepath.Join(filepath.Dir(dir), name))
			}
		}
	}
	return paths
}

// Except returns paths that cover what those given do, less any secrets that lie in them.
func Except(paths, secrets []string) (rest []string) {
	hidden, above := map[string]bool{}, map[string]bool{}
	for _, secret := range secrets {
		secret = Resolve(secret)
		hidden[secret] = true
		for dir := filepath.Dir(secret); !above[dir]; dir = filepath.Dir(dir) {
			above[dir] = true
		}
	}
	var add func(path string)
	add = func(path string) {
		if hidden[path] {
			return
		} else if !above[path] {
			rest = append(rest, path)
			return
		}
		entries, _ := os.ReadDir(path)
		for _, entry := range entries {
			if entry.Type()&fs.ModeSymlink == 0 { // What a link leads to is judged by its own path.
				add(filepath.Join(path, entry.Name()))
			}
		}
	}
	for _, path := range paths {
		if _, err := os.Stat(path); err == nil {
			add(Resolve(path))
		}
	}
	slices.Sort(rest)
	return slices.Compact(rest)
}

// Resolve makes a path absolute and free of links, as far as it can.
func Resolve(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// Environment returns a clean environment for a program whose home is dir.
func Environment(dir string) []string {
	env := []string{"HOME=" + dir, "TMPDIR=" + dir, "TEMP=" + dir, "TMP=" + dir, "LANG=C.UTF-8", "PATH=" + os.Getenv("PATH")}
	if root := os.Getenv("SYSTEMROOT"); root != "" { // Little starts on Windows without it.
		env = append(env, "SYSTEMROOT="+root)
	}
	return env
}

// Remove deletes a scratch folder, even if a program has made parts of it unreadable.
func Remove(dir string) {
	if os.RemoveAll(dir) == nil {
		return
	}
	_ = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, _ error) error {
		if entry != nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700)
		}
		return nil
	})
	_ = os.RemoveAll(dir)
}
