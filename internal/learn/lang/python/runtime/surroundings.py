"""The built-in names and the output of a program."""

import builtins
import math
import sys
from collections.abc import Callable, Iterable
from typing import Any, NoReturn

REFUSED = ("input", "open", "eval", "exec", "compile", "breakpoint", "help")
LONGEST_LINE = 10_000


class Refused(Exception):
    """A built-in function cannot work here. The message is its name."""


def built_ins() -> dict[str, Any]:
    """Returns a fresh copy of the names that need no import."""
    return dict(_BUILT_INS)


def _refusal(name: str) -> Callable[..., NoReturn]:
    def refuse(*args: object, **named: object) -> NoReturn:
        raise Refused(name)

    return refuse


def _exact_sum(values: Iterable[Any], /, start: Any = 0) -> Any:
    """Adds floats without losing their last digits, as sum itself does from Python 3.12."""
    if isinstance(values, range):
        return sum(values, start)
    items = list(values)
    total = sum(items, start)
    return math.fsum([start, *items]) if type(total) is float and math.isfinite(total) else total


_BUILT_INS = vars(builtins) | {name: _refusal(name) for name in REFUSED} | {"exit": sys.exit, "quit": sys.exit}
if sys.version_info < (3, 12):
    _BUILT_INS["sum"] = _exact_sum


class Output:
    """Takes the place of sys.stdout, and passes on whole lines."""

    def __init__(self, print_line: Callable[[str], object]) -> None:
        self._print_line = print_line
        self._unfinished = ""

    def write(self, text: str) -> int:
        lines, newline, self._unfinished = (self._unfinished + text).rpartition("\n")
        if newline:
            self._print_line(lines[:LONGEST_LINE])
        if len(self._unfinished) > LONGEST_LINE:
            self.close()
        return len(text)

    def flush(self) -> None:
        """Does nothing: a line is passed on when it ends."""

    def close(self) -> None:
        """Passes on a line that has not ended."""
        if self._unfinished:
            line, self._unfinished = self._unfinished, ""
            self._print_line(line[:LONGEST_LINE])
