package play

import (
	"time"

	"example.com/kindling/internal/draw/inspect"
	"example.com/kindling/internal/driver"
	"example.com/kindling/world"
)

// message is a line from a tab.
type message struct {
	from *driver.Tab
	text string
}

// serve runs a program until messages is closed. It calls all the learner's functions on one goroutine,
// and hands store what the program keeps.
func serve[W any](program world.Program[W], messages <-chan message, store func(kept string)) {
	session := driver.New(program, driver.Host[W]{Text: func(w W) string { return inspect.Text(w) }, Explain: explain})
	clock := time.NewTimer(0)
	for {
		select {
		case m, open := <-messages:
			if !open {
				return
			}
			session.Receive(m.from, m.text)
		case <-clock.C:
			session.CatchUp()
		}
		store(session.Kept())
		session.Show()
		clock.Stop()
		if wait, ticking := session.Wait(); ticking {
			clock.Reset(wait)
		}
	}
}
