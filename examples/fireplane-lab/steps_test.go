//go:build learner

package main

import (
	"testing"

	"example.com/kindling/lab"
)

// "go test" stops at the first step that fails. "go test -run Step07" checks one step alone.
var labSession = lab.Session{Check: labGame.Check}

func TestStep01Data(t *testing.T)        { labSession.Test(t, 1) }
func TestStep02DrawPlane(t *testing.T)   { labSession.Test(t, 2) }
func TestStep03FlyAndSteer(t *testing.T) { labSession.Test(t, 3) }
func TestStep04Drops(t *testing.T)       { labSession.Test(t, 4) }
func TestStep05FallenDrops(t *testing.T) { labSession.Test(t, 5) }
func TestStep06DrawFires(t *testing.T)   { labSession.Test(t, 6) }
func TestStep07Hits(t *testing.T)        { labSession.Test(t, 7) }
func TestStep08DeadFires(t *testing.T)   { labSession.Test(t, 8) }
func TestStep09GameOver(t *testing.T)    { labSession.Test(t, 9) }
func TestStep10Growth(t *testing.T)      { labSession.Test(t, 10) }
