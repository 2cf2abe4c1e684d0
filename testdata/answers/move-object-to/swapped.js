// want: x and y are swapped
const compass = ["north", "east", "south", "west"];
const [dx, dy] = [[0, 1, 0, -1], [-1, 0, 1, 0]];

// Breadth-first search over cell, facing and load finds the fewest actions.
function moveObjectTo(y, x) {
  const [objectX, objectY] = objectPosition() ?? [];
  if (objectX === x && objectY === y) return;
  const queue = [];
  const seen = [];
  function reach(atX, atY, heading, load, action, before) {
    const key = ((atY * 10 + atX) * 4 + heading) * 2 + load;
    if (atX < 0 || atX > 9 || atY < 0 || atY > 9 || seen[key]) return;
    seen[key] = true;
    queue.push({ atX, atY, heading, load, action, before });
  }
  function perform(state) {
    if (!state.before) return;
    perform(state.before);
    state.action();
  }
  reach(...playerPosition(), compass.indexOf(facing()), isCarrying() ? 1 : 0);
  for (const state of queue) {
    const { atX, atY, heading, load } = state;
    const aheadX = atX + dx[heading];
    const aheadY = atY + dy[heading];
    if (load && aheadX === x && aheadY === y) {
      perform(state);
      drop();
      return;
    }
    if (aheadX === objectX && aheadY === objectY) reach(atX, atY, heading, 1, pick, state);
    reach(aheadX, aheadY, heading, load, moveForward, state);
    reach(atX, atY, (heading + 3) % 4, load, turnLeft, state);
    reach(atX, atY, (heading + 1) % 4, load, turnRight, state);
  }
}
