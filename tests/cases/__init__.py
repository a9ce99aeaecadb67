"""Questions with known answers, and the adapter that puts them to the engine.

The module named by the first word of a case's `ask` holds `ASKS`, a function for each kind.
"""

import importlib
import json
from pathlib import Path

GAMES = ("myst", "trench")


def adapter(ask):
    family = ask.split(".")[0]
    module = importlib.import_module(f"tests.cases.{family if family in GAMES else 'mat'}")
    if ask not in module.ASKS:
        raise LookupError(f"unknown kind of case: {ask}")
    return module.ASKS[ask]


def answer(case):
    """The engine's answer, as plain JSON values."""
    return json.loads(json.dumps(adapter(case["ask"])(case["given"])))


def lines_of(path):
    return [line for line in Path(path).read_text("utf-8-sig").splitlines() if line.strip()]
