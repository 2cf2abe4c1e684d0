from dataclasses import dataclass

WIDTH, HEIGHT, BAT_Y = 480, 360, 340
COLORS = ["tomato", "orange", "gold", "lightgreen", "skyblue"]

COURT = scene(WIDTH, HEIGHT, "midnightblue")
BALL = scale(16 / 48, sprite("ball.png"))
BAT = rounded_rectangle(80, 12, 6, "solid", "white")


@dataclass
class World:
    bricks: list  # each is its x, its y and its color
    bat: float = 240
    push: int = 0  # -1 or 1 while an arrow key is down
    x: float = 240
    y: float = 326
    dx: float = 0
    dy: float = 0  # 0 while the ball lies on the bat
    lives: int = 3
    score: int = 0
    best: int = 0


def draw(world):
    court = place_images([BALL, BAT], [(world.x, world.y), (world.bat, BAT_Y)], COURT)
    for x, y, color in world.bricks:
        court = place_image(rectangle(44, 16, "solid", color), x, y, court)
    words = f"Score {world.score}   Best {world.best}   Lives {world.lives}"
    return place_image(text(words, 18, "white"), WIDTH / 2, 18, court)


def draw_end(world):
    return overlay(text("Game over" if world.bricks else "You won!", 48, "white"), draw(world))


def bounce(world):
    if world.x < 8 or world.x > WIDTH - 8:
        world.dx = abs(world.dx) if world.x < 8 else -abs(world.dx)
    if world.y < 8:
        world.dy = abs(world.dy)
    if world.dy > 0 and abs(world.y - BAT_Y) < 14 and abs(world.x - world.bat) < 48:
        world.dx, world.dy = (world.x - world.bat) / 10, -world.dy
    for brick in world.bricks:
        if abs(world.x - brick[0]) < 28 and abs(world.y - brick[1]) < 14:
            world.bricks.remove(brick)
            world.dy = -world.dy
            world.score += 1
            world.best = max(world.best, world.score)
            return


def move(world):
    world.bat = min(max(world.bat + 6 * world.push, 40), WIDTH - 40)
    world.x += world.dx
    world.y += world.dy
    bounce(world)
    if world.y > HEIGHT:
        world.lives -= 1
        world.dx = world.dy = 0
    if world.dy == 0:
        world.x, world.y = world.bat, BAT_Y - 14
    return world


def press(world, key):
    world.push = {"left": -1, "right": 1}.get(key, world.push)
    if key == "space" and world.dy == 0:
        world.dx, world.dy = 1.5, -4
    return world


def release(world, key):
    if (key, world.push) in [("left", -1), ("right", 1)]:
        world.push = 0
    return world


def point(world, x, y, action):
    world.bat = x
    return press(world, "space") if action == "down" else world


def sounds(before, after):
    if after.lives < before.lives:
        return effect("lose")
    if after.score > before.score:
        return tone(440 + 10 * after.score, 0.06)
    if after.dy < 0 < before.dy:
        return effect("click")


def take_best(world, best):
    world.best = best
    return world


wall = [(24 + 48 * column, 50 + 20 * row, color)
        for row, color in enumerate(COLORS) for column in range(10)]

big_bang(World(wall), to_draw=draw, on_tick=move, rate=60,
         on_key=press, on_release=release, on_mouse=point,
         stop_when=lambda world: world.lives == 0 or not world.bricks, last_picture=draw_end,
         sound=sounds, save=lambda world: world.best, load=take_best,
         help="Move with the arrow keys or a finger. Space serves.", buttons=["left", "space", "right"])
