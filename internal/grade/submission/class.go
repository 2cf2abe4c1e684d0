package submission

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Kind says what counts as a program.
type Kind struct {
	// Patterns match the names of programs, whatever their case.
	Patterns []string
	// Folders says that a program can use the other files of its learner's folder.
	Folders bool
	// Go makes the Go files of a folder one submission.
	Go bool
	// Single says that the paths are the work of one learner, which makes one
	// submission. Of several programs, the one with this name or called main counts.
	Single string
}

func (k Kind) matches(file File) bool {
	return (namedLike(k.Patterns, file.Name) || namedLike(k.Patterns, file.listed)) && (!k.Go || !isGoExtra(file.Name))
}

func namedLike(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		matched, _ := path.Match(strings.ToLower(pattern), strings.ToLower(name))
		return matched
	})
}

// Class is all the submissions that some paths hold.
type Class struct {
	Submissions []Submission
	// Skipped names the files that are no programs, and that may be nobody's work or a learner's who has no row.
	Skipped []string

	kind   Kind
	reader reader
}

// Find lists the submissions in files, folders and zips. A file that is named
// directly counts whatever it is called, and "-" is standard input. Close the result.
func Find(paths []string, kind Kind) (*Class, error) {
	c := &Class{kind: kind}
	for i, name := range shortNames(paths) {
		if err := c.addPath(paths[i], name, len(paths) == 1); err != nil {
			c.Close()
			return nil, err
		}
	}
	if kind.Single != "" {
		c.keepOne(kind.Single, "main")
	}
	uses := map[string]int{}
	for i := range c.Submissions {
		s := &c.Submissions[i]
		s.Name = strings.ToValidUTF8(s.Name, "\uFFFD")
		for name := s.Name; uses[s.Name] > 0; {
			uses[name]++
			s.Name = fmt.Sprintf("%s (%d)", name, uses[name])
		}
		uses[s.Name]++
	}
	return c, nil
}

// Has reports whether any submission is named like a program of the kind.
func (c *Class) Has(kind Kind) bool {
	return slices.ContainsFunc(c.Submissions, func(s Submission) bool { return s.Problem == nil && kind.matches(s.Files[0]) })
}

// Close lets go of the zips.
func (c *Class) Close() { c.reader.close() }

// shortNames leaves out the folders that all paths start with.
func shortNames(paths []string) []string {
	names := make([]string, len(paths))
	var shared string
	for i, p := range paths {
		absolute, _ := filepath.Abs(p)
		if names[i] = filepath.ToSlash(absolute); i == 0 {
			shared, _ = path.Split(names[i])
		}
		for !strings.HasPrefix(names[i], shared) {
			shared, _ = path.Split(strings.TrimSuffix(shared, "/"))
		}
	}
	for i := range names {
		if names[i] = names[i][len(shared):]; len(names[i]) > len(paths[i]) && filepath.IsLocal(paths[i]) && paths[i] != "." {
			names[i] = filepath.ToSlash(filepath.Clean(paths[i])) // as it was typed is shorter
		}
	}
	return names
}

func (c *Class) addPath(location, name string, alone bool) error {
	if location == "-" {
		return c.addStream("-", os.Stdin)
	}
	info, err := os.Stat(location)
	switch {
	case err != nil:
		return fmt.Errorf("cannot read %s: %w", location, errors.Unwrap(err))
	case info.IsDir():
		c.addTop(c.reader.directory(location, 0), name, alone)
		return nil
	case info.Mode().IsRegular() && !isZip(name):
		open := func() (io.ReadCloser, error) { return os.Open(location) }
		c.add(name, File{Name: path.Base(name), Size: info.Size(), open: open})
		return nil
	}
	file, err := os.Open(location)
	if err != nil {
		return err
	}
	c.reader.open = append(c.reader.open, file)
	if !info.Mode().IsRegular() {
		return c.addStream(name, file)
	}
	top := &folder{}
	if top.problem = c.reader.zip(top, file, info.Size(), 0); top.problem != nil && alone {
		return fmt.Errorf("%s: %w", location, top.problem)
	}
	c.addTop(top, name, alone)
	return nil
}

func (c *Class) addStream(name string, stream io.Reader) error {
	data, err := io.ReadAll(io.LimitReader(stream, MostBytes+1))
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }
	c.add(name, File{Name: "main", Size: int64(len(data)), open: open})
	return err
}

func (c *Class) add(name string, files ...File) {
	c.Submissions = append(c.Submissions, Submission{Name: name, Files: files})
}

// keepOne leaves the only program, or the one with the earliest of the names given, whatever its extension.
func (c *Class) keepOne(names ...string) {
	programs := slices.DeleteFunc(slices.Clone(c.Submissions), func(s Submission) bool { return s.Problem != nil })
	for _, name := range names {
		for _, s := range programs {
			if base := path.Base(s.Name); len(programs) == 1 || name == strings.TrimSuffix(base, path.Ext(base)) {
				c.Submissions = []Submission{s}
				return
			}
		}
	}
	var listed []string
	for _, s := range programs {
		listed = append(listed, s.Name)
	}
	problem := c.missing(c.Skipped)
	if len(listed) > 0 {
		problem = fmt.Errorf("there are several programs (%.200s); hand in one, or name the one to grade %s", strings.Join(listed, ", "), strings.Join(names, " or "))
	} else if len(c.Submissions) > 0 {
		problem = c.Submissions[0].Problem
	}
	c.Submissions = []Submission{{Name: "submission", Problem: problem}}
}
