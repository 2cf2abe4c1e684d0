const [CELL, COLUMNS, ROWS] = [24, 20, 15];
const STEPS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

const LAWN = scene(COLUMNS * CELL, ROWS * CELL, "#1d3b2a");
const APPLE = scale(CELL / 48, sprite("apple.png"));
const HEAD = roundedRectangle(CELL, CELL, 8, "solid", "gold");
const BODY = roundedRectangle(CELL - 2, CELL - 2, 6, "solid", "lightgreen");

const start = {
  snake: [5, 4, 3].map((x) => ({ x, y: 7 })), // the head first
  apple: { x: 12, y: 7 },
  heading: "", // it waits for the first key
  score: 0,
  best: 0,
  dead: false,
};

const same = (a, b) => a.x === b.x && a.y === b.y;
const upTo = (count) => Math.floor(Math.random() * count);

function put(picture, { x, y }, background) {
  return placeImage(picture, (x + 0.5) * CELL, (y + 0.5) * CELL, background);
}

function draw(world) {
  let lawn = LAWN;
  for (const cell of world.snake.slice(1)) lawn = put(BODY, cell, lawn);
  lawn = put(HEAD, world.snake[0], put(APPLE, world.apple, lawn));
  const words = text(`Score ${world.score}   Best ${world.best}`, 18, "white");
  return placeImageAlign(words, 8, 6, "left", "top", lawn);
}

function drawEnd(world) {
  return overlay(text("Game over", 48, "white"), draw(world));
}

function ahead(world, heading) {
  const [across, down] = STEPS[heading];
  return { x: world.snake[0].x + across, y: world.snake[0].y + down };
}

function crawl(world) {
  if (!world.heading) return world;
  const head = ahead(world, world.heading);
  const rest = world.snake.slice(0, -1);
  const outside = head.x < 0 || head.x >= COLUMNS || head.y < 0 || head.y >= ROWS;
  if (outside || rest.some((cell) => same(cell, head))) return { ...world, dead: true };
  if (!same(head, world.apple)) return { ...world, snake: [head, ...rest] };
  return {
    ...world,
    snake: [head, ...world.snake],
    apple: { x: upTo(COLUMNS), y: upTo(ROWS) },
    score: world.score + 1,
    best: Math.max(world.best, world.score + 1),
  };
}

function turn(world, key) {
  if (!STEPS[key] || same(ahead(world, key), world.snake[1])) return world;
  return { ...world, heading: key };
}

function sounds(before, after) {
  if (after.dead) return effect("lose");
  if (after.score > before.score) return effect("coin");
}

bigBang(start, {
  toDraw: draw,
  onTick: crawl,
  rate: 8,
  onKey: turn,
  stopWhen: (world) => world.dead,
  lastPicture: drawEnd,
  sound: sounds,
  save: (world) => world.best,
  load: (world, best) => ({ ...world, best }),
  help: "Steer with the arrow keys. Eat the apples.",
  buttons: ["left", "up", "down", "right"],
});
