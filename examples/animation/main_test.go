package main

import (
	"testing"

	"example.com/kindling/world/worldtest"
)

// A test needs no screen. Run it with "go test".
func TestThePictureMoves(t *testing.T) {
	if worldtest.Equal(draw(0), draw(tick(0))) {
		t.Error("the picture is the same after a tick")
	}
}
