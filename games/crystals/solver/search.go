package solver

import (
	"container/heap"
	"slices"
	"sync"

	"example.com/kindling/games/crystals/solver/internal/simplex"
)

// search is branch and bound: it keeps splitting the case with the least bound,
// until no case could hold a route shorter than the best one.
type search struct {
	*graph
	effort  *effort
	helpers sync.WaitGroup

	mu           sync.Mutex
	changed      sync.Cond
	open         nodeHeap
	held         []int // the bounds of the cases that workers have taken
	added        int
	lessons      []*lesson
	tollCuts     []simplex.Limit
	learnedBytes int64
}

const (
	bytesPerNode = 1000
	rowsPerPlace = 2
)

func newSearch(g *graph, e *effort) *search {
	s := &search{graph: g, effort: e}
	s.changed.L = &s.mu
	s.put(roots(g), -1)
	return s
}

func (s *search) startHelpers() {
	workers := min(int64(s.effort.Jobs), s.effort.Memory/2/workerBytes(len(s.places), len(s.edges)))
	for range workers - 1 {
		s.helpers.Go(func() {
			for w, more := newWorker(s), true; more; {
				more = s.step(w)
			}
		})
	}
}

// step works on the most promising case. It returns false when the search has ended.
func (s *search) step(w *worker) bool {
	n := s.take()
	if n == nil {
		return false
	}
	held := n.bound
	s.put(w.expand(n), held)
	return true
}

// take returns the next case to work on, or nil when the search has ended.
func (s *search) take() *node {
	s.mu.Lock()
	defer s.mu.Unlock()
	for {
		least := endless
		if len(s.open) > 0 {
			least = s.open[0].bound
		}
		proved := least
		for _, bound := range s.held {
			proved = min(proved, bound)
		}
		s.effort.prove(proved)
		if s.effort.over() {
			s.changed.Broadcast()
			return nil
		}
		if least < s.effort.best() {
			s.held = append(s.held, least)
			return heap.Pop(&s.open).(*node)
		}
		s.changed.Wait()
	}
}

// put adds cases, and lets go of one that was taken with the bound held.
func (s *search) put(nodes []*node, held int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, n := range nodes {
		if n.bound >= s.effort.best() {
			continue
		}
		n.age = s.added
		heap.Push(&s.open, n)
		s.added++
	}
	if int64(len(s.open))*bytesPerNode+s.learnedBytes > s.effort.Memory/4 {
		s.effort.giveUp(noMemory)
	}
	if i := slices.Index(s.held, held); i >= 0 {
		s.held = slices.Delete(s.held, i, i+1)
	}
	s.changed.Broadcast()
}

// learn adds lessons to those that all workers share, and returns them all.
func (s *search) learn(lessons ...*lesson) []*lesson {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, l := range lessons {
		s.lessons = append(s.lessons, l)
		for _, o := range l.options {
			s.learnedBytes += 64 + 8*int64(cap(o.Sum))
		}
	}
	return s.lessons
}

// shareTollCuts adds cuts to those that all workers share, and returns them all.
func (s *search) shareTollCuts(cuts ...simplex.Limit) []simplex.Limit {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, cut := range cuts {
		s.tollCuts = append(s.tollCuts, cut)
		s.learnedBytes += 8 * int64(cap(cut.Sum))
	}
	return s.tollCuts
}

// workerBytes estimates the size of a worker's tableau: a few rows for each place, and a column for each edge.
func workerBytes(places, edges int) int64 {
	return (rowsPerPlace + 1) * int64(places) * int64(edges) * 8
}

// fits reports whether half of the memory is enough for one worker.
func fits(places, edges int, e *effort) bool { return workerBytes(places, edges) <= e.Memory/2 }
