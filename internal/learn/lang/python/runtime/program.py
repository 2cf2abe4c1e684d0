"""A learner's program, read and compiled once for all its runs."""

import ast
from types import CodeType
from typing import Any

from . import karel
from .facts import facts
from .instrument import prepare
from .meter import FILE


class Program:
    """Holds a lang.Load. Making one raises SyntaxError if Python cannot read the code."""

    def __init__(self, load: dict[str, Any]) -> None:
        self.source: str = load["code"]
        self.bindings: list[dict[str, Any]] = load["commands"]
        self.modules: list[str] = load["modules"]
        self.limits: dict[str, int] = load["limits"]
        self.function_names: list[str] = [name for name in (load["function"], load["original"]) if name]

        self.in_studio: bool = load.get("studio", False)
        self.carries_on: bool = load.get("carryOn", False)
        tree = ast.parse(self.source, FILE)
        self.is_karel = not self.in_studio and karel.is_karel(tree)
        self.calls_main = self.is_karel and karel.leaves_main_uncalled(tree)
        entries = {*self.function_names, "main"} if self.is_karel else set(self.function_names)
        actions = {b[key] for b in self.bindings if not b["sensor"] for key in ("name", "spelled")}
        actions |= karel.ACTIONS if self.is_karel else set()
        self.facts = None if self.in_studio else facts(tree, entries, actions)
        self._codes = {False: prepare(tree, traced=False, in_studio=self.in_studio)}

    def code(self, traced: bool) -> CodeType:
        """Returns the instrumented code."""
        if traced not in self._codes:
            self._codes[traced] = prepare(ast.parse(self.source, FILE), traced, self.in_studio)
        return self._codes[traced]
