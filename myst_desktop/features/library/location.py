"""Where the library is kept. The command line reads it too, so this imports no widgets."""

from pathlib import Path

from engine.files import FileProblem
from engine.files.importers import Choices
from engine.files.library import LIBRARY_SUFFIX, Library, open_library
from myst_desktop.settings import home


def library_path() -> Path:
    return home() / f"library{LIBRARY_SUFFIX}"


def own_library() -> Library:
    """As its file is now. One that cannot be read is empty, and its panel says why."""
    try:
        return open_library(library_path())
    except FileProblem:
        return Library()


def library_choices() -> Choices:
    """What the library can tell an import."""
    library = own_library()
    return Choices(armoury=library.armoury(), books=library.books(), abilities=library.abilities())
