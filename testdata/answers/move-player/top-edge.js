// want: off the top edge of the map
const steps = { w: [0, -1], a: [-1, 0], s: [0, 1], d: [1, 0] };

function movePlayer(levelJSON, move) {
  const { grid, start } = JSON.parse(levelJSON);
  const x = start[0] + steps[move][0];
  const y = start[1] + steps[move][1];
  if (y >= grid.length || x < 0 || x >= grid[0].length) return start;
  if ([1, 3, 7].includes(grid[y][x])) return start;
  return [x, y];
}
