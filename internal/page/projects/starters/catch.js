const FIELD = scene(400, 300, "lightblue");
const BASKET = roundedRectangle(80, 16, 6, "solid", "brown");
const BALL = circle(10, "solid", "crimson");

function draw(world) {
  const words = text(`Score ${world.score}   Lives ${world.lives}`, 18, "navy");
  const field = placeImage(BASKET, world.basket, 285, FIELD);
  return placeImage(words, 200, 20, placeImage(BALL, world.x, world.y, field));
}

function fall(world) {
  world.y += 3 + world.score / 4;
  if (world.y > 270) {
    if (Math.abs(world.x - world.basket) < 50) world.score += 1;
    else world.lives -= 1;
    world.x = 20 + Math.floor(Math.random() * 360);
    world.y = 0;
  }
  return world;
}

function steer(world, key) {
  if (key === "left") world.basket = Math.max(40, world.basket - 40);
  if (key === "right") world.basket = Math.min(360, world.basket + 40);
  return world;
}

const start = { basket: 200, x: 200, y: 0, score: 0, lives: 3 };

bigBang(start, {
  toDraw: draw,
  onTick: fall,
  onKey: steer,
  stopWhen: (world) => world.lives === 0,
  help: "Catch the ball with the arrow keys.",
  buttons: ["left", "right"],
});
