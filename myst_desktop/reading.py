"""Reading any file that the app opens, by its content."""

from pathlib import Path
from typing import TYPE_CHECKING

from engine.files import SUFFIX, FileProblem, Scenario, decode_scenario
from engine.files.scenario import is_a_scenario

if TYPE_CHECKING:
    from engine.files.importers import Found


def content_of(path: Path, data: bytes) -> "Scenario | Found":
    """Raises FileProblem."""
    if is_a_scenario(data):
        return decode_scenario(data)
    from engine.files.importers import Choices, read_foreign
    from myst_desktop.prepare.library_home import own_weapons

    try:
        return read_foreign(data, Choices(armoury=own_weapons()))
    except FileProblem:
        # A file with our extension that is nothing else is best explained as a scenario.
        if path.suffix.lower() == SUFFIX:
            return decode_scenario(data)
        raise
