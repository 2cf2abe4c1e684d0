package app

import (
	"fmt"

	"example.com/kindling/game"
	"example.com/kindling/internal/page/store"
)

// importSaves adds a file of saved work to the work that is here.
func (a *App) importSaves(f file) (opened, error) {
	imported, err := a.session.Import(f.Data)
	if err != nil {
		return opened{}, fmt.Errorf("%s: %w", f.Name, err)
	}
	a.code.Imported()
	return opened{Message: importMessage(f.Name, imported)}, nil
}

func importMessage(name string, imported store.Imported) string {
	count := game.Count(imported.Added+imported.Beside, "item")
	switch {
	case imported == store.Imported{}:
		return fmt.Sprintf("Everything in %s is here already.", name)
	case imported.Unsaved > 0:
		return fmt.Sprintf("%d of %s from %s could not be saved, because this browser’s storage is full or blocked. "+
			"You can use them until you close or reload this tab, so keep that file.", imported.Unsaved, count, name)
	case imported.Beside > 0:
		return fmt.Sprintf("Imported %s from %s. Your own work is unchanged. Where the file differs (%s), its version is marked “imported” "+
			"under Earlier versions, My packs or Unfinished games.", count, name, game.Count(imported.Beside, "item"))
	}
	return fmt.Sprintf("Imported %s from %s.", count, name)
}
