package submission

import (
	"regexp"
	"slices"
)

// site is how a course site names what it puts in a class's zip.
type site struct {
	// entry matches a name, and captures the learner and what the learner called the file.
	entry *regexp.Regexp
	// numbers says that it makes rules-1.go of a rules.go that is handed in again.
	numbers bool
}

var sites = []site{
	// Moodle: Ada Lovelace_31_assignsubmission_file_rules.go, or a folder without the file's name.
	{entry: regexp.MustCompile(`^(.+_\d+)_assignsubmission_[a-z]+(?:_(.*))?$`)},
	// Blackboard: Lab 1_ada_attempt_2027-01-04-10-22-31_rules.go, and a receipt that ends in .txt after the time.
	{entry: regexp.MustCompile(`^(.+_\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$`)},
	// Canvas: lovelaceada_LATE_31_40961_rules.go, where the second number is the file's own.
	{entry: regexp.MustCompile(`^(\D+_\d+)_\d{4,}_(.+)$`), numbers: true},
}

var repeatNumber = regexp.MustCompile(`-\d+(\.\w+)$`)

// bySite reads a name that a course site made. For any other, learner is "".
func bySite(name string) (learner, original string, numbers bool) {
	for _, s := range sites {
		if match := s.entry.FindStringSubmatch(name); match != nil {
			return match[1], match[2], s.numbers
		}
	}
	return "", "", false
}

// gather moves what a course site has spread over f into a folder for each
// learner, and gives the files their own names back, as programs import by name.
func (f *folder) gather() {
	var learners []*folder
	byName := map[string]*folder{}
	folderOf := func(name string) *folder {
		if byName[name] == nil {
			byName[name] = &folder{name: name, gathered: true}
			learners = append(learners, byName[name])
		}
		return byName[name]
	}
	f.files = slices.DeleteFunc(f.files, func(file File) bool {
		learner, original, numbers := bySite(file.Name)
		if learner == "" {
			return false
		}
		own := folderOf(learner)
		if file.Name = original; numbers {
			file.Name = repeatNumber.ReplaceAllString(original, "$1")
		}
		if slices.ContainsFunc(own.files, func(other File) bool { return other.Name == file.Name }) {
			file.Name = file.listed
		}
		if original != "" && !isClutter(file.Name) {
			own.files = append(own.files, file)
		}
		return true
	})
	f.folders = slices.DeleteFunc(f.folders, func(inner *folder) bool {
		learner, _, _ := bySite(inner.name)
		if learner != "" {
			own := folderOf(learner)
			own.folders = append(own.folders, inner)
		} else {
			inner.gather()
		}
		return learner != ""
	})
	f.folders = append(f.folders, learners...)
}
