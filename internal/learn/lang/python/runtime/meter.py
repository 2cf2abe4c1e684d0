"""Counts a program's steps and depth, and stops it."""

import sys
from collections.abc import Iterator
from types import FrameType
from typing import NoReturn

from . import channel

FILE = "<program>"
"""The file name of the learner's code, by which its frames are known."""

ITEMS_PER_STEP = 25
"""About how many numbers a built-in goes through in the time of one step."""


class Stop(BaseException):
    """Ends a program. It may be caught, but the next step or command raises it again."""


def frames() -> Iterator[FrameType]:
    """Yields the learner's calls in progress, from the innermost."""
    frame: FrameType | None = sys._getframe()
    while frame:
        if frame.f_code.co_filename == FILE:
            yield frame
        frame = frame.f_back


def current_line() -> int:
    """Returns the line that the program is on, or 0."""
    return next((frame.f_lineno for frame in frames()), 0)


class Meter:
    """The counts of one run. An instrumented program calls step, enter, leave and weigh."""

    __slots__ = ("limits", "granted", "left", "depth", "reason", "line")

    def __init__(self, limits: dict[str, int]) -> None:
        self.limits = limits
        self.renew()

    def renew(self) -> None:
        """Sets all the counts to zero."""
        self.granted = self.left = self.limits["signOfLife"]
        self.depth = 0
        self.reason = ""  # why the program was stopped: a lang.Kind
        self.line = 0  # and where

    def step(self) -> bool:
        """Counts a turn of a loop. The result lets it stand in an expression."""
        self.left -= 1
        if self.left < 0:
            self._grant()
        return True

    def enter(self) -> None:
        """Counts a call."""
        self.left -= 1
        if self.left < 0:
            self._grant()
        if self.depth >= self.limits["depth"]:
            self.halt("depth")
        self.depth += 1

    def leave(self) -> None:
        """Counts the end of a call."""
        self.depth -= 1

    def weigh(self, items: object) -> object:
        """Counts the work of a built-in that is about to go through a range, and passes that on."""
        if type(items) is range:
            self.left -= max(0, (items.stop - items.start) // items.step) // ITEMS_PER_STEP
            while self.left < 0:
                self._grant()
        return items

    def stop(self, reason: str) -> None:
        """Makes every later step raise Stop. The first reason counts."""
        if not self.reason:
            self.reason, self.line = reason, current_line()
        self.left = 0

    def halt(self, reason: str) -> NoReturn:
        """Stops the program at once."""
        self.stop(reason)
        raise Stop

    def _grant(self) -> None:
        """Gives a sign of life, and the steps until the next."""
        if self.reason or self.granted >= self.limits["steps"]:
            self.halt("steps")
        if channel.ask("alive") == "stop":
            self.halt("stopped")
        self.granted += self.limits["signOfLife"]
        self.left += self.limits["signOfLife"]
