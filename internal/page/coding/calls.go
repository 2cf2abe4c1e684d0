package coding

import (
	"maps"
	"time"

	"example.com/kindling/internal/page/bridge"
)

// Calls returns the functions through which the page works the panel. After each, the page asks for "code.view".
func (p *Panel) Calls() bridge.Table {
	calls := bridge.Table{
		"code.view":      p.view,
		"code.open":      p.open,
		"code.leave":     p.leave,
		"code.follow":    p.follow,
		"code.takeOffer": p.takeOffer,

		"code.choose":   p.choose,
		"code.hint":     p.openHint,
		"code.remove":   p.remove,
		"code.link":     p.Link,
		"code.openLink": p.openLink,

		"course.map":      p.courseMap,
		"course.hasBegun": p.hasBegun,
		"course.wayOn":    p.wayOn,

		"code.firstChoice":    p.firstChoice,
		"code.limitLanguages": p.limitLanguages,
		"code.language":       p.chooseLanguage,
		"code.continueIn":     p.continueIn,
		"code.spell":          p.spell,

		"code.edit":      p.edit,
		"code.isProgram": isProgram,
		"code.openFile":  p.openFile,
		"code.reset":     p.reset,
		"code.tidy":      p.tidy,
		"code.versions":  p.versions,
		"code.bringBack": p.bringBack,

		"code.run":     p.unlessGameChanged(func() error { return p.run(true) }),
		"code.step":    p.unlessGameChanged(p.step),
		"code.record":  p.unlessGameChanged(p.record),
		"code.case":    p.showCase,
		"code.check":   p.check,
		"code.stop":    p.stop,
		"code.walk":    p.startWalk,
		"code.walkKey": p.walkKey,

		"code.frame": func(milliseconds float64) {
			p.playback.advance(time.Duration(milliseconds*float64(time.Millisecond)), p.speed)
		},
		"code.seek":  func(at int) { p.playback.seek(at) },
		"code.play":  func() { p.playback.toggle() },
		"code.speed": func(speed int) { p.speed = speed },
	}
	maps.Copy(calls, (&lab{panel: p}).calls())
	return calls
}

// unlessGameChanged guards a start: the game can change just before it, sooner than the page says to follow.
func (p *Panel) unlessGameChanged(start func() error) func() error {
	return func() error {
		if p.gameHasChanged() {
			p.begin(p.freeTask())
			return nil
		}
		return start()
	}
}
