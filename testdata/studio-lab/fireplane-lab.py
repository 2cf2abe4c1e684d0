# Fire Plane. A line marked with a step is left out of the game as it was before that step.

import math

WIDTH = 600
HEIGHT = 400


def new_plane(x, y, direction):
    return {"x": x, "y": y, "direction": direction}


def plane_parts(plane):
    return plane["x"], plane["y"], plane["direction"]


def new_fire(x, y, intensity):
    return {"x": x, "y": y, "intensity": intensity}


def fire_parts(fire):
    return fire["x"], fire["y"], fire["intensity"]


def new_drop(x, y):
    return {"x": x, "y": y}


def drop_parts(drop):
    return drop["x"], drop["y"]


def new_world(plane, fires, drops):
    return {"plane": plane, "fires": fires, "drops": drops}


def world_parts(world):
    return world["plane"], world["fires"], world["drops"]


def start_world():
    fires = [new_fire(100, 380, 2), new_fire(300, 380, 5), new_fire(480, 380, 3)]
    return new_world(new_plane(20, 40, "right"), fires, [])


def examples():
    return [
        start_world(),
        new_world(new_plane(200, 40, "left"), [new_fire(300, 380, 1.5)], [new_drop(296, 150)]),
        new_world(new_plane(400, 40, "right"), [], []),
    ]


def draw_world(world):
    sky = scene(WIDTH, HEIGHT, "skyblue")
    sky = draw_fires(world["fires"], sky)  # step 6
    sky = draw_drops(world["drops"], sky)  # step 4
    sky = draw_plane(world["plane"], sky)  # step 2
    return sky


def draw_plane(plane, sky):
    return place_image(ellipse(50, 14, "solid", "red"), plane["x"], plane["y"], sky)


def draw_drops(drops, sky):
    for drop in drops:
        sky = place_image(circle(4, "solid", "blue"), drop["x"], drop["y"], sky)
    return sky


def draw_fires(fires, sky):
    for fire in fires:
        sky = place_image(flame(fire["intensity"]), fire["x"], fire["y"], sky)
    return sky


def flame(intensity):
    if intensity < 2:
        return triangle(16, "solid", "gold")
    elif intensity < 5:
        return triangle(30, "solid", "orange")
    else:
        return triangle(46, "solid", "orangered")


def process_keys(world, key):
    steer(world["plane"], key)  # step 3
    release(world, key)  # step 4
    return world


def steer(plane, key):
    if key == "left" or key == "right":
        plane["direction"] = key


def release(world, key):
    plane = world["plane"]
    if key == "down":
        world["drops"].append(new_drop(plane["x"], plane["y"]))


def update_world(world):
    before = [fire["intensity"] for fire in world["fires"]]  # step 10
    fly(world["plane"])  # step 3
    fall(world["drops"])  # step 4
    world["drops"] = in_the_air(world["drops"])  # step 5
    hit(world)  # step 7
    grow(world["fires"], before)  # step 10
    world["fires"] = still_burning(world["fires"])  # step 8
    return world


def fly(plane):
    if plane["direction"] == "left":
        plane["x"] -= 4
    else:
        plane["x"] += 4
    if plane["x"] > WIDTH:
        plane["x"] -= WIDTH
    if plane["x"] < 0:
        plane["x"] += WIDTH


def fall(drops):
    for drop in drops:
        drop["y"] += 4


def in_the_air(drops):
    return [drop for drop in drops if drop["y"] <= HEIGHT]


def hit(world):
    missed = []
    for drop in world["drops"]:
        fire = first_hit(world["fires"], drop)
        if fire is None:
            missed.append(drop)
        else:
            fire["intensity"] -= 1
    world["drops"] = missed


def first_hit(fires, drop):
    for fire in fires:
        if math.hypot(drop["x"] - fire["x"], drop["y"] - fire["y"]) <= 15:
            return fire
    return None


def grow(fires, before):
    for i in range(len(fires)):
        if fires[i]["intensity"] == before[i]:
            fires[i]["intensity"] = min(before[i] + 0.01, 10)


def still_burning(fires):
    return [fire for fire in fires if fire["intensity"] > 0]


def game_over(world):
    """Says whether the game is won."""
    return len(world["fires"]) == 0  # step 9


big_bang(
    start_world(),
    to_draw=draw_world,
    on_key=process_keys,
    on_tick=update_world,
    stop_when=game_over,
    title="Fire Plane",
    help="Left and Right steer. Down drops water.",
    buttons=["left", "down", "right"],
)
