"""Puts a game back as it was. Each thing that it can reach gets its old parts, and stays the same object."""

import marshal
import sys
from _random import Random
from array import array
from collections import deque
from contextlib import suppress
from itertools import islice
from operator import is_
from types import BuiltinFunctionType, CellType, FunctionType, MethodType, ModuleType, NoneType
from typing import Any, NamedTuple

from .library import Names
from .values import Value

MOST_THINGS, MOST_PARTS = 3_000, 100_000
"""A larger game would be slowed too much, so it gets no backups."""

OVERHEAD = 200
"""About the bytes that a record takes however small it is."""

_FIXED = {int, float, str, bool, NoneType, Value, ModuleType, BuiltinFunctionType}

Parts = tuple[Any, ...]


class Record(NamedTuple):
    """What one thing held. Backups share it for as long as that is so."""

    thing: object
    parts: Parts
    inner: list[object]  # those parts that may change in their turn
    size: int


class Backups:
    """The backups of one program, by the numbers of their worlds."""

    def __init__(self, names: Names, handlers: object) -> None:
        self._names, self._handlers = names, handlers
        self._all: dict[int, tuple[object, list[Record]]] = {}
        self._first: list[Record] = []
        self._newest: dict[int, Record] = {}  # by the id of the thing
        self._too_large = False

    def take(self, number: int, world: object) -> int:
        """Backs up a world and the program's variables, and estimates the bytes that this takes."""
        things = [world, self._names, self._handlers]
        if "random" in sys.modules:
            things.append(sys.modules["random"].random.__self__)
        records = [] if self._too_large else self._record(things)
        self._too_large = not records
        if self._too_large:
            return 0
        self._first = self._first or records
        self._all[number] = world, records
        return sum([8 + record.size for record in records])

    def restore(self, number: int) -> object:
        """Goes back to a world and returns it, or None if it has no backup. One of an earlier program gets the first variables."""
        world, records = self._all.get(number, (None, [] if self._too_large else self._first))
        for record in records:
            if not _same(_parts(record.thing), record.parts):
                _refill(record.thing, record.parts)
        return world

    def retain(self, numbers: list[int]) -> None:
        """Drops all the other backups."""
        self._all = {number: self._all[number] for number in numbers if number in self._all}

    def _record(self, things: list[object]) -> list[Record]:
        """Records some things and all that they lead to, or nothing if that is too much."""
        records: dict[int, Record] = {}
        count = 0
        for thing in things:
            if id(thing) in records or thing is self._names["__builtins__"]:
                continue
            parts = _parts(thing)
            count += len(parts)
            if count > MOST_PARTS or len(records) > MOST_THINGS:
                return []
            record = self._newest.get(id(thing))
            if not record or not _same(parts, record.parts):
                size = OVERHEAD + 8 * len(parts) + sum(map(sys.getsizeof, parts)) if self._first else 0
                record = Record(thing, parts, [part for part in parts if type(part) not in _FIXED], size)
            records[id(thing)] = record
            things += record.inner
        self._newest = records
        return list(records.values())


def _same(these: Parts, those: Parts) -> bool:
    return len(these) == len(those) and all(map(is_, these, those))


def _parts(thing: Any) -> Parts:
    """Lists what a thing holds. Keys or names come first, and then their values."""
    if isinstance(thing, dict):
        return (*thing, *thing.values())
    if isinstance(thing, set):
        return tuple(set.__iter__(thing))  # A program's own sets would sort themselves first.
    if isinstance(thing, (list, tuple, frozenset, deque, bytearray, array)):
        return tuple(islice(thing, MOST_PARTS + 1))  # A copy of all may not fit.
    if isinstance(thing, FunctionType):
        return (thing.__closure__, thing.__defaults__) if thing.__module__ == "__main__" else ()
    if isinstance(thing, MethodType):
        return (thing.__self__,) if thing.__module__ == "__main__" else ()
    if isinstance(thing, Random):
        return (marshal.dumps(thing.getstate()),)
    return _parts(_attributes(thing))


def _attributes(thing: Any) -> Names:
    if isinstance(thing, CellType):
        with suppress(ValueError):  # The variable has no value yet.
            return {"cell_contents": thing.cell_contents}
        return {}
    if isinstance(thing, type):
        own: Any = vars(thing) if thing.__module__ == "__main__" else {}
        return {name: value for name, value in own.items() if not name.startswith("__")}
    state = vars(object)["__getstate__"](thing)  # and not the program's own
    plain, slots = state if isinstance(state, tuple) else (state, None)
    return (plain or {}) | (slots or {})


def _refill(thing: Any, parts: Parts) -> None:
    pairs = zip(parts, parts[len(parts) // 2 :])
    if isinstance(thing, dict):
        thing.clear()
        for key, value in pairs:
            thing[key] = value
    elif isinstance(thing, set):
        thing.clear()
        thing.update(parts)
    elif isinstance(thing, (list, deque, bytearray, array)):
        thing *= 0  # An array has no method clear before Python 3.13.
        thing.extend(parts)
    elif isinstance(thing, Random):
        thing.setstate(marshal.loads(parts[0]))
    else:
        _reassign(thing, dict(pairs))


def _reassign(thing: Any, attributes: Names) -> None:
    base: Any = type if isinstance(thing, type) else object  # whose methods no program has overridden
    for name in _attributes(thing).keys() - attributes.keys():
        base.__delattr__(thing, name)
    for name, value in attributes.items():
        base.__setattr__(thing, name, value)
