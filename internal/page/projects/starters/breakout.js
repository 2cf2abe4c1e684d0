const [WIDTH, HEIGHT, BAT_Y] = [480, 360, 340];
const COLORS = ["tomato", "orange", "gold", "lightgreen", "skyblue"];
const PUSHES = { left: -1, right: 1 };

const COURT = scene(WIDTH, HEIGHT, "midnightblue");
const BALL = scale(16 / 48, sprite("ball.png"));
const BAT = roundedRectangle(80, 12, 6, "solid", "white");

const wall = [];
for (let row = 0; row < COLORS.length; row++) {
  for (let column = 0; column < 10; column++) {
    wall.push({ x: 24 + 48 * column, y: 50 + 20 * row, color: COLORS[row] });
  }
}

// While dy is 0, the ball lies on the bat.
const start = { bricks: wall, bat: 240, push: 0, x: 240, y: 326, dx: 0, dy: 0, lives: 3, score: 0, best: 0 };

function draw(world) {
  let court = placeImage(BALL, world.x, world.y, placeImage(BAT, world.bat, BAT_Y, COURT));
  for (const { x, y, color } of world.bricks) {
    court = placeImage(rectangle(44, 16, "solid", color), x, y, court);
  }
  const words = `Score ${world.score}   Best ${world.best}   Lives ${world.lives}`;
  return placeImage(text(words, 18, "white"), WIDTH / 2, 18, court);
}

function drawEnd(world) {
  return overlay(text(world.lives > 0 ? "You won!" : "Game over", 48, "white"), draw(world));
}

function bounce(world) {
  if (world.x < 8) world.dx = Math.abs(world.dx);
  if (world.x > WIDTH - 8) world.dx = -Math.abs(world.dx);
  if (world.y < 8) world.dy = Math.abs(world.dy);
  if (world.dy > 0 && Math.abs(world.y - BAT_Y) < 14 && Math.abs(world.x - world.bat) < 48) {
    world.dx = (world.x - world.bat) / 10;
    world.dy = -world.dy;
  }
  const hit = world.bricks.find(({ x, y }) => Math.abs(world.x - x) < 28 && Math.abs(world.y - y) < 14);
  if (hit) {
    world.bricks = world.bricks.filter((brick) => brick !== hit);
    world.dy = -world.dy;
    world.score += 1;
    world.best = Math.max(world.best, world.score);
  }
}

function move(world) {
  world.bat = Math.min(Math.max(world.bat + 6 * world.push, 40), WIDTH - 40);
  world.x += world.dx;
  world.y += world.dy;
  bounce(world);
  if (world.y > HEIGHT) return { ...world, lives: world.lives - 1, dx: 0, dy: 0, y: BAT_Y - 14 };
  return world.dy === 0 ? { ...world, x: world.bat } : world;
}

function press(world, key) {
  if (key === "space" && world.dy === 0) return { ...world, dx: 1.5, dy: -4 };
  return { ...world, push: PUSHES[key] ?? world.push };
}

function release(world, key) {
  return PUSHES[key] === world.push ? { ...world, push: 0 } : world;
}

function point(world, x, y, action) {
  world.bat = x;
  return action === "down" ? press(world, "space") : world;
}

function sounds(before, after) {
  if (after.lives < before.lives) return effect("lose");
  if (after.score > before.score) return tone(440 + 10 * after.score, 0.06);
  if (after.dy < 0 && before.dy > 0) return effect("click");
}

bigBang(start, {
  toDraw: draw,
  onTick: move,
  rate: 60,
  onKey: press,
  onRelease: release,
  onMouse: point,
  stopWhen: (world) => world.lives === 0 || world.bricks.length === 0,
  lastPicture: drawEnd,
  sound: sounds,
  save: (world) => world.best,
  load: (world, best) => ({ ...world, best }),
  help: "Move with the arrow keys or a finger. Space serves.",
  buttons: ["left", "space", "right"],
});
