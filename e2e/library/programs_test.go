package library

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"testing"

	"example.com/kindling/internal/testkit/picturetest"
	"example.com/kindling/picture"
	"example.com/kindling/play"
	"example.com/kindling/world"
)

const programVariable = "KINDLING_TEST_PROGRAM"

type probe struct {
	Ticks int
	Keys  []world.Key
	up    world.Key
	Click world.Mouse
}

var probeProgram = world.Program[probe]{
	Title: "A <b>probe</b>",
	Help:  "Press any key. Q stops it.",
	Draw: func(p probe) picture.Image {
		ball := picture.Circle(20, picture.Solid, picture.Tomato)
		return picture.PlaceImage(ball, float64(p.Ticks%600), 200, picture.Scene(600, 400, picture.SkyBlue))
	},
	OnTick:    func(p probe) probe { p.Ticks++; return p },
	OnKey:     pressProbe,
	OnRelease: func(p probe, key world.Key) probe { p.up = key; return p },
	OnMouse: func(p probe, m world.Mouse) probe {
		if m.Action == world.MouseDown {
			p.Click = m
		}
		return p
	},
	StopWhen:    func(p probe) bool { return p.up == "q" },
	LastPicture: func(probe) picture.Image { return picture.Scene(600, 400, picture.Lime) },
}

func pressProbe(p probe, key world.Key) probe {
	if key == "x" {
		picture.Circle(-5, picture.Solid, picture.Red)
	}
	if key == "z" {
		select {}
	}
	p.Keys = append(slices.Clone(p.Keys), key)
	return p
}

var programs = map[string]func(){
	"probe": func() { play.Run(probeProgram) },
	"still": func() { play.Show(picture.Star(80, picture.Solid, picture.Gold)) },
	"bare":  func() { play.Run(world.Program[int]{Start: 41}) },
	"crowd": func() { play.Run(picturetest.CrowdProgram) },
}

// start runs a program at an address, and returns its URL and a way to end it,
// which returns what else it reported.
func start(t testing.TB, name, address string) (url string, stop func() string) {
	t.Helper()
	cmd := exec.Command(os.Args[0])
	cmd.Env = append(os.Environ(), programVariable+"="+name, "KINDLING_NO_OPEN=1", "KINDLING_ADDR="+address)
	stderr, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	reports := bufio.NewReader(stderr)
	stop = func() string {
		_ = cmd.Process.Kill()
		rest, _ := io.ReadAll(reports)
		_ = cmd.Wait()
		return string(rest)
	}
	t.Cleanup(func() { stop() })
	line, _ := reports.ReadString('\n')
	url = regexp.MustCompile(`http://\S+`).FindString(line)
	if url == "" {
		t.Fatalf("%s printed no address: %s", name, line)
	}
	return url, stop
}
