package author

import (
	"fmt"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn/vary"
	"example.com/kindling/picture"
)

const mostSamples = 20

// sample is a world to show beside the verdict. It is made only if it is drawn.
type sample struct {
	caption string
	world   func() game.World
	marks   game.Marks
}

// samples lists any world in which the answer fails, and then some that pupils get.
// Until the exercise can be read, they are those of the world that is being drawn.
func (d *Desk) samples() (samples []sample) {
	j, w := d.judgementOf(d.current()), d.world()
	if j.failure != nil {
		if frames := j.failure.Suite.Replay(*j.failure.Verdict); len(frames) > 0 {
			end := frames[len(frames)-1].World
			samples = append(samples, sample{"Where your answer ends", func() game.World { return end }, j.failure.Verdict.Marks})
		}
	}
	switch {
	case j.suite != nil:
		count := min(j.suite.Len(), mostSamples)
		for i := range count {
			if i >= vary.Fewest { // After the extreme ones, they are spread over the rest.
				i = i * j.suite.Len() / count
			}
			samples = append(samples, sample{caption: fmt.Sprint("World ", i+1), world: func() game.World { return j.suite.Case(i).World }})
		}
	case w != nil && w.plan != nil && len(w.rules) > 0:
		for i := range mostSamples {
			samples = append(samples, sample{caption: fmt.Sprint("World ", i+1), world: func() game.World { return w.plan.World(i, uint64(i)+1) }})
		}
	}
	return samples
}

// Sample is a sample's caption, and the number by which to ask for its picture.
type Sample struct {
	Number  int    `json:"number"`
	Caption string `json:"caption"`
}

// listSamples lists the first few that have a board.
func (d *Desk) listSamples(most int) []Sample {
	listed := []Sample{}
	if d.current() == nil {
		return listed
	}
	for i, s := range d.samples() {
		if len(listed) < most && s.world() != nil {
			listed = append(listed, Sample{i, s.caption})
		}
	}
	return listed
}

func (d *Desk) samplePicture(number int, width, height float64, dark bool) picture.Image {
	s := d.samples()[number]
	return s.world().Picture(game.View{Width: width, Height: height, Dark: dark, Thumbnail: true, Marks: s.marks})
}
