package store

import "time"

// A browser may delete its storage: Safari does after a week without a visit. So
// the reminder has to come during the visit in which the work is done.
const (
	firstReminder = 20 * time.Minute
	nextReminder  = 24 * time.Hour
)

// undownloaded exists while there is work that is nowhere else. It holds the time of the next reminder.
const undownloaded = "setting/undownloaded"

func (s *Store) noteWork() {
	if s.read(undownloaded) == "" {
		s.Put(undownloaded, s.Now().Add(firstReminder).Unix())
	}
	if s.OnWork != nil {
		s.OnWork()
	}
}

// Downloaded notes that the work so far is in a file.
func (s *Store) Downloaded() { s.Delete(undownloaded) }

// Remind reports whether to ask for a download now. It then waits a day before it does so again.
func (s *Store) Remind() bool {
	var due int64
	found := s.Get(undownloaded, &due)
	if !found || s.Now().Unix() < due {
		return false
	}
	s.Put(undownloaded, s.Now().Add(nextReminder).Unix())
	return true
}
