"""The library's functions for a program in the studio. Package studio describes the requests."""

import sys
from collections.abc import Callable, Iterable
from math import isfinite
from typing import Any

from . import channel
from .meter import FILE, current_line
from .show import show

BATCH = 2_000
"""The most calls that wait to be sent."""

ROOM = 800_000
"""How much Go is sent, beyond what is still in use, before it is told to forget: in characters, as one call may be long."""

LEAST_BATCH = 4_000
"""What a batch counts as at least, since a short call may have a large result."""

DEEPEST = 4
_PLAIN = (int, float, str)

_released: list[list["Value"]] = []
"""The parts of Values that have gone. Freeing a deep picture by recursion would overflow a browser's stack."""


class Value:
    """A picture, a color or a sound, as the call that makes it. It never changes."""

    __slots__ = ("name", "call", "mark", "parts", "age")
    name: str
    call: str
    mark: str  # stands for it in other calls
    parts: list["Value"]
    age: int  # that of the Outbox when it was last sent

    def __del__(self) -> None:
        _released.append(self.parts)

    def __repr__(self) -> str:
        return f"<{self.name}>"

    def __copy__(self) -> "Value":
        return self

    def __deepcopy__(self, memo: object) -> "Value":
        return self


class Outbox:
    """Collects calls for Go, and knows which results Go holds."""

    request: Callable[[str], Any]

    def __init__(self) -> None:
        self.functions: list[Callable[..., Any]] = []  # that were handed over; they are numbered from 1
        self.made = self.age = 0
        self._waiting: list[str] = []
        self._known: list[dict[tuple[object, ...], Value]] = []
        self._sent = self._resent = 0

    def maker(self, name: str, spelled: str) -> Callable[..., Value]:
        """Returns a function whose call can wait for the next batch."""
        waiting, caller = self._waiting, sys._getframe
        known: dict[tuple[object, ...], Value] = {}  # those with no parts, which a loop often makes again
        self._known.append(known)

        # A game calls this for each shape of each frame, so the usual arguments are written on the spot.
        def make(*args: Any, **named: object) -> Value:
            if known and not named:
                try:
                    return known[args]
                except (KeyError, TypeError):
                    pass
            parts: list[Value] = []
            age, written = self.age, ""
            for arg in args:
                kind = type(arg)
                if kind is Value and arg.age == age:
                    parts.append(arg)
                    written += "," + arg.mark
                elif kind is int:
                    written += f",{arg}"
                else:
                    written += "," + self.write(arg, parts)
            if named:
                written += self._named(named, parts)
            frame = caller(1)
            line = frame.f_lineno if frame.f_code.co_filename == FILE else current_line()
            self.made = number = self.made + 1
            value = Value()
            value.name, value.parts, value.age = spelled, parts, age
            value.mark = f'{{"$":{number}}}'
            value.call = f'[{number},{line},"{name}"{written}]'
            waiting.append(value.call)
            if not parts and not named and all(type(arg) in _PLAIN for arg in args):
                known[args] = value
            if len(waiting) > BATCH:
                self.send()
            return value

        return make

    def user(self, name: str) -> Callable[..., Any]:
        """Returns a function that is called at once."""

        def use(*args: object, **named: object) -> Any:
            written = "".join("," + self.write(arg, []) for arg in args) + (self._named(named, []) if named else "")
            self.send()
            return self.request(f'use [{current_line()},"{name}"{written}]')

        return use

    def _named(self, named: dict[str, object], parts: list[Value]) -> str:
        return f',{{"$named":{self.write(named, parts)}}}'

    def write(self, value: Any, parts: list[Value], depth: int = 0) -> str:
        """Writes a value for Go, and adds the Values in it to parts."""
        kind = type(value)
        if kind is Value:
            if value.age != self.age:
                self._resend(value)
            parts.append(value)
            return value.mark  # type: ignore[no-any-return]
        if kind is int or kind is float and isfinite(value):
            return repr(value)
        if (kind is list or kind is tuple) and depth < DEEPEST:
            return f"[{','.join([self.write(item, parts, depth + 1) for item in value])}]"
        if kind is Written:
            return str(value)
        if isinstance(value, (str, int)) or value is None:
            return channel.encode(value)
        return self._write_rare(value, parts, depth + 1)

    def _write_rare(self, value: Any, parts: list[Value], depth: int) -> str:
        if callable(value):
            self.functions.append(value)
            line = value.__code__.co_firstlineno if _is_learners(value) else 0
            return channel.encode({"$function": [len(self.functions), line, getattr(value, "__name__", "")]})
        if hasattr(value, "__float__") and isfinite(value):
            return repr(float(value))
        if depth <= DEEPEST and isinstance(value, dict):
            fields = (f"{channel.encode(str(key))}:{self.write(item, parts, depth)}" for key, item in value.items())
            return f"{{{','.join(fields)}}}"
        if depth <= DEEPEST and isinstance(value, Iterable):
            return f"[{','.join([self.write(item, parts, depth) for item in value])}]"
        return channel.encode({"$other": show(value, 80)})

    def _resend(self, root: Value) -> None:
        """Sends a value that Go has forgotten, after its parts. A picture may be too deep for recursion."""
        stack = [root]
        while stack:
            forgotten = [part for part in stack[-1].parts if part.age != self.age]
            if forgotten:
                stack += forgotten
            elif (value := stack.pop()).age != self.age:
                value.age = self.age
                self._waiting.append(value.call)
                self._resent += len(value.call)

    def send(self) -> None:
        """Has Go carry out the calls that wait."""
        while _released:
            _released.pop()
        if self._waiting:
            batch = ",".join(self._waiting)
            self._sent += max(len(batch), LEAST_BATCH)
            self._waiting.clear()
            self.request(f"make [{batch}]")

    def is_full(self) -> bool:
        """Reports whether Go holds many more results than are in use."""
        return self._sent > ROOM + 2 * self._resent

    def forget(self) -> None:
        """Has Go give up all its results."""
        self._waiting.clear()
        for known in self._known:
            known.clear()
        self._sent = self._resent = 0
        self.age += 1
        channel.ask("forget")


class Written(str):
    """Text that is already in the form that Go reads."""


def _is_learners(function: Any) -> bool:
    return hasattr(function, "__code__") and function.__code__.co_filename == FILE
