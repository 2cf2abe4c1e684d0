package coding

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/labexam"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/languages"
	"example.com/kindling/internal/page/bridge"
)

// lab is the Fire Plane lab, which the studio shows. Its programs are kept as those of any exercise are.
type lab struct {
	panel    *Panel
	language *lang.Language
	code     string
	step     int // that is showing, from 1

	check   *learn.Check // the last
	checked int          // the step that was showing then
	job     int          // while it is running
	trouble error        // why the page could not run it
}

// LabView is what the studio shows of the lab.
type LabView struct {
	Key       string   `json:"key"` // the same for as long as it is the same program
	Title     string   `json:"title"`
	Language  string   `json:"language"`
	Languages []Choice `json:"languages"`
	Engine    string   `json:"engine"` // that a check will need
	Source    string   `json:"source"`
	File      string   `json:"file"` // the name of a download

	Map    Address   `json:"map"`
	Steps  []LabStep `json:"steps"`
	Step   int       `json:"step"`
	Task   string    `json:"task"` // Markdown, as the hint is
	Hint   string    `json:"hint"`
	Result *Result   `json:"result"`
}

// labEntry lists the lab with the exercises.
func labEntry() entry {
	e := learn.Lab()
	return entry{
		Heading: learn.Heading{ID: e.ID, Title: e.Title, Unit: e.Unit}, key: builtInKey(e.ID), group: learn.BuiltinPack().Title,
		story: "The valley has its water, and you can program. Now build a whole game in ten steps: a plane that puts out fires from the air.",
		read:  func() (*learn.Exercise, error) { return e, nil },
	}
}

func (e entry) isLab() bool { return e.key == builtInKey(learn.LabID) }

func (l *lab) calls() bridge.Table {
	return bridge.Table{
		"lab.open":      l.open,
		"lab.view":      l.view,
		"lab.edit":      l.edit,
		"lab.check":     l.startCheck,
		"lab.openFile":  l.openFile,
		"lab.reset":     func() { l.replace(l.starter(), "before Start again") },
		"lab.versions":  func() []Version { return l.panel.versionsOf(l.codeName(), l.code, lang.Clean) },
		"lab.bringBack": l.bringBack,
	}
}

func (l *lab) offered() []*lang.Language {
	return slices.DeleteFunc(languages.All(), func(language *lang.Language) bool {
		return !learn.Lab().Offers(language.ID) || !l.panel.carries(language)
	})
}

// open shows the language and the step of a fragment, or else those that the learner is at, and returns their address.
func (l *lab) open(fields Address) (Address, error) {
	p := l.panel
	var worked, chosen string
	p.Store.Get("language/"+labEntry().key, &worked)
	p.Store.Get(languageRecord, &chosen)
	offered := l.offered()
	if len(offered) == 0 {
		return nil, fmt.Errorf("this page was made without %s. Open the lab in the whole Kindling page", labexam.LanguageTitles("and"))
	}
	language := offered[0]
	for _, id := range []string{chosen, worked, fields["language"]} { // The last that is offered counts.
		if i := slices.IndexFunc(offered, func(other *lang.Language) bool { return other.ID == id }); i >= 0 {
			language = offered[i]
		}
	}
	l.use(language)
	l.step, _ = strconv.Atoi(fields["step"])
	if done := l.done(); l.step < 1 || l.step > len(done) {
		l.step = cmp.Or(firstUndone(done), len(done))
	}
	p.Store.Put(choiceRecord, labEntry().key)
	p.task, p.arrival = p.freeTask(), entry{} // So Hand in is for the course.
	return l.address(l.step), nil
}

// use opens the program in a language.
func (l *lab) use(language *lang.Language) {
	if language != l.language {
		l.forgetCheck()
		l.language = language
		l.load()
	}
}

func (l *lab) codeName() string { return codeRecord(labEntry().key, l.language.ID) }

func (l *lab) starter() string { return learn.Lab().Starter.In(l.language.ID) }

func (l *lab) load() {
	l.code = l.starter()
	l.panel.Store.Get(l.codeName(), &l.code)
}

// view also takes in what another tab, or a file, has done to the program.
func (l *lab) view() LabView {
	l.load()
	e := labEntry()
	v := LabView{
		Key: l.codeName(), Title: e.Title, Language: l.language.ID, Engine: l.language.Engine,
		Source: l.code, File: e.ID + l.language.Endings[0],
		Map: e.mapAddress(), Steps: l.steps(), Step: l.step, Result: l.result(),
	}
	v.Task, v.Hint = learn.LabText(l.step, l.language)
	for _, language := range l.offered() {
		v.Languages = append(v.Languages, Choice{Key: language.ID, Label: language.Title})
	}
	return v
}

func (l *lab) edit(code string) {
	if l.check != nil {
		for i := range l.check.Verdicts {
			l.check.Verdicts[i].Line = 0 // Its message stays, but the line may have moved.
		}
	}
	l.code = code
	l.panel.Store.Keep(l.codeName(), code)
	l.panel.Store.Put("language/"+labEntry().key, l.language.ID)
}

// replace puts another program in place of the open one, which becomes an earlier version if it holds any work.
func (l *lab) replace(code, cause string) {
	if l.code != code && l.code != l.starter() {
		l.panel.Store.AddVersion(l.codeName(), l.code, cause)
	}
	l.forgetCheck()
	l.edit(code)
	l.panel.Store.Delete(doneRecord(l.language.ID))
}

func (l *lab) bringBack(name string) {
	var code string
	if l.panel.Store.Get(name, &code) {
		l.replace(code, "before bringing one back")
	}
}

// openFile takes a program in the language that its name shows.
func (l *lab) openFile(name, code string) error {
	language := languages.OfFile(name)
	if !slices.Contains(l.offered(), language) {
		return fmt.Errorf("%s: the lab is not set in that language", name)
	}
	if err := l.panel.checkProgram(language, code); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	l.use(language)
	l.replace(lang.Clean(code), "before opening a file")
	return nil
}
