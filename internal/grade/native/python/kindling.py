"""The commands of a Kindling exercise. Begin a program with:

    from kindling import *

and try it with:

    kindling grade EXERCISE program.py --exec 'python3 {}'
"""

import atexit as _atexit
import json as _json
import os as _os
import random as _random
import sys as _sys
import time as _time

_MARK = _os.environ.get("KINDLING_GRADER")


class KindlingError(Exception):
    """A command was given a wrong argument, or is not allowed."""


def _call(name: str, *args: object):
    if not _MARK:
        raise SystemExit("Run this with: kindling grade EXERCISE FILE --exec 'python3 {}'")
    # The program may have replaced sys.stdout and sys.stdin.
    _sys.__stdout__.write(f"{_MARK} {name} {_json.dumps(args, default=repr) if args else ''}\n")
    _sys.__stdout__.flush()
    word, _, rest = _sys.__stdin__.readline().rstrip().partition(" ")
    if word != "ok":
        raise KindlingError(rest)
    return _json.loads(rest)


def _report(kind: type, error: BaseException, trace) -> None:
    """Ends the run with an error that the program did not catch."""
    import difflib

    line, names, text = 0, [], f"{kind.__name__}: {error}"
    while trace:
        if trace.tb_frame.f_globals.get("__name__") == "__main__":
            line, names = trace.tb_lineno, [*trace.tb_frame.f_globals, *trace.tb_frame.f_locals]
        trace = trace.tb_next
    if isinstance(error, SyntaxError):
        line, text = line or error.lineno or 0, f"{kind.__name__}: {error.msg}"
    elif isinstance(error, KindlingError):
        text = str(error)
    elif isinstance(error, NameError) and getattr(error, "name", None):
        if error.name in globals():
            text = f"{error.name} is not defined; begin the program with: from kindling import *"
        elif near := difflib.get_close_matches(error.name, names, 1):
            text = f"{error.name} is not defined; did you mean {near[0]}?"
    _call("fail", text[:2000], line)


def _serve(names: tuple) -> None:
    """Answers the grader's calls of the program's function."""
    try:
        while (args := _call("next")) is not None:
            program = vars(_sys.modules["__main__"])
            found = [program[name] for name in names if callable(program.get(name))]
            if not found:
                _call("fail", f"the program has no function {names[-1]}. Define it with def.")
            _call("return", found[0](*args))
    except Exception:
        _report(*_sys.exc_info())


def input(prompt: str = "") -> str:
    """Standard input belongs to the grader."""
    raise KindlingError("input() has nobody to ask. Use the sensors instead.")


def _skip_sleep(secs: object) -> None:
    """Nobody is watching, so a pause would only hold up the class."""


def _start(*names: str) -> None:
    if _MARK:
        _random.seed(0)
        _time.sleep = _skip_sleep
        _sys.excepthook = _report
        if names[0]:
            _atexit.register(_serve, names)
