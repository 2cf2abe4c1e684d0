package app

import (
	"fmt"

	"example.com/kindling/game"
)

func (a *App) importSaves(f file) (opened, error) {
	a.save()
	count, err := a.store.Import(f.Data)
	if err != nil {
		return opened{}, fmt.Errorf("%s: %w", f.Name, err)
	}
	a.loadScores()
	for _, g := range a.session.Games() {
		a.restorePosition(g.ID, a.store)
	}
	a.syncDraft()
	return opened{Message: fmt.Sprintf("Imported %s from %s. The work that was here is kept too.", game.Count(count.Added+count.Beside, "record"), f.Name)}, nil
}
