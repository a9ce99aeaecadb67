"""Reading another program's file and its picture, with progress and a way out."""

from dataclasses import replace as changed

from msgspec.structs import replace

from engine.files.importers import Choices, Found, read_foreign
from engine.play import msg
from myst_desktop.canvas.pictures import Pictures
from myst_desktop.progress import patiently
from myst_desktop.wording import tr


def read_patiently(data: bytes, choices: Choices, pictures: Pictures) -> Found:
    """Its picture is decoded into `pictures`. Raises FileProblem or Cancelled."""
    return patiently(tr("Opening…"), lambda: _decoded(read_foreign(data, choices), pictures))


def take_pictures(found: Found, pictures: Pictures) -> None:
    """Now, and not while the mat is being painted. Raises Cancelled."""
    patiently(tr("Opening…"), lambda: _decoded(found, pictures))


def _decoded(found: Found, pictures: Pictures) -> Found:
    """Only Qt can tell whether the picture decodes. The walls are worth having without it."""
    pictures.data.update(found.pictures)
    if not any(pictures.image(name).isNull() for name in found.pictures):
        return found
    return changed(
        found,
        mat=replace(found.mat, background=None),
        pictures={},
        read=tuple(each for each in found.read if each.key != "import.picture"),
        left_out=(*found.left_out, msg("import.bad_picture")),
    )
