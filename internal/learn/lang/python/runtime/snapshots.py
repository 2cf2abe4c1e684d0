"""Keeps worlds as they were, whatever a program does to them in place afterwards."""

import io
from types import FunctionType
from typing import TYPE_CHECKING, Any

from .library import Names
from .values import Value

if TYPE_CHECKING:
    from pickle import Pickler, loads
else:  # The page has only the part of pickle that is written in C.
    from _pickle import Pickler, loads

OVERHEAD = 200
"""About the bytes that a snapshot, or a Value, takes however small it is."""

SLACK = 3
"""Thinning leaves gaps in Python's memory, which is small, so a snapshot counts as this many times its length."""


class Snapshots:
    """Numbered snapshots. They outlive a program, so that changed code can carry on from one."""

    def __init__(self) -> None:
        self.names: Names = {}  # of the program that is running
        self._all: dict[int, tuple[bytes, list[object]]] = {}
        self._last = 0
        self._live: object = None  # the original of the last, while it can be trusted

    def keep(self, value: object, values_made: int = 0) -> str:
        """Takes a snapshot, and returns what stands for it in Go."""
        file = io.BytesIO()
        freezer = _Freezer(file, 5)
        freezer.shared = []
        freezer.dump(value)
        self._last += 1
        self._all[self._last], self._live = (file.getvalue(), freezer.shared), value
        size = SLACK * file.tell() + OVERHEAD * (1 + values_made)
        return f'{{"$kept":[{self._last},{size}]}}'

    def get(self, number: int) -> Any:
        """Returns a kept value. The last is the original, so a game that only goes forward never meets a copy."""
        if number == self._last and self._live is not None:
            return self._live
        data, shared = self._all[number]
        _thawing[:] = map(self._newest, shared)
        return loads(data)

    def distrust(self) -> None:
        """Makes get return only copies, as the original may have been changed."""
        self._live = None

    def retain(self, numbers: list[int]) -> None:
        """Drops all the other snapshots."""
        self._all = {number: self._all[number] for number in numbers}

    def _newest(self, shared: object) -> object:
        """Finds a class or a function of an earlier program in this one."""
        if isinstance(shared, (type, FunctionType)) and shared.__module__ == "__main__":
            return self.names.get(shared.__qualname__, shared)
        return shared


_thawing: list[object] = []


def _shared(index: int) -> object:
    return _thawing[index]


class _Freezer(Pickler):
    """Shares what needs no copy, or cannot have one, with the original."""

    shared: list[object]

    def reducer_override(self, part: Any) -> Any:
        if part is _shared:
            return NotImplemented
        if not isinstance(part, (Value, type, FunctionType)) and type(part) is not object:
            try:
                return part.__reduce_ex__(5)
            except TypeError:
                pass
        self.shared.append(part)
        return _shared, (len(self.shared) - 1,)
