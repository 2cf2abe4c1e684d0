package solver

// The search shares its time with its aids by counting cases, not by the clock,
// so that one thread finds the same route on every machine.
const (
	nodesBeforeForward  = 3
	nodesBeforeHelp     = 40  // most levels are proved before a second thread would have started
	nodesBeforeAnneal   = 200 // and again each time that the work has tripled
	changesPerNode      = 40
	nodesPerSuggestion  = 500
	changesToSuggestion = 40_000 // with changesPerNode, that gives annealing about a tenth of the time
	nodesBeforeTolls    = 500
	tollWorkPerNode     = 600 // which gives failed tries about a fifth of the time
)

// run works on cases, and gives each aid its turns, until the search has ended.
func (s *search) run() {
	g, e, w := s.graph, s.effort, newWorker(s)
	annealDue, suggestionDue := nodesBeforeAnneal, nodesBeforeAnneal
	var rival *forward
	for done := 1; s.step(w); done++ {
		switch {
		case done == nodesBeforeForward && g.suitsForward():
			rival = newForward(g, e)
		case done == nodesBeforeHelp:
			s.startHelpers()
		case done == nodesBeforeTolls:
			w.tollkeeper = newTollkeeper(g, e)
		}
		if rival != nil {
			rival.advance(rival.share())
		}
		if w.tollkeeper != nil {
			w.tollkeeper.allowed += tollWorkPerNode
		}
		if done >= suggestionDue && w.sketch.suggestion != nil {
			anneal(g, w.sketch.suggestion, changesToSuggestion, warm, e)
			w.sketch.suggestion, suggestionDue = nil, done+nodesPerSuggestion
		}
		if done == annealDue {
			anneal(g, g.orderOf(e.route()), changesPerNode*done, hot, e)
			if g.crowded() {
				polish(g.board, 3, e)
			}
			annealDue *= 3
		}
	}
	s.helpers.Wait()
}
