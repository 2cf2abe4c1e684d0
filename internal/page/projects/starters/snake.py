import random
from dataclasses import dataclass

CELL, COLUMNS, ROWS = 24, 20, 15
STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}

LAWN = scene(COLUMNS * CELL, ROWS * CELL, "#1d3b2a")
APPLE = scale(CELL / 48, sprite("apple.png"))
HEAD = rounded_rectangle(CELL, CELL, 8, "solid", "gold")
BODY = rounded_rectangle(CELL - 2, CELL - 2, 6, "solid", "lightgreen")


@dataclass
class World:
    snake: list  # its cells, the head first
    apple: tuple
    step: tuple = (0, 0)  # it waits for the first key
    score: int = 0
    best: int = 0
    dead: bool = False


def put(picture, cell, background):
    x, y = cell
    return place_image(picture, (x + 0.5) * CELL, (y + 0.5) * CELL, background)


def draw(world):
    lawn = put(APPLE, world.apple, LAWN)
    for cell in world.snake[1:]:
        lawn = put(BODY, cell, lawn)
    lawn = put(HEAD, world.snake[0], lawn)
    words = text(f"Score {world.score}   Best {world.best}", 18, "white")
    return place_image_align(words, 8, 6, "left", "top", lawn)


def draw_end(world):
    return overlay(text("Game over", 48, "white"), draw(world))


def ahead(world, step):
    x, y = world.snake[0]
    return (x + step[0], y + step[1])


def free_cell(snake):
    cells = [(x, y) for x in range(COLUMNS) for y in range(ROWS)]
    return random.choice([cell for cell in cells if cell not in snake] or cells)


def crawl(world):
    if world.step == (0, 0):
        return world
    head = x, y = ahead(world, world.step)
    if not (0 <= x < COLUMNS and 0 <= y < ROWS) or head in world.snake[:-1]:
        world.dead = True
        return world
    world.snake.insert(0, head)
    if head == world.apple:
        world.score += 1
        world.best = max(world.best, world.score)
        world.apple = free_cell(world.snake)
    else:
        world.snake.pop()
    return world


def turn(world, key):
    if key in STEPS and ahead(world, STEPS[key]) != world.snake[1]:
        world.step = STEPS[key]
    return world


def sounds(before, after):
    if after.dead:
        return effect("lose")
    if after.score > before.score:
        return effect("coin")


def take_best(world, best):
    world.best = best
    return world


big_bang(
    World(snake=[(5, 7), (4, 7), (3, 7)], apple=(12, 7)),
    to_draw=draw,
    on_tick=crawl,
    rate=8,
    on_key=turn,
    stop_when=lambda world: world.dead,
    last_picture=draw_end,
    sound=sounds,
    save=lambda world: world.best,
    load=take_best,
    help="Steer with the arrow keys. Eat the apples.",
    buttons=["left", "up", "down", "right"],
)
