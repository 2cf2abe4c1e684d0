// want: It has goto; check the spelling
function face(direction) {
  while (facing() !== direction) turnLeft();
}

function walk(direction, steps) {
  if (steps > 0) face(direction);
  for (let i = 0; i < steps; i++) moveForward();
}

function goto(x, y) {
  const [startX, startY] = playerPosition();
  walk(x > startX ? "east" : "west", Math.abs(x - startX));
  walk(y > startY ? "south" : "north", Math.abs(y - startY));
}
