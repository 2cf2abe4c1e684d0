"""Lines to and from Go: over pipes in the command, and through the worker in the page."""

import json
import os
from typing import Any

_incoming = open(0, "rb", closefd=False)
_encoder = json.JSONEncoder(separators=(",", ":"), allow_nan=False)


def encode(value: object) -> str:
    """Returns JSON, or raises ValueError or TypeError."""
    return _encoder.encode(value)


def send(line: str) -> None:
    """Writes a line, to which this adds the end."""
    data = line.encode() + b"\n"
    while data:
        data = data[os.write(1, data) :]


def receive() -> str:
    """Reads a line, without its end. It is empty when Go has no more to say."""
    return _incoming.readline()[:-1].decode()


def ask(name: str, *args: object) -> str:
    """Makes one of the requests that package lang lists, and returns the reply."""
    send(f"{name} {encode(args)}" if args else name)
    return receive()


_USUAL = {"true": True, "false": False, "null": None}


def decode(text: str) -> Any:
    """Reads JSON."""
    return _USUAL[text] if text in _USUAL else json.loads(text)
