"""Gives each run its own copy of the modules that it imports, with no clock and no chance in them."""

import sys
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from types import ModuleType
from typing import Any

Names = dict[str, Any]

_IMMUTABLE = 1 << 8  # in a class's __flags__
_classes: dict[type, Names] = {}
"""The classes that programs have been given, and what was in each at first."""


class Library:
    """The imports of one run."""

    def __init__(self, allowed: list[str], seed: int, own: Mapping[str, Callable[[], Names]]) -> None:
        """Own makes those of the allowed modules that are Kindling's."""
        self.allowed, self.seed, self.own = allowed, seed, own
        self.modules: dict[str, ModuleType] = {}
        self.given: Names = {}  # what "from … import" has brought
        _restore_classes()

    def import_(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Sequence[str] = (), level: int = 0
    ) -> Any:
        """Takes the place of __import__."""
        if isinstance(fromlist, list):  # No import statement passes a list: a built-in is fetching its helper.
            return __import__(name, globals, locals, fromlist, level)
        if level or name not in self.allowed:
            raise ModuleNotFoundError(f"No module named '{name}'")
        module = self._module(name)
        if fromlist:
            self.given |= {key: value for key, value in vars(module).items() if key in fromlist or "*" in fromlist}
            return module
        package, _, part = name.partition(".")
        if part:
            setattr(self._module(package), part, module)
        return self._module(package)

    def _module(self, name: str) -> ModuleType:
        if name not in self.modules:
            module = ModuleType(name)
            vars(module).update(self.own[name]() if name in self.own else self._standard(name))
            self.modules[name] = module
        return self.modules[name]

    def _standard(self, name: str) -> Names:
        if name == "sys":
            return _sys()
        names = dict(fetch(name))
        if name == "random":
            names |= _random(self.seed)
        if name == "time":
            names |= _time()
        return names


def lend(*kinds: type) -> None:
    """Notes classes that programs are given, so that each run finds them as they are now."""
    for kind in kinds:
        _classes.setdefault(kind, dict(vars(kind)))


@cache
def fetch(name: str) -> Names:
    """Returns the public names of a standard module."""
    __import__(name)
    names = {key: value for key, value in vars(sys.modules[name]).items() if _is_public(key, value)}
    for value in names.values():
        if isinstance(value, type) and not value.__flags__ & _IMMUTABLE:
            lend(value)
    return names | _caches() if name == "functools" else names


def _caches() -> Names:
    """Returns the caches that functools has in Python. Recursion through those in C soon fills a browser's stack."""
    usual = {name: sys.modules.pop(name) for name in ("functools", "_functools")}
    sys.modules["_functools"] = ModuleType("_functools")
    plain = __import__("functools")
    sys.modules.update(usual)
    return {"cache": plain.cache, "lru_cache": plain.lru_cache}


def _is_public(name: str, value: object) -> bool:
    return name in ("__all__", "__getattr__") or not name.startswith("_") and not isinstance(value, ModuleType)


def _restore_classes() -> None:
    for kind, before in _classes.items():
        now = vars(kind)
        for name in now.keys() - before.keys():
            type.__delattr__(kind, name)
        for name, value in before.items():
            if now.get(name) is not value:
                type.__setattr__(kind, name, value)


def _sys() -> Names:
    """Returns the little of sys that a program needs, the same on every machine."""
    kept = "exit exc_info float_info intern stderr stdout version version_info".split()
    return {name: getattr(sys, name) for name in kept} | {
        "argv": ["program.py"],
        "maxsize": 2**63 - 1,
        "getrecursionlimit": lambda: 1000,
        "setrecursionlimit": lambda limit: None,
    }


def _random(first: int) -> Names:
    """Seeds random, and returns what takes the place of those parts that would ask the system for a seed."""
    import random

    class Random(random.Random):
        def seed(self, a: Any = None, version: int = 2) -> None:
            super().seed(random.getrandbits(64) if a is None else a, version)

    def seed(a: Any = None, version: int = 2) -> None:
        random.seed(random.getrandbits(64) if a is None else a, version)

    random.seed(first)
    return {"Random": Random, "SystemRandom": Random, "seed": seed}


def _time() -> Names:
    """Returns a clock that moves only when it is read or slept on, so that nobody waits."""
    now = 0.0

    def sleep(seconds: float) -> None:
        nonlocal now
        now += seconds

    def read() -> float:
        sleep(0.001)
        return now

    names: Names = {"sleep": sleep}
    for clock in ("time", "monotonic", "perf_counter", "process_time"):
        names |= {clock: read, clock + "_ns": lambda: round(read() * 1e9)}
    return names
