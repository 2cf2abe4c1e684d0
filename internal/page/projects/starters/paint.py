# The world is a list of dots. Each is a pair of x and y.
def draw(dots):
    paper = empty_scene(400, 300)
    for x, y in dots:
        paper = place_image(circle(8, "solid", rgb(x % 256, 80, y % 256)), x, y, paper)
    return paper


def paint(dots, x, y, action):
    if action == "down" or action == "drag":
        return dots + [(x, y)]
    return dots


def wipe(dots, key):
    return [] if key == "space" else dots


big_bang([], to_draw=draw, on_mouse=paint, on_key=wipe,
         help="Drag to paint. Space wipes it all.", buttons=["space"])
