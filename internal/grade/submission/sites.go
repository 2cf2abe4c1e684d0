package submission

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"time"
)

// Site is a course site, whose zip says whose each file is.
type Site string

// The sites. Google Classroom leaves files the names that learners gave them, and so needs no rule.
const (
	Canvas      Site = "Canvas"
	Moodle      Site = "Moodle"
	Blackboard  Site = "Blackboard"
	Brightspace Site = "Brightspace"
)

// siteName is a name that a course site made for a file or a folder.
type siteName struct {
	owner
	attempt  string    // the part that all the entries of one attempt share
	original string    // what the learner called the file; "" for the site's own receipt or folder
	time     time.Time // of the attempt, if the name tells it
}

// readSiteName returns nil for a name that no site made.
func readSiteName(name string) *siteName {
	for _, read := range []func(string) *siteName{readMoodle, readBrightspace, readBlackboard, readCanvas} {
		if found := read(name); found != nil {
			return found
		}
	}
	return nil
}

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// isYear reports whether a number is likelier a year than a file's own, as in hw_2_2027_ada.js.
func isYear(number string) bool { return len(number) == len("2027") && strings.HasPrefix(number, "20") }

func cutLast(text, separator string) (before, after string) {
	i := strings.LastIndex(text, separator)
	if i < 0 {
		return "", text
	}
	return text[:i], text[i+len(separator):]
}

func siteOwner(site Site, id, name string) owner {
	return owner{key: string(site) + "/" + id, Learner: Learner{Name: name, Site: site, ID: id}}
}

// readMoodle reads Ada Lovelace_31_assignsubmission_file_rules.go, or a folder without the file's name.
func readMoodle(name string) *siteName {
	attempt, rest, found := strings.Cut(name, "_assignsubmission_")
	learner, id := cutLast(attempt, "_")
	if !found || !isNumber(id) {
		return nil
	}
	_, original, _ := strings.Cut(rest, "_")
	learner = cmp.Or(strings.TrimSuffix(strings.TrimLeft(learner, ". "), " ."), attempt)
	return &siteName{owner: siteOwner(Moodle, id, learner), attempt: attempt, original: original}
}

// readBrightspace reads 397063-2557369 - Ada Lovelace - Sep 24, 2024 926 PM - rules.go, or a folder without the file's name.
func readBrightspace(name string) *siteName {
	fields := strings.SplitN(name, " - ", 4)
	id, assignment, _ := strings.Cut(fields[0], "-")
	if len(fields) < 3 || !isNumber(id) || !isNumber(assignment) || len(id) < 3 {
		return nil
	}
	found := &siteName{owner: siteOwner(Brightspace, id, fields[1]), attempt: strings.Join(fields[:3], " - ")}
	found.original = strings.Join(fields[3:], "")
	if date, minutes := fields[2], len(fields[2])-len("04 PM"); minutes > 0 {
		found.time, _ = time.Parse("Jan 2, 2006 3:04 PM", date[:minutes]+":"+date[minutes:]) // In another language it stays unknown.
	}
	return found
}

// readBlackboard reads Lab 1_ada_attempt_2027-01-04-10-22-31_rules.go, or a receipt that ends in .txt after the time.
func readBlackboard(name string) *siteName {
	fields := strings.Split(name, "_")
	for i := 3; i < len(fields); i++ {
		stamp, receipt := strings.CutSuffix(fields[i], ".txt")
		when, err := time.Parse("2006-01-02-15-04-05", stamp)
		if err != nil || receipt != (i == len(fields)-1) {
			continue
		}
		found := &siteName{owner: siteOwner(Blackboard, fields[i-2], fields[i-2]), original: strings.Join(fields[i+1:], "_"), time: when}
		found.key += "/" + strings.Join(fields[:i-2], "_") // A user name may have an underscore.
		found.attempt = strings.Join(fields[:i], "_") + "_" + stamp
		return found
	}
	return nil
}

// readCanvas reads lovelaceada_LATE_31_40961_rules.go, where the second number is the file's own.
// Anonymous marking gives anon_a1B2c_40961_rules.go, and typed text lovelaceada_31_text.html.
func readCanvas(name string) *siteName {
	fields := strings.Split(name, "_")
	for i := 1; i+1 < len(fields); i++ {
		anonymous, rest := fields[i-1] == "anon" && i <= 2, strings.Join(fields[i+1:], "_")
		if !anonymous && !isNumber(fields[i]) {
			continue
		}
		learner := strings.TrimSuffix(strings.Join(fields[:i], "_"), "_LATE")
		found := &siteName{owner: siteOwner(Canvas, fields[i], learner), attempt: strings.Join(fields[:i+1], "_")}
		if anonymous {
			found.Name, found.ID = "anon_"+fields[i], ""
		}
		switch number, original, _ := strings.Cut(rest, "_"); {
		case rest == "text.html" || rest == "link.html":
			found.attempt, found.original = name, rest
			return found
		case isNumber(number) && len(number) >= 4 && !isYear(number) && original != "":
			found.original = original
			return found
		}
	}
	return nil
}

// ownName returns what the learner called a file. Canvas makes rules-1.go of a rules.go that is handed in again.
func (k Kind) ownName(found *siteName) string {
	ending := path.Ext(found.original)
	first, number := cutLast(strings.TrimSuffix(found.original, ending), "-")
	if found.Site != Canvas || first == "" || !isNumber(number) || k.isExercise(stem(found.original)) {
		return found.original
	}
	return first + ending
}

// gather moves what a course site has spread over f into a folder for each
// attempt, and gives the files their own names back, as programs import by name.
func (s *sorter) gather(f *folder) {
	var attempts []*folder
	byName := map[string]*folder{}
	attemptOf := func(found *siteName) *folder {
		if byName[found.attempt] == nil {
			byName[found.attempt] = &folder{name: found.attempt, path: path.Join(f.path, found.attempt), owner: &found.owner}
			attempts = append(attempts, byName[found.attempt])
		}
		return byName[found.attempt]
	}
	f.files = slices.DeleteFunc(f.files, func(e *entry) bool {
		found := readSiteName(e.Name)
		if found != nil {
			s.restore(e, found, attemptOf(found))
		}
		return found != nil
	})
	f.folders = slices.DeleteFunc(f.folders, func(inner *folder) bool {
		found := readSiteName(inner.name)
		if found == nil {
			s.gather(inner)
			return false
		}
		attempt := attemptOf(found)
		attempt.folders = append(attempt.folders, inner)
		inner.walk("", func(below *folder, _ string) {
			for _, e := range below.files {
				e.time = cmp.Or(found.time, e.time)
			}
		})
		return true
	})
	f.folders = append(f.folders, attempts...)
}

// restore puts a file in its attempt, under its own name unless another has that.
func (s *sorter) restore(e *entry, found *siteName, attempt *folder) {
	name := s.kind.ownName(found)
	if name == "" || isClutter(name) {
		s.ignore(e.Path, Clutter)
		return
	}
	if !slices.ContainsFunc(attempt.files, func(other *entry) bool { return other.Name == name }) {
		e.Name = name
	}
	e.time = cmp.Or(found.time, e.time)
	attempt.files = append(attempt.files, e)
}
