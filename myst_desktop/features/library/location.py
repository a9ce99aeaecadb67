"""Where the library is kept. The command line reads it too, so this imports no widgets."""

from pathlib import Path

from engine.files import FileProblem
from engine.files.library import LIBRARY_SUFFIX, Library, open_library
from engine.mat import Sheet
from myst_desktop.settings import home


def library_path() -> Path:
    return home() / f"library{LIBRARY_SUFFIX}"


def own_library() -> Library:
    """As its file is now. One that cannot be read is empty, and its panel says why."""
    try:
        return open_library(library_path())
    except FileProblem:
        return Library()


def own_weapons() -> tuple[Sheet, ...]:
    return own_library().armoury()
