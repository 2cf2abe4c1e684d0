package submission

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Kind says what counts as a program.
type Kind struct {
	// Patterns match the names of programs, whatever their case.
	Patterns []string
	// Folders makes a learner's folder one submission, if the program in it is called main.
	Folders bool
	// Go makes the Go files of a folder one submission.
	Go bool
	// Single says that the paths are the work of one learner, which makes one
	// submission. Of several programs, the one with this name or called main counts.
	Single string
}

func (k Kind) matches(name string) bool {
	return slices.ContainsFunc(k.Patterns, func(pattern string) bool {
		matched, _ := path.Match(strings.ToLower(pattern), strings.ToLower(name))
		return matched
	})
}

// Class is all the submissions that some paths hold.
type Class struct {
	Submissions []Submission
	// Skipped names the files that are no programs, and that no row accounts for.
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
	return slices.ContainsFunc(c.Submissions, func(s Submission) bool { return s.Problem == nil && kind.matches(s.Files[0].Name) })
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
		c.add(name, File{path.Base(name), info.Size(), open})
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
	c.add(name, File{"main", int64(len(data)), func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }})
	return err
}

func (c *Class) add(name string, files ...File) {
	c.Submissions = append(c.Submissions, Submission{Name: name, Files: files})
}

// addTop adds a folder or zip that the teacher named. If it is the only one, its name is left out of those in it.
func (c *Class) addTop(top *folder, name string, alone bool) {
	first, prefix := len(c.Submissions), name
	if alone {
		prefix = ""
	}
	// Zipping a folder puts one more round the class.
	for len(top.files) == 0 && len(top.folders) == 1 && top.problem == nil {
		top = top.folders[0]
		prefix = path.Join(prefix, top.name)
	}
	c.addFolder(top, prefix, true)
	found := c.Submissions[first:]
	if len(found) == 0 && !alone {
		c.Submissions = append(c.Submissions, Submission{Name: name, Problem: c.missing(top.names())})
	} else if len(found) > 0 && found[0].Name == "" {
		found[0].Name = name
	}
	slices.SortStableFunc(found, func(a, b Submission) int { return strings.Compare(a.Name, b.Name) })
}

// missing is the problem of a learner who handed in other files than a program, or none.
func (c *Class) missing(instead []string) error {
	var only string
	if len(instead) > 0 {
		only = fmt.Sprintf(", only %.200s", strings.Join(instead, ", "))
	}
	return fmt.Errorf("no program was found%s: there is no file named like %s", only, strings.Join(c.kind.Patterns, " or "))
}

// addFolder adds the submissions in and below f. In the class's own folder,
// each folder is some learner's, and so gets a row even if it is empty.
func (c *Class) addFolder(f *folder, name string, isClass bool) {
	if f.problem != nil {
		c.Submissions = append(c.Submissions, Submission{Name: name, Problem: f.problem})
		return
	}
	var programs, others []File
	for _, file := range f.files {
		if c.kind.matches(file.Name) && (!c.kind.Go || !isGoExtra(file.Name)) {
			programs = append(programs, file)
		} else {
			others = append(others, file)
		}
	}
	isMain := func(file File) bool { return strings.TrimSuffix(file.Name, path.Ext(file.Name)) == "main" }
	if main := slices.IndexFunc(programs, isMain); c.kind.Folders && main >= 0 && (!isClass || c.kind.Single != "") {
		c.add(path.Join(name, programs[main].Name), withFirst(f.all(""), programs[main].Name)...)
		return
	}
	isModule := slices.ContainsFunc(others, func(file File) bool { return file.Name == "go.mod" })
	amongLearners := isClass && len(f.folders) > 0 && len(programs) == 1
	if c.kind.Go && len(programs) > 0 && (isModule || !amongLearners && isOnePackage(programs)) {
		if c.add(name, slices.Concat(programs, others)...); isModule {
			return
		}
		programs, others = nil, nil
	}
	for _, file := range programs {
		c.add(path.Join(name, file.Name), file)
	}
	for _, file := range others {
		if isClass {
			c.Skipped = append(c.Skipped, path.Join(name, file.Name))
		}
	}
	for _, inner := range f.folders {
		before, name := len(c.Submissions), path.Join(name, inner.name)
		if c.addFolder(inner, name, false); isClass && len(c.Submissions) == before {
			c.Submissions = append(c.Submissions, Submission{Name: name, Problem: c.missing(inner.names())})
		}
	}
}

func withFirst(files []File, name string) []File {
	i := slices.IndexFunc(files, func(file File) bool { return file.Name == name })
	files[0], files[i] = files[i], files[0]
	return files
}

// isGoExtra reports whether "go build" would leave a file out.
func isGoExtra(name string) bool {
	return strings.HasSuffix(name, "_test.go") || strings.HasPrefix(name, "_")
}

var onceInPackage = regexp.MustCompile(`(?m)^func (main|UpdateWorld)\(`)

// isOnePackage tells the files of one learner from a file for each of many.
func isOnePackage(files []File) bool {
	seen := map[string]bool{}
	for _, file := range files {
		text, _ := file.Text(1 << 20) // Its row will say if it cannot be read.
		var here []string
		for _, match := range onceInPackage.FindAllSubmatch(text, -1) {
			if seen[string(match[1])] {
				return false
			}
			here = append(here, string(match[1]))
		}
		for _, name := range here {
			seen[name] = true
		}
	}
	return true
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
