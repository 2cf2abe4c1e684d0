// want: still burning
function pilot(world) {
  return world.ticks % 7 === 0 ? "down" : null;
}
