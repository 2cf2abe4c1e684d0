# Change a number or a color, and press Run.
roof = triangle(120, "solid", "tomato")
door = rectangle(28, 50, "solid", "brown")
wall = overlay_align("center", "bottom", door, square(96, "solid", "khaki"))
house = above(roof, wall)

sun = circle(30, "solid", "gold")
land = above(scene(400, 230, "skyblue"), scene(400, 70, "forestgreen"))

show(place_image(house, 150, 160, place_image(sun, 330, 60, land)))
