"""Reports the lines that a program runs, with its variables: lang.Step."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from types import FrameType, ModuleType

from . import channel
from .meter import Meter, current_line, frames
from .show import show


class Tracer:
    """Follows one run. A traced program calls line and turns."""

    def __init__(self, meter: Meter, top_level: Mapping[str, object], given: Mapping[str, object]) -> None:
        self.meter = meter
        self.top_level = top_level
        self.given = given  # names that imports have brought, which are not the learner's variables
        self.left = meter.limits["traced"]
        self.last = 0

    def line(self, line: int) -> bool:
        """Reports a line that is about to run; 0 is the end. The result lets it stand in an expression."""
        if self.left > 0 and not self.meter.reason:
            self.left -= 1
            self.last = line
            channel.ask("step", {"line": line, "stack": self._stack(), "depth": self.meter.depth})
        return True

    def turns(self, items: Iterable[object], line: int) -> Iterator[object]:
        """Comes back to the line of a for loop after each turn."""
        for item in items:
            yield item
            self.line(line)

    def before_request(self) -> None:
        """Makes sure that a command or a print is put down to its own line."""
        line = current_line()
        if line in (0, self.last):
            return
        if self.left > 0:
            self.line(line)
        else:
            self.last = line
            channel.ask("step", {"line": line})

    def _stack(self) -> list[dict[str, object]]:
        calls: list[FrameType] = []
        top_line = 0
        for frame in frames():
            if frame.f_code.co_name == "<module>":
                top_line = frame.f_lineno
            elif len(calls) < self.meter.limits["frames"]:
                calls.append(frame)
        top = self._frame("", top_line, self.top_level)
        return [top, *(self._frame(call.f_code.co_name, call.f_lineno, call.f_locals) for call in reversed(calls))]

    def _frame(self, function: str, line: int, names: Mapping[str, object]) -> dict[str, object]:
        limits = self.meter.limits
        own = islice((pair for pair in list(names.items()) if self._is_variable(*pair)), limits["variables"])
        variables = [{"name": name, "value": show(value, limits["value"])} for name, value in own]
        return {"function": function, "line": line, "variables": variables}

    def _is_variable(self, name: str, value: object) -> bool:
        if name.startswith(("__", ".")) or callable(value) or type(value) is ModuleType:
            return False
        return name not in self.given or self.given[name] is not value
