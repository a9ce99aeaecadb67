"""Bringing pictures into a scenario, as the background or as portraits."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtWidgets import QApplication

from engine.files import FileProblem, read_bytes
from engine.mat import Background
from engine.play import SetBackground
from myst_desktop.core.file_problems import problems_shown
from myst_desktop.core.picture_formats import picture_suffixes
from myst_desktop.core.session import Session
from myst_desktop.core.tasks import patiently
from myst_desktop.i18n.wording import cannot_use, tr
from myst_desktop.settings import usual_folder
from myst_desktop.widgets.dialogs import choose_file

T = TypeVar("T")


def read_picture(path: Path | None, decode: Callable[[bytes], T]) -> T | None:
    """None if there is no path, or the GM cancels, or has been told why it is no picture."""
    if path is not None:
        with problems_shown(QApplication.activeWindow(), cannot_use, path):
            return patiently(tr("Opening…"), lambda: _decoded(read_bytes(path), decode))
    return None


def _decoded(data: bytes, decode: Callable[[bytes], T]) -> T:
    try:
        return decode(data)
    except FileProblem:
        from engine.files.importers.other_kinds import refuse_by_beginning

        # A HEIC or a PDF is named, with what to export instead.
        refuse_by_beginning(data)
        raise


def picture_filter() -> str:
    return f"{tr('Pictures')} ({' '.join(f'*{suffix}' for suffix in picture_suffixes())})"


def choose_picture() -> Path | None:
    window = QApplication.activeWindow()
    return choose_file(window, tr("Choose a picture"), usual_folder(), picture_filter())


def choose_portrait(session: Session) -> str | None:
    return read_picture(choose_picture(), lambda data: session.pictures.add(data, portrait=True))


def lay_background(session: Session, picture: str) -> bool:
    """As large as fits the mat, until it is fitted to the grid."""
    image, mat = session.pictures.image(picture), session.mat
    scale = min(mat.width / image.width(), mat.height / image.height())
    size = (image.width() * scale, image.height() * scale)
    return session.do(
        SetBackground(Background(picture=picture, at=(0.0, 0.0), size=size), session.level)
    )
