"""Makes a game's commands into Python functions."""

from collections.abc import Callable
from typing import Any

from . import channel
from .show import show

Request = Callable[..., Any]
"""Takes the name of a request and its arguments, and returns the value of the reply."""


class KindlingError(Exception):
    """A command was given a wrong argument, or is not allowed."""


class Position(tuple[int, int]):
    """A cell, as the tuple (x, y). It also equals [x, y], which is how JSON has it."""

    __slots__ = ()
    __hash__ = tuple.__hash__

    def __eq__(self, other: object) -> bool:
        return tuple.__eq__(self, tuple(other) if isinstance(other, list) else other)

    def __ne__(self, other: object) -> bool:
        return not self == other


class ListPosition(list[int]):
    """A cell for a program that imports kindling, where it is the list [x, y]. It can do all that a Position can."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple(self))

    def __eq__(self, other: object) -> bool:
        return list.__eq__(self, list(other) if isinstance(other, tuple) else other)

    def __ne__(self, other: object) -> bool:
        return not self == other


# Errors name a value's type, and these are the names that learners know.
Position.__name__, ListPosition.__name__ = "tuple", "list"


def bind(bindings: list[dict[str, Any]], request: Request, position: type) -> dict[str, Callable[..., Any]]:
    """Returns a function for each lang.Binding, under both of its names."""
    functions = {}
    for binding in bindings:
        functions[binding["name"]] = functions[binding["spelled"]] = _function(binding, request, position)
    return functions


def _function(binding: dict[str, Any], request: Request, position: type) -> Callable[..., Any]:
    name = binding["name"]

    def command(*args: object, **named: object) -> Any:
        if args or named:
            args = tuple(map(_as_json, _in_order(binding, args, named)))
        value = request(name, *args)
        if type(value) is not list:
            return value
        return position(value) if value and type(value[0]) is int else [position(cell) for cell in value]

    command.__name__ = command.__qualname__ = binding["spelled"]
    return command


def _in_order(binding: dict[str, Any], args: tuple[object, ...], named: dict[str, object]) -> tuple[object, ...]:
    """Puts arguments that were given by name in their places."""
    params = binding["params"][len(args) : len(args) + len(named)]
    for keyword in named:
        if keyword not in params:
            raise TypeError(f"{binding['spelled']}() got an unexpected keyword argument '{keyword}'")
    return (*args, *(named[param] for param in params))


def _as_json(value: object) -> object:
    """Returns what JSON cannot hold as text, for the command to refuse in its own words."""
    if type(value) not in (int, str):
        try:
            channel.encode(value)
        except (TypeError, ValueError):
            return show(value, 40)
    return value
