package coding_test

import (
	"testing"
	"time"
)

func TestEarlierVersionsCanBeToldApart(t *testing.T) {
	p := newPage()
	p.do("choose", "first-steps")
	for minute, code := range []string{"// mine\nmoveForward();\nturnLeft();", "// mine\nmoveForward();\nturnRight();"} {
		p.Store.Now = func() time.Time { return time.Date(2026, 3, 2, 9, minute, 0, 0, time.Local) }
		p.do("edit", code)
		p.do("reset")
	}
	var got []string
	for _, version := range p.versions() {
		got = append(got, version.Label, version.Sample)
	}
	want := [4]string{"before Start again 2 Mar 09:01", "3 lines: turnRight();", "before Start again 2 Mar 09:00", "3 lines: turnLeft();"}
	if len(got) != len(want) || [4]string(got) != want {
		t.Errorf("got %q", got)
	}
}
