"""Kindling's engine for Python. The page runs it under Pyodide, and the command under the installed CPython.

It takes orders, one a line, and ends each with a line "done JSON":

    load lang.Load    reads a program, and answers with a lang.Loaded
    run lang.Begin    runs it in one world, making the requests that package lang lists
    resume null       lets a program of the studio take more orders
    import ["name"]   fetches modules ahead of the programs that need them
"""

import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from . import channel, library
from .program import Program
from .run import Run

FRAMES_PER_CALL = 4
"""Room for Python's own frames between the learner's, so that its limit of depth comes after ours."""


class Engine:
    """Serves one program at a time."""

    program: Program
    studio: Run | None = None

    def __init__(self) -> None:
        sys.unraisablehook = lambda error: None
        warnings.simplefilter("ignore")
        warnings.filterwarnings("error", "non-integer arguments to randrange")  # as from Python 3.12

    def obey(self) -> bool:
        """Carries out one order, and reports whether there was one."""
        order, _, text = channel.receive().partition(" ")
        if not order:
            return False
        handlers: dict[str, Callable[[Any], object]] = {
            "load": self._load,
            "run": self._run,
            "resume": self._resume,
            "import": self._import,
        }
        answer = handlers[order](channel.decode(text))
        channel.send("done " + channel.encode(answer))
        return True

    def _load(self, load: Any) -> object:
        sys.setrecursionlimit(load["limits"]["depth"] * FRAMES_PER_CALL)
        try:
            self.program = Program(load)
        except SyntaxError as error:
            return _unreadable(error)
        except (RecursionError, MemoryError):
            return _unreadable(SyntaxError("too deeply nested"))
        return {"facts": self.program.facts}

    def _run(self, begin: Any) -> None:
        if self.program.in_studio:
            from .studio import start  # Exercises need not wait for it.

            self.studio = start(self.program, begin["seed"], self.studio)
            self.studio.play()
        else:
            Run(self.program, begin["seed"], begin["trace"]).play()

    def _resume(self, _: Any) -> None:
        if self.studio:
            self.studio.play()

    def _import(self, names: Any) -> None:
        for name in names:
            with suppress(ImportError):  # Kindling's own modules are made for each run.
                library.fetch(name)


def _unreadable(error: SyntaxError) -> object:
    name, line, column = type(error).__name__, error.lineno, error.offset
    return {"failure": {"kind": "syntax", "name": name, "message": error.msg, "line": line, "column": column}}


engine = Engine()


def serve(most_memory: int) -> None:
    """Obeys orders until there are no more, as a process of the command."""
    if sys.platform == "linux":  # A MemoryError has a line, which the grader's own limit cannot give.
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (most_memory, most_memory))
    while engine.obey():
        pass
