package main

import (
	"example.com/kindling/internal/picturetest"
	"example.com/kindling/play"
)

func main() { play.Run(picturetest.CrowdProgram) }
