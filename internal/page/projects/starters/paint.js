// The world is a list of dots. Each has an x and a y.
function draw(dots) {
  let paper = emptyScene(400, 300);
  for (const { x, y } of dots) {
    const color = rgb(Math.abs(x) % 256, 80, Math.abs(y) % 256);
    paper = placeImage(circle(8, "solid", color), x, y, paper);
  }
  return paper;
}

function paint(dots, x, y, action) {
  if (action === "down" || action === "drag") return [...dots, { x, y }];
  return dots;
}

function wipe(dots, key) {
  return key === "space" ? [] : dots;
}

bigBang([], {
  toDraw: draw,
  onMouse: paint,
  onKey: wipe,
  help: "Drag to paint. Space wipes it all.",
  buttons: ["space"],
});
