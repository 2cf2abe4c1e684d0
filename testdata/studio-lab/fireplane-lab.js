// Fire Plane. A line marked with a step is left out of the game as it was before that step.

const WIDTH = 600;
const HEIGHT = 400;

function newPlane(x, y, direction) {
  return { x, y, direction };
}

function planeParts(plane) {
  return [plane.x, plane.y, plane.direction];
}

function newFire(x, y, intensity) {
  return { x, y, intensity };
}

function fireParts(fire) {
  return [fire.x, fire.y, fire.intensity];
}

function newDrop(x, y) {
  return { x, y };
}

function dropParts(drop) {
  return [drop.x, drop.y];
}

function newWorld(plane, fires, drops) {
  return { plane, fires, drops };
}

function worldParts(world) {
  return [world.plane, world.fires, world.drops];
}

function startWorld() {
  const fires = [newFire(100, 380, 2), newFire(300, 380, 5), newFire(480, 380, 3)];
  return newWorld(newPlane(20, 40, "right"), fires, []);
}

function examples() {
  return [
    startWorld(),
    newWorld(newPlane(200, 40, "left"), [newFire(300, 380, 1.5)], [newDrop(296, 150)]),
    newWorld(newPlane(400, 40, "right"), [], []),
  ];
}

function drawWorld(world) {
  let sky = scene(WIDTH, HEIGHT, "skyblue");
  sky = drawFires(world.fires, sky); // step 6
  sky = drawDrops(world.drops, sky); // step 4
  sky = drawPlane(world.plane, sky); // step 2
  return sky;
}

function drawPlane(plane, sky) {
  return placeImage(ellipse(50, 14, "solid", "red"), plane.x, plane.y, sky);
}

function drawDrops(drops, sky) {
  for (const drop of drops) {
    sky = placeImage(circle(4, "solid", "blue"), drop.x, drop.y, sky);
  }
  return sky;
}

function drawFires(fires, sky) {
  for (const fire of fires) {
    sky = placeImage(flame(fire.intensity), fire.x, fire.y, sky);
  }
  return sky;
}

function flame(intensity) {
  if (intensity < 2) return triangle(16, "solid", "gold");
  if (intensity < 5) return triangle(30, "solid", "orange");
  return triangle(46, "solid", "orangered");
}

function processKeys(world, key) {
  steer(world.plane, key); // step 3
  release(world, key); // step 4
  return world;
}

function steer(plane, key) {
  if (key === "left" || key === "right") plane.direction = key;
}

function release(world, key) {
  if (key === "down") world.drops.push(newDrop(world.plane.x, world.plane.y));
}

function updateWorld(world) {
  const before = world.fires.map((fire) => fire.intensity); // step 10
  fly(world.plane); // step 3
  fall(world.drops); // step 4
  world.drops = inTheAir(world.drops); // step 5
  hit(world); // step 7
  grow(world.fires, before); // step 10
  world.fires = stillBurning(world.fires); // step 8
  return world;
}

function fly(plane) {
  if (plane.direction === "left") plane.x -= 4;
  else plane.x += 4;
  if (plane.x > WIDTH) plane.x -= WIDTH;
  if (plane.x < 0) plane.x += WIDTH;
}

function fall(drops) {
  for (const drop of drops) drop.y += 4;
}

function inTheAir(drops) {
  return drops.filter((drop) => drop.y <= HEIGHT);
}

function hit(world) {
  const missed = [];
  for (const drop of world.drops) {
    const fire = firstHit(world.fires, drop);
    if (fire === null) missed.push(drop);
    else fire.intensity -= 1;
  }
  world.drops = missed;
}

function firstHit(fires, drop) {
  for (const fire of fires) {
    if (Math.hypot(drop.x - fire.x, drop.y - fire.y) <= 15) return fire;
  }
  return null;
}

function grow(fires, before) {
  for (let i = 0; i < fires.length; i++) {
    if (fires[i].intensity === before[i]) fires[i].intensity = Math.min(before[i] + 0.01, 10);
  }
}

function stillBurning(fires) {
  return fires.filter((fire) => fire.intensity > 0);
}

function gameOver(world) {
  return world.fires.length === 0; // step 9
}

bigBang(startWorld(), {
  toDraw: drawWorld,
  onKey: processKeys,
  onTick: updateWorld,
  stopWhen: gameOver,
  title: "Fire Plane",
  help: "Left and Right steer. Down drops water.",
  buttons: ["left", "down", "right"],
});
