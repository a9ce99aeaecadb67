"""Myst Desktop: a game master's companion for a real vinyl mat."""

import builtins
import gc
import importlib
import os
import sys
from types import ModuleType

__version__ = "0.1.0"
APP_NAME = "Myst Desktop"

# By default Python scans for garbage many times at start, when there is none.
gc.set_threshold(100_000, 4, 50)
# Our arrays are small, so the threads that numpy would start for each core only slow the start.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# At the foot of a long chain of imports it takes a quarter longer, as Python's stack has to grow.
importlib.import_module("numpy")
# PySide hooks every import and reads that module's source, for a `__feature__` that we never use.
_plain_import = builtins.__import__
# It also compiles its generator of type stubs at each start, and only its own tools call that.
for _part in ("pyi_generator", "enum_sig"):
    _name = f"shibokensupport.signature.lib.{_part}"
    sys.modules.setdefault(_name, ModuleType(_name))
importlib.import_module("PySide6.QtCore")
builtins.__import__ = _plain_import
