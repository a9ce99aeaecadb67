"""Reading another program's file and its picture, with progress and a way out."""

from engine.files.importers import Choices, Found, read_foreign
from myst_desktop.core.pictures import Pictures
from myst_desktop.core.tasks import patiently
from myst_desktop.features.importing.read_any_file import with_its_picture
from myst_desktop.i18n.wording import tr


def read_patiently(data: bytes, choices: Choices, pictures: Pictures) -> Found:
    """Its picture is decoded into `pictures`. Raises FileProblem or Cancelled."""
    return patiently(tr("Opening…"), lambda: _decoded(read_foreign(data, choices), pictures))


def take_pictures(found: Found, pictures: Pictures) -> Found:
    """Now, and not while the mat is being painted. Raises Cancelled."""
    return patiently(tr("Opening…"), lambda: _decoded(found, pictures))


def _decoded(found: Found, pictures: Pictures) -> Found:
    def stored(data: bytes) -> bytes:
        return pictures.data[pictures.add(data)]

    return with_its_picture(found, stored)
