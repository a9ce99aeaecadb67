"""Reading any file that the app opens, by its content."""

from collections.abc import Callable
from dataclasses import replace as changed
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from engine.files import SUFFIX, FileProblem, Scenario, decode_scenario, picture_name
from engine.files.scenario import is_a_scenario
from engine.play import msg

if TYPE_CHECKING:
    from engine.files.importers import Found


def content_of(path: Path, data: bytes) -> "Scenario | Found":
    """Raises FileProblem."""
    if is_a_scenario(data):
        return decode_scenario(data)
    from engine.files.importers import read_foreign
    from myst_desktop.core.picture_formats import checked_picture, is_picture_file
    from myst_desktop.features.library.location import library_choices

    try:
        return with_its_picture(read_foreign(data, library_choices()), checked_picture)
    except FileProblem as problem:
        # A file with our extension that is nothing else is best explained as a scenario.
        if path.suffix.lower() == SUFFIX:
            return decode_scenario(data)
        if is_picture_file(path):
            raise FileProblem("import.is_a_picture") from None
        if problem.message.key == "import.is_a_picture":
            # It only begins as one, so dropping it would not help.
            raise FileProblem("file.not_a_picture") from None
        raise


def catalogue_facts(data: bytes) -> dict[str, object] | None:
    """None for any other file. Raises FileProblem."""
    if is_a_scenario(data):
        return None
    from engine.files.importers.rosters import catalogue_files as files

    return files.catalogue_summary(files.read_catalogue(data)) if files.is_catalogue(data) else None


def needs_a_window(path: Path, data: bytes) -> bool:
    """A picture, library or catalogue is no scenario by itself, but an open window takes it."""
    from engine.files.importers.rosters.catalogue_files import is_catalogue
    from engine.files.library import is_library
    from myst_desktop.core.picture_formats import is_picture_file

    return is_library(data) or is_picture_file(path) or is_catalogue(data)


def with_its_picture(found: "Found", stored: Callable[[bytes], bytes]) -> "Found":
    """Only Qt can tell whether a map's picture decodes. The walls are worth having without it."""
    background = found.mat.background
    if background is None:
        return found
    try:
        data = stored(found.pictures[background.picture])
    except FileProblem as problem:
        too_large = problem.message.key == "file.picture_too_large"
        why = "import.picture_too_large" if too_large else "import.bad_picture"
        return changed(
            found,
            mat=replace(found.mat, background=None),
            pictures={},
            read=tuple(each for each in found.read if each.key != "import.picture"),
            left_out=(*found.left_out, msg(why, **problem.message.values)),
        )
    background = replace(background, picture=picture_name(data))
    mat = replace(found.mat, background=background)
    return changed(found, mat=mat, pictures={background.picture: data})
