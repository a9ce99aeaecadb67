"""Questions with known answers, and the adapter that puts them to the engine.

Each adapter module holds `ASKS`, a function for each kind of case.
"""

import importlib
import json
from pathlib import Path

ADAPTERS = ("mat", "myst", "trench")


def adapter(ask):
    for name in ADAPTERS:
        if found := importlib.import_module(f"tests.cases.{name}").ASKS.get(ask):
            return found
    raise LookupError(f"unknown kind of case: {ask}")


def answer(case):
    """The engine's answer, as plain JSON values."""
    return json.loads(json.dumps(adapter(case["ask"])(case["given"])))


def lines_of(path):
    return [line for line in Path(path).read_text("utf-8-sig").splitlines() if line.strip()]
