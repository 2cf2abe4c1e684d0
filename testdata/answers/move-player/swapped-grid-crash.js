// want: grid[y][x]
const steps = { w: [0, -1], a: [-1, 0], s: [0, 1], d: [1, 0] };

function movePlayer(levelJSON, move) {
  const { grid, start } = JSON.parse(levelJSON);
  const x = start[0] + steps[move][0];
  const y = start[1] + steps[move][1];
  if (y < 0 || y >= grid.length || x < 0 || x >= grid[0].length) return start;
  if ([1, 3, 7].includes(grid[x][y])) return start;
  return [x, y];
}
