// Change a number or a color, and press Run.
const roof = triangle(120, "solid", "tomato");
const door = rectangle(28, 50, "solid", "brown");
const wall = overlayAlign("center", "bottom", door, square(96, "solid", "khaki"));
const house = above(roof, wall);

const sun = circle(30, "solid", "gold");
const land = above(scene(400, 230, "skyblue"), scene(400, 70, "forestgreen"));

show(placeImage(house, 150, 160, placeImage(sun, 330, 60, land)));
