package app

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/kindling/internal/grade/handin"
	"example.com/kindling/internal/page/bridge"
	"example.com/kindling/internal/page/store"
)

// longestName is in characters.
const longestName = 80

// addPupils adds the functions that say whose work this is, and hand it in. After
// "pupil.add" and "pupil.choose" the page loads again, so nothing of one pupil stays for the next.
func (a *App) addPupils() {
	a.Add(bridge.Table{
		"pupil.name":    func() string { return a.store.Owner().Name },
		"pupil.others":  func() []store.Profile { return a.store.Others() },
		"pupil.setName": a.setName,
		"pupil.add":     a.addPupil,
		"pupil.choose":  func(profile string) error { return a.leaveFor(profile, nil) },
		"pupil.handIn":  a.handIn,
	})
}

func newPupilID() string {
	return strconv.FormatUint(rand.Uint64(), 36)
}

// checkName returns a name without stray spaces, unless another pupil of this browser has it.
func (a *App) checkName(typed string) (string, error) {
	name := strings.Join(strings.Fields(typed), " ")
	switch {
	case name == "":
		return "", errors.New("type your name as your teacher knows it")
	case utf8.RuneCountInString(name) > longestName:
		return "", fmt.Errorf("a name has at most %d letters", longestName)
	case a.isOtherPupil(name):
		return "", errNameTaken(name)
	}
	return name, nil
}

func errNameTaken(name string) error {
	return fmt.Errorf("%s has work here already. If that is you, choose that name; if not, add a middle name or an initial", name)
}

func (a *App) isOtherPupil(name string) bool {
	return slices.ContainsFunc(a.store.Others(), func(p store.Profile) bool { return strings.EqualFold(p.Name, name) })
}

// setName names the work that is here, or corrects that name.
func (a *App) setName(typed string) error {
	name, err := a.checkName(typed)
	if err == nil {
		a.store.SetOwner(store.Owner{ID: cmp.Or(a.store.Owner().ID, newPupilID()), Name: name})
	}
	return err
}

func (a *App) addPupil(typed string) error {
	name, err := a.checkName(typed)
	if err != nil {
		return err
	}
	if strings.EqualFold(name, a.store.Owner().Name) {
		return errNameTaken(name)
	}
	owner := store.Owner{ID: newPupilID(), Name: name}
	return a.leaveFor(owner.ID, &owner)
}

func (a *App) leaveFor(profile string, newOwner *store.Owner) error {
	a.save()
	return a.store.SetCurrent(profile, newOwner)
}

func (a *App) handIn() (download, error) {
	owner := a.store.Owner()
	if owner.Name == "" {
		return download{}, errors.New("give your name first")
	}
	f, err := a.code.HandIn(handin.Pupil(owner))
	if err != nil {
		return download{}, err
	}
	if len(a.store.Names(draftFolder)) == 0 && a.projects.IsEmpty() { // Neither is in the file.
		a.store.Downloaded()
	}
	return download{Name: f.Name(), Text: string(f.Encode())}, nil
}

// claimFor refuses one pupil's file while another is using the page. Otherwise the work
// here takes the file's ID, so that a teacher sees one pupil whichever machine they used.
func (a *App) claimFor(theirs store.Owner) error {
	mine := a.store.Owner()
	switch {
	case theirs.Name == "" || theirs.ID == mine.ID && mine.Name != "":
		return nil
	case strings.EqualFold(theirs.Name, mine.Name), mine.Name == "" && !a.isOtherPupil(theirs.Name):
		a.store.SetOwner(theirs)
		return nil
	}
	return fmt.Errorf("this is the work of %.80s, and the page is open for %s. Press “Not me”, choose or type that name, and open the file again",
		theirs.Name, cmp.Or(mine.Name, "someone else"))
}
