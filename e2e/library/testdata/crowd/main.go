package main

import (
	"example.com/kindling/internal/testkit/picturetest"
	"example.com/kindling/play"
)

func main() { play.Run(picturetest.CrowdProgram) }
