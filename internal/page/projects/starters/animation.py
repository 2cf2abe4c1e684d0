# The world is one number: how far the star has rolled.
SKY = scene(400, 300, "midnightblue")
STAR = star(50, "solid", "gold")


def draw(distance):
    return place_image(rotate(-distance, STAR), distance % 500 - 50, 150, SKY)


def roll(distance):
    return distance + 3


# Change the 3 while it rolls, and press Carry on.
big_bang(0, to_draw=draw, on_tick=roll)
