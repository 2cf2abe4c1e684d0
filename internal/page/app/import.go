package app

import (
	"cmp"
	"fmt"

	"example.com/kindling/game"
	"example.com/kindling/internal/grade/handin"
	"example.com/kindling/internal/page/store"
)

// openWork takes in a hand-in file, or a "Download all my work" file.
func (a *App) openWork(f file) (result opened, err error) {
	take := a.importSaves
	if handin.Is(f.Data) {
		take = a.restoreHandIn
	}
	if err = handin.CheckEncoding(f.Data); err == nil {
		result, err = take(f)
	}
	if err != nil {
		return opened{}, fmt.Errorf("%s: %w", f.label(), err)
	}
	return result, nil
}

// importSaves adds a file of saved work to the work that is here.
func (a *App) importSaves(f file) (opened, error) {
	if err := a.claimFor(store.OwnerOf(f.Data)); err != nil {
		return opened{}, err
	}
	imported, err := a.session.Import(f.Data)
	if err != nil {
		return opened{}, err
	}
	a.code.Imported()
	return opened{Message: importMessage(f.label(), imported, "item")}, nil
}

// restoreHandIn takes the programs of a hand-in file back.
func (a *App) restoreHandIn(f file) (opened, error) {
	work, err := handin.Read(f.Data)
	if err == nil {
		err = a.claimFor(store.Owner(work.Pupil))
	}
	if err != nil {
		return opened{}, err
	}
	restored := a.code.Restore(work)
	message := importMessage(f.label(), restored.Imported, "program")
	if restored.Updated > 0 {
		message += fmt.Sprintf(" The file is newer for %s; what was here is under Earlier versions.", game.Count(restored.Updated, "program"))
	}
	if !restored.Listed {
		message += fmt.Sprintf(" To see the programs, open the page or the file of %.80s.", cmp.Or(work.Pack.Title, "their exercises"))
	}
	return opened{Message: message}, nil
}

func importMessage(name string, imported store.Imported, noun string) string {
	count := game.Count(imported.Added+imported.Beside, noun)
	switch {
	case imported == store.Imported{}:
		return fmt.Sprintf("Everything in %s is here already.", name)
	case imported.Unsaved > 0:
		return fmt.Sprintf("%d of %s from %s could not be saved, because this browser’s storage is full or blocked. "+
			"You can use them until you close or reload this tab, so keep that file.", imported.Unsaved, count, name)
	case imported.Beside > 0:
		return fmt.Sprintf("Imported %s from %s. Where the file differs from your work here (%s), yours stays, and its version is marked “imported” "+
			"under Earlier versions, My packs or Unfinished games.", count, name, game.Count(imported.Beside, noun))
	}
	return fmt.Sprintf("Imported %s from %s.", count, name)
}

func (f file) label() string { return cmp.Or(f.Name, "the pasted text") }
