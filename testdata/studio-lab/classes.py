# The lab with other data than the model answer's: frozen classes and tuples, which no handler changes.

import random
from collections import namedtuple
from dataclasses import dataclass, replace

Plane = namedtuple("Plane", "x y speed")


@dataclass(frozen=True)
class World:
    plane: Plane
    fires: tuple
    drops: tuple


def new_plane(x, y, direction):
    return Plane(x, y, 4 if direction == "right" else -4)


def plane_parts(p):
    return [p.x, p.y, "right" if p.speed > 0 else "left"]


def new_fire(x, y, intensity):
    return complex(x, y), intensity


def fire_parts(f):
    return f[0].real, f[0].imag, f[1]


def drop_parts(d):
    return d.real, d.imag


new_drop = complex


def new_world(plane, fires, drops):
    return World(plane, tuple(fires), tuple(drops))


def world_parts(w):
    return w.plane, w.fires, w.drops


def start_world():
    return new_world(new_plane(0, 30, "left"), [new_fire(x, 375, random.randint(2, 5)) for x in range(90, 600, 120)], [])


def examples():
    return replace(start_world(), drops=(5 + 90j,)), replace(start_world(), fires=())


def draw_world(w):
    things = [(text("✈", 30, "black"), w.plane.x, w.plane.y), (text(f"Fires left: {len(w.fires)}", 40, "white"), 150, 40)]
    things += [(rotate(45, square(6, "outline", "navy")), d.real, d.imag) for d in w.drops]
    things += [(freeze(star(6 + 2 * int(heat), "solid", "red")), at.real, at.imag) for at, heat in w.fires]
    sky = empty_scene(600, 400)
    for image, x, y in things:
        sky = place_image(image, x, y, sky)
    return frame(sky)


def process_keys(w, key):
    if key in ("left", "right"):
        return replace(w, plane=new_plane(w.plane.x, w.plane.y, key))
    if key == "down":
        return replace(w, drops=(new_drop(w.plane.x, w.plane.y), *w.drops))
    return w


def update_world(w):
    hits, drops = [0] * len(w.fires), []
    for d in (d + 3j for d in w.drops):
        near = [i for i, (at, _) in enumerate(w.fires) if abs(d - at) < 25]
        if near:
            hits[near[0]] += 1
        elif d.imag < 410:
            drops.append(d)
    fires = [(at, heat - n if n else min(10, heat + 0.01)) for (at, heat), n in zip(w.fires, hits)]
    print("tick")
    return new_world(w.plane._replace(x=(w.plane.x + w.plane.speed) % 600), [f for f in fires if f[1] > 0], drops)


def game_over(w):
    return not w.fires
