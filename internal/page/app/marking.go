package app

import (
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/page/bridge"
	"example.com/kindling/internal/page/editor"
	"example.com/kindling/internal/page/marking"
)

// UseDisk lets the App read the files of a class, as it does in a worker.
func (a *App) UseDisk(disk marking.Disk) { a.disk = disk }

// readCourse reads one exercise of the course ahead of its use, and reports whether there was one.
// Reading all in one call would hold up a slow machine.
func readCourse(index int) bool {
	readers := learn.BuiltinReaders()
	if index >= len(readers) {
		return false
	}
	readers[index]()
	return true
}

// addMarking adds the functions that mark a class.
func (a *App) addMarking() {
	desk := marking.NewDesk(&a.jobs, a.copyForSeed)
	a.Add(bridge.Table{
		"marking.readCourse": readCourse,
		"marking.open":       func() { desk.Offer(a.markingSources()) },
		"marking.mayBePack":  marking.MayBePack,
		"marking.useFile": func(f file) error {
			p, err := f.pack()
			if err != nil {
				return err
			}
			return desk.UseFile(p)
		},
		"marking.choose":    desk.Choose,
		"marking.setSeed":   desk.SetSeed,
		"marking.setPoints": desk.SetPoints,
		"marking.add":       desk.Add,
		"marking.remove":    desk.Remove,
		"marking.answer":    desk.Answer,
		"marking.clear":     desk.Clear,

		"marking.survey":  desk.Survey,
		"marking.guess":   func(survey marking.Survey) marking.Guess { return a.disk.Guess(survey) },
		"marking.suggest": desk.Suggest,
		"marking.request": desk.Request,
		"marking.read":    func(request marking.Request) marking.Class { return a.disk.Read(request) },
		"marking.begin":   desk.Begin,
		"marking.enrol":   desk.Enrol,
		"marking.settle":  func() (int, error) { return jobOf(desk.Settle()) },
		"marking.next":    desk.Next,

		"marking.snapshot":    desk.Snapshot,
		"marking.resume":      desk.Resume,
		"marking.resultsName": desk.ResultsName,
		"marking.results":     desk.Results,
		"marking.recall":      desk.Recall,
		"marking.remember":    func(name, value string) { a.tab.Put("marking/"+name, value) },
		"marking.remembered": func(name string) (value string) {
			a.tab.Get("marking/"+name, &value)
			return value
		},

		"marking.view":     desk.View,
		"marking.progress": desk.Progress,
		"marking.line":     desk.Line,
		"marking.causes":   desk.Causes,
		"marking.detail":   desk.Detail,
		"marking.download": desk.Download,
		"marking.watch": func(at marking.Place, world int) (int, error) {
			return desk.Watch(at, world, a.replayer.load)
		},
	})
}

// markingSources lists the packs here that have exercises. The teacher's own come first, since they have the answers.
func (a *App) markingSources() (sources []*marking.Source) {
	for _, record := range a.packRecords(draftFolder) {
		var d editor.Draft
		if a.store.Peek(record, &d) && len(d.Rest.Exercises) > 0 {
			sources = append(sources, marking.NewSource(marking.Draft, record, d.Pack()))
		}
	}
	if len(a.pagePack.Exercises) > 0 {
		sources = append(sources, marking.NewSource(marking.Page, "", a.pagePack))
	}
	return sources
}
