"""One run of a program, from fresh state, in one world."""

import sys
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context
from functools import partial
from types import ModuleType
from typing import Any

from . import channel, karel
from .commands import KindlingError, ListPosition, Position, bind
from .library import Library, Names, lend
from .meter import FILE, Meter, Stop
from .program import Program
from .sets import FrozenSet, Set, ordered
from .show import show
from .surroundings import Output, built_ins
from .trace import Tracer

Failure = dict[str, object]
"""A lang.Failure."""

LONGEST_RESULT = 500_000
LONGEST_MESSAGE = 500
MOST_NAMES = 500

_reserve: list[bytes] = []
"""Memory that is given up when it runs out, so that there is room to say so."""

lend(Set, FrozenSet, Position, ListPosition, KindlingError)


class NoFunction(Exception):
    """The program lacks the function that the exercise asks for."""


class Run:
    """Holds all that a program can see in one world."""

    def __init__(self, program: Program, seed: int, trace: bool) -> None:
        self.program = program
        self.meter = Meter(program.limits)
        self.output = Output(partial(self.request, "print"))
        self.context = Context()  # where the settings of decimal live
        self.module = ModuleType("__main__")
        self.names = vars(self.module)
        karels = dict.fromkeys(karel.MODULES, partial(karel.names, self.request))
        self.library = Library(program.modules, seed, {"kindling": self._kindling, "karel": dict, **karels})
        self.tracer = Tracer(self.meter, self.names, self.library.given) if trace else None
        self.names |= {"__builtins__": self._built_ins(), "__file__": "program.py"}

    def _built_ins(self) -> Names:
        names = built_ins()
        names["__import__"] = self.library.import_
        names |= {"$step": self.meter.step, "$enter": self.meter.enter, "$leave": self.meter.leave}
        names["$weigh"] = self.meter.weigh
        if not self.program.in_studio:  # A game would sort its moving things at every tick.
            names |= {"set": Set, "frozenset": FrozenSet, "$ordered": ordered}
        if self.tracer:
            names |= {"$line": self.tracer.line, "$turns": self.tracer.turns}
        if not self.program.is_karel:  # Karel has no turn_right until a learner writes it.
            names |= self._commands(Position)
        return names

    def _commands(self, position: type) -> Names:
        return bind(self.program.bindings, self.request, position)

    def _kindling(self) -> Names:
        return {"KindlingError": KindlingError, **self._commands(ListPosition)}

    def request(self, name: str, *args: object) -> Any:
        """Makes a request for the program, and returns the value of the reply."""
        if self.meter.reason:
            raise Stop
        if self.tracer:
            self.tracer.before_request()
        word, _, rest = channel.ask(name, *args).partition(" ")
        if word == "ok":
            return channel.decode(rest)
        if word == "error":
            raise KindlingError(rest)
        self.meter.halt("stopped")

    def play(self) -> None:
        """Takes the program to its end, and reports a failure if there is one."""
        sys.stdout = sys.stderr = self.output  # type: ignore[assignment]
        sys.modules["__main__"] = self.module  # where dataclasses looks for the program's names
        failure = self._attempt(self._execute)
        self.meter.stop("stopped")  # Tidying up may run a __del__.
        self.names.clear()
        if failure:
            channel.ask("fail", failure)

    def _attempt(self, work: Callable[[], object]) -> Failure | None:
        """Runs some of the program, and returns its failure if it has one."""
        _reserve[:] = _reserve or [bytes(2 << 20)]
        failure = None
        try:
            self.context.run(work)
        except MemoryError as error:
            _reserve.clear()
            failure = self._describe(error)
        except BaseException as error:
            failure = self._describe(error)
        with suppress(Stop):
            self.output.close()
        if self.meter.reason:  # This counts even if the program has caught the stop.
            return {"kind": self.meter.reason, "line": self.meter.line}
        return failure

    def _execute(self) -> None:
        try:
            exec(self.program.code(self.tracer is not None), self.names)
            if self.program.calls_main:
                self.names["main"]()
        except SystemExit as exit:
            if exit.code:
                raise
        if self.program.function_names:
            self._answer_calls()
        if self.tracer:
            self.tracer.line(0)

    def _answer_calls(self) -> None:
        found = [self.names[name] for name in self.program.function_names if callable(self.names.get(name))]
        while (args := self.request("next")) is not None:
            if not found:
                raise NoFunction
            self.request("return", *_result(found[0](*args)))

    def _describe(self, error: BaseException) -> Failure:
        line, names, trace = 0, [*self.names], error.__traceback__
        while trace:
            if trace.tb_frame.f_code.co_filename == FILE:
                line, names = trace.tb_lineno, [*trace.tb_frame.f_code.co_varnames, *self.names]
            trace = trace.tb_next
        if isinstance(error, MemoryError) or isinstance(error, OverflowError) and "index-sized" in str(error):
            return {"kind": "memory", "line": line}
        if isinstance(error, RecursionError):
            return {"kind": "depth", "line": line}
        if isinstance(error, NoFunction):
            return {"kind": "no-function"}
        message = ""
        with suppress(BaseException):  # The learner may have written its __str__.
            message = str(error)[:LONGEST_MESSAGE]
        known = [name for name in names[:MOST_NAMES] if isinstance(error, NameError) and not name.startswith("__")]
        return {"kind": "thrown", "name": type(error).__name__, "message": message, "line": line, "names": known}


def _result(value: object) -> tuple[object, ...]:
    """Returns the arguments of the request "return"."""
    if value is None:
        return ()
    with suppress(TypeError, ValueError):
        if len(channel.encode(value)) <= LONGEST_RESULT:
            return (value,)
    return None, show(value, LONGEST_MESSAGE)
