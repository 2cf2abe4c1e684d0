"""Sets that come out in one order everywhere. Python's own follow their hashes, which are shorter in the page."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any

from .commands import ListPosition, Position
from .show import show

COMPARABLE = {bool, int, float, str, tuple, Position, ListPosition}
LONGEST_KEY = 200

MAKERS = """copy union intersection difference symmetric_difference
    __or__ __and__ __sub__ __xor__ __ror__ __rand__ __rsub__ __rxor__""".split()
"""The methods that return a new set."""


def _in_order(unordered: Iterable[Any]) -> list[Any]:
    """Sorts items by size where they have one, and otherwise by how they look, which runs none of the learner's code."""
    items = list(unordered)
    if COMPARABLE.issuperset(map(type, items)):
        with suppress(TypeError):
            return sorted(items)
    return sorted(items, key=lambda item: show(item, LONGEST_KEY))


def _subclass(base: Any) -> Any:
    """Returns a subclass of set or frozenset that passes for it."""

    class Ordered(base):  # type: ignore[misc]
        def __iter__(self) -> Iterator[Any]:
            size = base.__len__(self)
            for item in _in_order(base.__iter__(self)):
                yield item
                if base.__len__(self) != size:
                    raise RuntimeError("Set changed size during iteration")

        def __repr__(self) -> str:
            items = "{" + ", ".join(map(repr, self)) + "}" if self else ""
            return items if items and type(self) is Set else f"{type(self).__name__}({items})"

    def remade(make: Callable[..., Any]) -> Callable[..., Any]:
        def method(*sets: object) -> Any:
            made = make(*sets)
            return made if made is NotImplemented else Ordered(made)

        return method

    for name in MAKERS:
        setattr(Ordered, name, remade(getattr(base, name)))
    Ordered.__module__ = base.__module__
    Ordered.__name__ = Ordered.__qualname__ = base.__name__
    return Ordered


def _pop(items: Any) -> Any:
    """Takes an item out. It sorts only when those of the last sorting are gone."""
    waiting = vars(items).setdefault("_waiting", [])
    while items:
        if not waiting:
            waiting += reversed(_in_order(set.__iter__(items)))
        item = waiting.pop()
        if item in items:
            set.remove(items, item)
            return item
    raise KeyError("pop from an empty set")


Set, FrozenSet = _subclass(set), _subclass(frozenset)
Set.pop = _pop


def ordered(value: object) -> object:
    """Turns one of Python's own sets into a Set, and leaves anything else."""
    return Set(value) if type(value) is set else value
