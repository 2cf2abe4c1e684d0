"""Keeps worlds as they were, whatever a program does to them in place afterwards."""

import io
from types import FunctionType
from typing import TYPE_CHECKING, Any

from .backups import Backups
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
        self._names: Names = {}  # of the program that is running
        self._backups: Backups | None = None  # once it is being played
        self._all: dict[int, tuple[bytes, list[object]]] = {}
        self._last = self._current = 0
        self._live: object = None  # the original of the current one, while it can be trusted

    def serve(self, names: Names) -> None:
        """Starts on another program."""
        self._names, self._backups = names, None

    def keep(self, value: object, values_made: int = 0) -> str:
        """Takes a snapshot, and returns what stands for it in Go."""
        file = io.BytesIO()
        freezer = _Freezer(file, 5)
        freezer.shared = []
        freezer.dump(value)
        self._last = self._current = self._last + 1
        self._all[self._last], self._live = (file.getvalue(), freezer.shared), value
        size = SLACK * file.tell() + OVERHEAD * (1 + values_made)
        size += self._backups.take(self._last, value) if self._backups else 0
        return f'{{"$kept":[{self._last},{size}]}}'

    def get(self, number: int) -> Any:
        """Returns a kept value. The last to be kept or visited is the original, and any other is a copy."""
        if number == self._current and self._live is not None:
            return self._live
        data, shared = self._all[number]
        _thawing[:] = map(self._newest, shared)
        return loads(data)

    def visit(self, number: int, handlers: object) -> None:
        """Puts the program's variables back as they were when a value was kept. The first visit starts the backups."""
        if not self._backups:
            self._backups = Backups(self._names, handlers)
            self._backups.take(self._last, self._live)
        self._current, self._live = number, self._backups.restore(number)

    def distrust(self) -> None:
        """Makes get return only copies, as the original may have been changed."""
        self._live = None

    def retain(self, numbers: list[int]) -> None:
        """Drops all the other snapshots."""
        self._all = {number: self._all[number] for number in numbers}
        if self._backups:
            self._backups.retain(numbers)

    def _newest(self, shared: object) -> object:
        """Finds a class or a function of an earlier program in this one."""
        if isinstance(shared, (type, FunctionType)) and shared.__module__ == "__main__":
            return self._names.get(shared.__qualname__, shared)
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
