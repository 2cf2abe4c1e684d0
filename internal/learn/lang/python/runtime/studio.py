"""A program in the studio. It stays, and takes the orders that package studio describes."""

import sys
from contextlib import suppress
from typing import Any

from . import channel
from .library import Names
from .meter import Stop
from .program import Program
from .run import NoFunction, Run
from .show import outline
from .snapshots import Snapshots
from .values import Outbox, Written


def start(program: Program, seed: int, earlier: Run | None) -> Run:
    """Makes the run of a program. Its top level waits for the first order."""
    return StudioRun(program, seed, earlier if program.carries_on and isinstance(earlier, StudioRun) else None)


class StudioRun(Run):
    """Carries on with the worlds and pictures of an earlier run, if it is given one."""

    def __init__(self, program: Program, seed: int, earlier: "StudioRun | None") -> None:
        self.outbox: Outbox = earlier.outbox if earlier else Outbox()
        self.snapshots: Snapshots = earlier.snapshots if earlier else Snapshots()
        super().__init__(program, seed, trace=False)
        self.outbox.request = self.request
        self.outbox.age += 1  # Go starts afresh for each program.
        self.snapshots.serve(self.names)
        self.handlers: list[object] = []  # whose closures and objects are variables too

    def _commands(self, position: type) -> Names:
        functions: Names = {}
        for binding in self.program.bindings:
            name, spelled = binding["name"], binding["spelled"]
            function = self.outbox.user(name) if binding["sensor"] else self.outbox.maker(name, spelled)
            function.__name__ = function.__qualname__ = spelled
            functions[name] = functions[spelled] = function
        begin = functions["bigBang"]

        def big_bang(start: object = None, *args: object, **named: object) -> None:
            self.handlers = [*args, *named.values()]
            begin(start if start is None else Written(self.snapshots.keep(start)), *args, **named)

        return functions | {"bigBang": big_bang, "big_bang": big_bang}

    def play(self) -> None:
        """Carries out orders until there are none."""
        sys.stdout = sys.stderr = self.output  # type: ignore[assignment]
        main, sys.modules["__main__"] = sys.modules["__main__"], self.module
        while order := channel.decode(channel.ask("next").removeprefix("ok ")):
            self._serve(order)
        sys.modules["__main__"] = main  # The page starts each order of the engine there.

    def _serve(self, order: dict[str, Any]) -> None:
        self.meter.renew()
        answer: list[str] = []
        failure = self._attempt(lambda: answer.append(self._obey(order)))
        with suppress(Stop):
            self.outbox.send()  # A fault in one of these calls came first, so it counts.
        if failure or self.meter.reason:
            self.snapshots.distrust()
            channel.ask("fail", failure or {"kind": self.meter.reason})
        else:
            channel.ask(f"return [{answer[0]}]")
        if self.meter.reason or self.outbox.is_full():
            self.outbox.forget()

    def _obey(self, order: dict[str, Any]) -> str:
        if "call" in order:
            return self._call(order["call"], order["args"], order["want"])
        if "text" in order:
            return channel.encode(outline(self.snapshots.get(order["text"])))
        if "items" in order:
            return self._keep_each(self.snapshots.get(order["items"]))
        if "retain" in order:
            self.snapshots.retain(order["retain"])
        elif "visit" in order:
            self.snapshots.visit(order["visit"], self.handlers)
        else:
            self._execute()
        return "null"

    def _call(self, which: dict[str, Any], args: list[object], want: str) -> str:
        function = self.outbox.functions[which["number"] - 1] if which["number"] else self.names.get(which["name"])
        if not callable(function):
            raise NoFunction
        made = self.outbox.made
        result = function(*self._thaw(args))
        if want == "truth":
            return "true" if result else "false"
        if want == "kept" and result is not None:
            return self.snapshots.keep(result, self.outbox.made - made)
        return self._keep_each(result) if want == "each" else self.outbox.write(result, [])

    def _keep_each(self, items: object) -> str:
        if isinstance(items, (list, tuple)):
            return f"[{','.join(map(self.snapshots.keep, items))}]"
        return self.outbox.write(items, [])

    def _thaw(self, arg: Any) -> Any:
        if isinstance(arg, list):
            return [self._thaw(item) for item in arg]
        return self.snapshots.get(arg["$kept"]) if isinstance(arg, dict) and "$kept" in arg else arg
