package marking

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"example.com/kindling/internal/grade/submission"
)

// Disk copies some of the bytes at an offset of the file with an Entry's number, and returns
// how many, or 0 if it cannot. Only a worker has one. A file is never read whole, so a zip may have any size.
type Disk func(number int, into []byte, offset int64) int

func (disk Disk) inputs(inputs []Input) []submission.Input {
	found := make([]submission.Input, len(inputs))
	for i, in := range inputs {
		found[i] = submission.Input{Name: in.Name, FS: disk.tree(in.Entries), Path: in.Root, Depth: in.Depth}
	}
	return found
}

// node is a file or a folder. It is its own fs.FileInfo, and the top one is an fs.ReadDirFS.
type node struct {
	Entry
	disk     Disk
	children map[string]*node // nil for a file
}

func (disk Disk) tree(entries []Entry) *node {
	top := &node{children: map[string]*node{}}
	for _, entry := range entries {
		folder, name := path.Split(entry.Path)
		parent := top
		for step := range strings.FieldsFuncSeq(folder, func(r rune) bool { return r == '/' }) {
			if parent.children[step] == nil || !parent.children[step].IsDir() {
				parent.children[step] = &node{Entry: Entry{Path: step}, children: map[string]*node{}}
			}
			parent = parent.children[step]
		}
		if name != "" {
			parent.children[name] = &node{Entry: entry, disk: disk}
		}
	}
	return top
}

func (n *node) find(name string) (*node, error) {
	for step := range strings.SplitSeq(name, "/") {
		n = n.children[step]
		if n == nil {
			return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
		}
	}
	return n, nil
}

func (n *node) Open(name string) (fs.File, error) {
	found, err := n.find(name)
	if err != nil {
		return nil, err
	}
	return openFile{io.NewSectionReader(found, 0, found.Size()), found}, nil
}

func (n *node) ReadDir(name string) (items []fs.DirEntry, err error) {
	found, err := n.find(name)
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(found.children)) {
		items = append(items, fs.FileInfoToDirEntry(found.children[name]))
	}
	return items, nil
}

func (n *node) ReadAt(into []byte, offset int64) (total int, err error) {
	for total < len(into) {
		count := n.disk(n.Number, into[total:], offset+int64(total))
		if count == 0 {
			return total, errors.New("the page can no longer read it, so it must be added again")
		}
		total += count
	}
	return total, nil
}

func (n *node) Name() string       { return path.Base(n.Path) }
func (n *node) Size() int64        { return n.Entry.Size }
func (n *node) ModTime() time.Time { return time.UnixMilli(n.Modified) }
func (n *node) IsDir() bool        { return n.children != nil }
func (n *node) Sys() any           { return nil }

func (n *node) Mode() fs.FileMode {
	if n.IsDir() {
		return fs.ModeDir
	}
	return 0
}

type openFile struct {
	*io.SectionReader
	info fs.FileInfo
}

func (f openFile) Stat() (fs.FileInfo, error) { return f.info, nil }
func (f openFile) Close() error               { return nil }
