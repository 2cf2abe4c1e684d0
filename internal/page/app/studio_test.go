package app_test

import (
	"os"
	"strings"
	"testing"

	"example.com/kindling/internal/page/projects"
	"example.com/kindling/internal/page/store"
)

func (tab *browserTab) project() (view projects.View) {
	tab.get(&view, "studio.view")
	return view
}

// sources opens each project in turn, deleted or not, and returns the programs by their labels.
func (tab *browserTab) sources() map[string]string {
	sources := map[string]string{}
	for _, entry := range tab.project().Entries {
		tab.call("studio.choose", entry.Key)
		sources[entry.Label] = tab.project().Game.Source
	}
	return sources
}

func TestEachTabComesBackToItsOwnProject(t *testing.T) {
	shared := store.Memory{}
	first, second := openTab(t, shared), openTab(t, shared)
	first.project()
	first.call("studio.edit", "one")
	second.call("studio.create", "snake", "python")
	second.call("studio.rename", " A  picture ")
	first.reload()
	second.reload()
	first.want([]any{"studio.view"}, `"source":"one"`)
	second.want([]any{"studio.view"}, `"name":"A picture 2"`, `"name":"apple.png"`)
}

func TestTwoTabsOnOneProjectLoseNeitherProgram(t *testing.T) {
	shared := store.Memory{}
	first, second := openTab(t, shared), openTab(t, shared)
	first.call("studio.create", "picture", "python")
	second.project()
	first.call("studio.edit", "one")
	second.call("studio.edit", "two")
	sources := first.sources()
	if sources["A picture"] != "two" || len(sources) != 2 {
		t.Fatalf("the projects are %q", sources)
	}
	for label, source := range sources {
		if strings.Contains(label, "from another tab") != (source == "one") {
			t.Errorf("%s holds %q", label, source)
		}
	}
}

func TestADeletedProjectWaitsWithItsFilesUntilDestroyed(t *testing.T) {
	shared := store.Memory{}
	tab := openTab(t, shared)
	tab.call("studio.create", "snake", "javascript")
	key := tab.project().Key
	tab.call("studio.delete")
	tab.reload()
	if tab.project().Key == key {
		t.Fatal("the deleted project is open")
	}
	tab.call("studio.choose", key)
	tab.want([]any{"studio.view"}, `"name":"apple.png","data":"iVBOR`)
	tab.call("studio.delete")
	tab.call("studio.destroy", key)
	if saves := tab.call("exportSaves"); strings.Contains(saves, "project.file/") || strings.Contains(saves, "Snake") {
		t.Errorf("something is left: %.300s", saves)
	}
}

func TestProjectsTravelWithAllMyWork(t *testing.T) {
	home, school := openTab(t, store.Memory{}), openTab(t, store.Memory{})
	home.call("studio.create", "breakout", "python")
	var saves string
	home.get(&saves, "exportSaves")
	school.call("openFile", fields{"name": "work.json", "data": []byte(saves)})
	school.want([]any{"studio.view"}, `"name":"Breakout"`, `"name":"ball.png","data":"iVBOR`)
}

func TestStoredProjectsAndGameLinksOpen(t *testing.T) {
	saves, err := os.ReadFile("../../../testdata/stored/studio.json")
	link, linkErr := os.ReadFile("../../../testdata/stored/studio-link.txt")
	if err != nil || linkErr != nil {
		t.Fatal(err, linkErr)
	}
	game := []string{`"id":"3k9x","name":"Café","language":"python","source":"show(`, `"name":"dot.png","data":"iVBOR`}
	tab := openTab(t, store.Memory{})
	tab.want([]any{"studio.readShared", strings.TrimSpace(strings.TrimPrefix(string(link), "play=")), ""}, game...)
	tab.call("openFile", fields{"name": "work.json", "data": saves})
	tab.want([]any{"studio.view"}, append(game, `"label":"Gone","deleted":true`)...)
	tab.want([]any{"studio.kept", "3k9x"}, `"12"`)
}

func TestAnAddressCanAskForALanguage(t *testing.T) {
	tab := openTab(t, store.Memory{})
	tab.call("studio.prefer", "python")
	tab.want([]any{"studio.view"}, `"language":"python"`)
	if _, err := tab.app.Call("studio.prefer", []byte(`["blocks"]`)); err == nil {
		t.Error("the studio took blocks")
	}
}

func TestASharedGameWithAnotherPictureIsNotTakenForMyOwn(t *testing.T) {
	tab := openTab(t, store.Memory{})
	tab.call("studio.create", "snake", "python")
	own := tab.project()
	tab.call("studio.adopt", own.Game)
	if tab.project().Key != own.Key {
		t.Error("the very same game was copied")
	}
	own.Game.Files[0].Data = "cGVhcg=="
	tab.call("studio.adopt", own.Game)
	tab.want([]any{"studio.view"}, `"name":"Snake 2"`, `"name":"apple.png","data":"cGVhcg=="`)
}

func TestTheFirstProjectIsInTheLanguageOfTheLessonsIfTheStudioHasIt(t *testing.T) {
	for chosen, want := range map[string]string{"python": "python", "blocks": "javascript"} {
		tab := openTab(t, store.Memory{})
		tab.call("setSetting", "language", chosen)
		if got := tab.project().Game.Language; got != want {
			t.Errorf("after lessons in %s, the studio opened in %s", chosen, got)
		}
	}
}
