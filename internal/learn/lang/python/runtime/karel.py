"""The names of Stanford's Karel, on Garden's commands."""

import ast
from collections.abc import Callable
from functools import partial

from .commands import KindlingError, Request
from .syntax import own_nodes

MODULES = ("stanfordkarel", "karel.stanfordkarel")
ACTIONS = {"move", "turn_left", "pick_beeper", "put_beeper", "paint_corner"}
COLORS = "Red, Black, Cyan, Dark Gray, Gray, Green, Light Gray, Magenta, Orange, Pink, White, Blue, Yellow".split(", ")


def is_karel(tree: ast.Module) -> bool:
    """Reports whether a program imports Karel's names."""
    return any(module in MODULES for node in own_nodes(tree.body) for module in _imported(node))


def _imported(node: ast.AST) -> list[str | None]:
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    return [node.module] if isinstance(node, ast.ImportFrom) else []


def leaves_main_uncalled(tree: ast.Module) -> bool:
    """Reports whether a program defines main, and leaves it to Karel to call."""
    defined = any(isinstance(statement, ast.FunctionDef) and statement.name == "main" for statement in tree.body)
    calls = (node.func for node in own_nodes(tree.body) if isinstance(node, ast.Call))
    return defined and not any(isinstance(function, ast.Name) and function.id == "main" for function in calls)


def names(request: Request) -> dict[str, object]:
    """Returns all that the module has."""

    def action(command: str, refusal: str) -> Callable[[], None]:
        def act() -> None:
            if not request(command):
                raise KindlingError(refusal)

        return act

    def paint_corner(color: str | None) -> None:
        if color and str(color).title() not in COLORS:
            raise KindlingError(f"paint_corner: {color!r} is not one of Karel's colours, such as RED or LIGHT_GRAY.")
        request("paint", color or "")

    def corner_color_is(color: str | None) -> bool:
        return bool(request("colorHere") == str(color or "none").lower())

    def run_karel_program(world_file: str = "") -> None:
        """Does nothing: the exercise gives the world, and main runs after the top level."""

    def is_facing(direction: str) -> bool:
        return bool(request("facing") == direction)

    functions: dict[str, Callable[..., object]] = {
        "move": action("moveForward", "Karel cannot move: a wall is in the way."),
        "turn_left": action("turnLeft", "Karel cannot turn."),
        "pick_beeper": action("take", "Karel cannot pick up a beeper: there is none on this corner."),
        "put_beeper": action("put", "Karel cannot put down a beeper: the bag is empty."),
        "paint_corner": paint_corner,
        "corner_color_is": corner_color_is,
        "run_karel_program": run_karel_program,
    }

    def sensors(yes: str, no: str, look: Callable[[], object]) -> None:
        functions[yes], functions[no] = lambda: bool(look()), lambda: not look()

    for side in ("front", "left", "right"):
        sensors(f"{side}_is_clear", f"{side}_is_blocked", partial(request, f"{side}IsClear"))
    for direction in ("north", "east", "south", "west"):
        sensors(f"facing_{direction}", f"not_facing_{direction}", partial(is_facing, direction))
    sensors("beepers_present", "no_beepers_present", partial(request, "seedsHere"))
    sensors("beepers_in_bag", "no_beepers_in_bag", partial(request, "seedsInBag"))
    for name, function in functions.items():
        function.__name__ = function.__qualname__ = name
    return {**functions, **{color.upper().replace(" ", "_"): color for color in COLORS}, "BLANK": ""}
