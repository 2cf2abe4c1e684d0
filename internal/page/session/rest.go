package session

import "time"

// Saving a position, or asking about it, copies its whole first world. On a huge
// map that takes longer than a frame, so it waits until the player rests.
const (
	hugeState = 100_000 // bytes of JSON
	restTime  = 600 * time.Millisecond
)

// rest tracks the last moment that was ready to be saved and asked about.
type rest struct {
	seen, settled int
	seenAt        time.Duration
	questions     map[Topic]int
}

// settle brings rest up to date, or returns how long that must wait.
func (s *Session) settle(now time.Duration) (wait time.Duration) {
	r := &s.rest
	if r.seen != s.now.id {
		r.seen, r.seenAt = s.now.id, now
	}
	wait = r.seenAt + restTime - now
	if wait > 0 && len(s.now.origin.json()) > hugeState {
		return wait
	}
	r.settled, r.questions = s.now.id, map[Topic]int{lossTopic: 0, routeTopic: 0}
	for topic := range r.questions {
		if m := s.wanted(topic); m != nil {
			r.questions[topic] = m.id
		}
	}
	return 0
}
