// want: it has to pick the object up again
const compass = ["north", "east", "south", "west"];

function face(direction) {
  const turns = (compass.indexOf(direction) - compass.indexOf(facing()) + 4) % 4;
  if (turns === 3) turnLeft();
  else for (let i = 0; i < turns; i++) turnRight();
}

// Stand next to the cell, facing it.
function approach([x, y]) {
  for (;;) {
    const [atX, atY] = playerPosition();
    const distance = Math.abs(x - atX) + Math.abs(y - atY);
    if (distance === 0) {
      while (!frontIsClear()) turnLeft();
    } else {
      if (x !== atX) face(x > atX ? "east" : "west");
      else face(y > atY ? "south" : "north");
      if (distance === 1) return;
    }
    moveForward();
  }
}

approach(objectPosition());
pick();
for (const fire of firePositions()) {
  approach(fire);
  drop();
}
