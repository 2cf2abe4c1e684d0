import random

FIELD = scene(400, 300, "lightblue")
BASKET = rounded_rectangle(80, 16, 6, "solid", "brown")
BALL = circle(10, "solid", "crimson")


def draw(world):
    words = text(f"Score {world['score']}   Lives {world['lives']}", 18, "navy")
    return place_images([words, BALL, BASKET],
                        [(200, 20), (world["x"], world["y"]), (world["basket"], 285)], FIELD)


def fall(world):
    world["y"] += 3 + world["score"] / 4
    if world["y"] > 270:
        if abs(world["x"] - world["basket"]) < 50:
            world["score"] += 1
        else:
            world["lives"] -= 1
        world["x"], world["y"] = random.randint(20, 380), 0
    return world


def steer(world, key):
    if key == "left":
        world["basket"] = max(40, world["basket"] - 40)
    if key == "right":
        world["basket"] = min(360, world["basket"] + 40)
    return world


def is_over(world):
    return world["lives"] == 0


big_bang({"basket": 200, "x": 200, "y": 0, "score": 0, "lives": 3},
         to_draw=draw, on_tick=fall, on_key=steer, stop_when=is_over,
         help="Catch the ball with the arrow keys.", buttons=["left", "right"])
