"""Bringing pictures into a scenario, as the background or as portraits."""

from pathlib import Path

from PySide6.QtWidgets import QApplication, QFileDialog

from engine.files import FileProblem, read_bytes
from engine.mat import Background
from engine.play import SetBackground
from myst_desktop.canvas.pictures import PICTURE_SUFFIXES
from myst_desktop.progress import Cancelled, patiently
from myst_desktop.shell.session import Session
from myst_desktop.shell.settings import usual_folder
from myst_desktop.widgets import message_box
from myst_desktop.wording import cannot_use, tr


def load_picture(session: Session, path: Path) -> str | None:
    """Its name among the session's pictures. If it is no picture, says so and returns None."""
    try:
        return patiently(tr("Opening…"), lambda: session.pictures.add(read_bytes(path)))
    except Cancelled:
        return None
    except FileProblem as problem:
        message_box(QApplication.activeWindow(), cannot_use(path, problem.message)).exec()
        return None


def choose_picture(session: Session) -> str | None:
    patterns = " ".join(f"*{suffix}" for suffix in PICTURE_SUFFIXES)
    chosen, _ = QFileDialog.getOpenFileName(
        QApplication.activeWindow(),
        tr("Choose a picture"),
        str(usual_folder()),
        f"{tr('Pictures')} ({patterns})",
    )
    return load_picture(session, Path(chosen)) if chosen else None


def lay_background(session: Session, picture: str) -> bool:
    """As large as fits the mat, until it is fitted to the grid."""
    image, mat = session.pictures.image(picture), session.mat
    scale = min(mat.width / image.width(), mat.height / image.height())
    size = (image.width() * scale, image.height() * scale)
    return session.do(SetBackground(Background(picture=picture, at=(0.0, 0.0), size=size)))
