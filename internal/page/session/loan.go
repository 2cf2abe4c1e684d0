package session

import "example.com/kindling/game"

// Loan is a use of the board that is saved nowhere. The player's own game waits, untouched.
type Loan struct {
	Purpose     string // tells the borrower that the board is still theirs
	Game        string
	World       game.World // to play, unless there are Levels
	Title, Note string
	Levels      *game.Campaign // to play instead of the game's own
	Level       int            // where to begin in them, from 1
	Bare        bool           // there is no restart, no help and nothing after a win
}

// The purposes of the session's own loans.
const (
	replayLoan  = "replay"
	consoleLoan = "console"
)

// Lend shows a loan, on a table of its own. GiveBack ends it, and so does going to any game.
func (s *Session) Lend(l Loan) error {
	own, err := s.find(l.Game)
	if err != nil {
		return err
	}
	t := &table{game: own.game, loan: &l}
	t.game.Levels = l.Levels
	if l.Levels != nil {
		s.begin(t, s.levelOrigin(t, l.Level))
	} else {
		o := s.originAt(l.Game, l.World)
		o.title, o.note = l.Title, l.Note
		s.begin(t, o)
	}
	if s.loan == nil {
		s.wait()
		s.lender = s.table
	}
	s.show(t)
	return nil
}

// Lent returns the Purpose of the loan that has the board, or "".
func (s *Session) Lent() string {
	if s.loan == nil {
		return ""
	}
	return s.loan.Purpose
}

// GiveBack returns from a loan, or else from a link, to the player's own game.
func (s *Session) GiveBack() {
	switch {
	case s.loan != nil:
		s.show(s.lender)
	case s.now.origin.visit:
		s.goHome(s.table)
		s.cut()
	}
}

func (t *table) bare() bool { return t.loan != nil && t.loan.Bare }

// Watch shows the start of a position, and plays its moves as the player made them.
func (s *Session) Watch(p Position) error {
	p.Visit = true
	t, o, err := s.startOf(p)
	if err != nil {
		return err
	}
	keys, err := Keys(p.Moves)
	if err != nil {
		return err
	}
	s.show(t)
	if err := s.Lend(Loan{Purpose: replayLoan, Game: p.Game, World: o.first.world, Title: p.Title, Note: p.Note}); err != nil {
		return err
	}
	s.now.origin.link = p.Link
	s.auto, s.script = true, keys
	return nil
}

// Replay makes the moves of a position at once, if they were made on the level that is showing.
func (s *Session) Replay(p Position) {
	if p.isAt(s.now.origin) && s.now == s.now.origin.first {
		s.replay(s.table, p)
		s.cut()
	}
}
