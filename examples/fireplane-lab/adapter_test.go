package main

import "example.com/kindling/lab"

// labGame hands your functions to the tests. If the compiler complains about a
// line here, that function is missing or its first line has changed.
var labGame = lab.Game[World, Plane, Fire, Drop]{
	NewPlane:    NewPlane,
	NewFire:     NewFire,
	NewDrop:     NewDrop,
	NewWorld:    NewWorld,
	PlaneParts:  PlaneParts,
	FireParts:   FireParts,
	DropParts:   DropParts,
	WorldParts:  WorldParts,
	StartWorld:  StartWorld,
	Examples:    Examples,
	DrawWorld:   DrawWorld,
	ProcessKeys: ProcessKeys,
	UpdateWorld: UpdateWorld,
	GameOver:    GameOver,
}
