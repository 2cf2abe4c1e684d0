// The world is one number: how far the star has rolled.
const SKY = scene(400, 300, "midnightblue");
const STAR = star(50, "solid", "gold");

function draw(distance) {
  return placeImage(rotate(-distance, STAR), (distance % 500) - 50, 150, SKY);
}

function roll(distance) {
  return distance + 3;
}

// Change the 3 while it rolls, and press Carry on.
bigBang(0, { toDraw: draw, onTick: roll });
