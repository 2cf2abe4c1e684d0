"""Writes a value as Python's prompt would, but briefly, and without running any of the learner's code."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

PLAIN = {bool, float, type(None), range}
BRACKETS: list[tuple[Any, str, str]] = [
    (list, "[", "]"),
    (tuple, "(", ")"),
    (set, "{", "}"),
    (deque, "deque([", "])"),
    (frozenset, "frozenset({", "})"),
]


def show(value: object, room: int) -> str:
    """Returns at most room characters."""
    text = _write(value, room, ())
    return text if len(text) <= room else text[: room - 1] + "…"


def outline(value: object) -> str:
    """Writes a world with a line for each of its first parts."""
    width, most_lines, room = 60, 60, 400
    parts = _parts(value)
    if not parts or len(show(value, width + 1)) <= width:
        return show(value, room)
    start, items, end = parts
    lines = [f"  {label}{show(item, room)}," for label, item in islice(items, most_lines)]
    return "\n".join([start, *lines, *(["  …"] if len(lines) == most_lines else []), end.lstrip(",")])


def _write(value: Any, room: int, parents: tuple[int, ...]) -> str:
    """Stops soon after it has written more than there is room for."""
    kind = type(value)
    if kind is int:
        return repr(value) if value.bit_length() < 10_000 else "a huge number"
    if kind is str:
        return repr(value[: max(room, 0)])
    if kind in PLAIN:
        return repr(value)
    if id(value) in parents or room < 0:
        return "..."
    parts = _parts(value)
    if not parts:
        return f"<{kind.__name__}>" if kind.__module__ == "__main__" else repr(value)
    text, items, end = parts
    inside, comma = (*parents, id(value)), ""
    for label, item in items:
        if len(text) > room:
            break
        text += comma + label
        text += _write(item, room - len(text), inside)
        comma = ", "
    return text + end


def _parts(value: Any) -> tuple[str, Iterable[tuple[str, object]], str] | None:
    """Returns what opens a value, the items in it with what stands before each, and what closes it."""
    kind = type(value)
    if issubclass(kind, dict):
        return "{", ((_write(key, 40, ()) + ": ", item) for key, item in dict.items(value)), "}"
    if issubclass(kind, tuple) and hasattr(kind, "_fields"):
        return kind.__name__ + "(", _named(zip(kind._fields, tuple.__iter__(value))), ")"
    for base, start, end in BRACKETS:
        if issubclass(kind, base):
            if base is set and not base.__len__(value):
                return "set(", (), ")"
            if base is tuple and base.__len__(value) == 1:
                end = ",)"
            return start, (("", item) for item in base.__iter__(value)), end
    if kind.__module__ != "__main__" or not kind.__dictoffset__:
        return None
    fields = object.__getattribute__(value, "__dict__")
    if "_name_" in fields:  # a member of an Enum
        return f"{kind.__name__}.{fields['_name_']}", (), ""
    return kind.__name__ + "(", _named(fields.items()), ")"


def _named(fields: Iterable[tuple[str, object]]) -> Iterator[tuple[str, object]]:
    return ((f"{name}=", item) for name, item in fields)
