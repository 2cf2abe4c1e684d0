// want: opens only when every crystal is collected
const steps = { w: [0, -1], a: [-1, 0], s: [0, 1], d: [1, 0] };

function routeTo(wanted) {
  const queue = [{ at: playerPosition(), moves: "" }];
  const seen = new Set([String(playerPosition())]);
  for (const { at, moves } of queue) {
    for (const [letter, [dx, dy]] of Object.entries(steps)) {
      const to = [at[0] + dx, at[1] + dy];
      if (seen.has(String(to))) continue;
      seen.add(String(to));
      const tile = tileAt(to[0], to[1]);
      if (tile === wanted) return moves + letter;
      if (tile === 0 || tile === 2) queue.push({ at: to, moves: moves + letter });
    }
  }
  return null;
}

for (const letter of routeTo(7)) move(letter);
