"""Changing the library's file, which several windows may share."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from engine.files import FileProblem
from engine.files.library import Library, change_library, decode_library
from myst_desktop.core.locks import take
from myst_desktop.core.session import Session
from myst_desktop.features.library.location import library_path, own_library
from myst_desktop.i18n.wording import tr
from myst_desktop.widgets.dialogs import message_box

_WAIT_MS = 2000


def edit_library(parent: QWidget, change: Callable[[Library], Library]) -> bool:
    """False if it failed; the GM has then been told why."""
    path = library_path()
    lock = take(path.with_name(f"{path.name}.lock"), _WAIT_MS)
    try:
        if lock is None:
            raise FileProblem("library.busy")
        change_library(path, change)
    except FileProblem as problem:
        # Other windows must not wait while the GM reads.
        del lock
        complaint = tr("The library was not changed: {why}.", why=problem.message)
        message_box(parent, complaint, str(path)).exec()
        return False
    return True


def take_in_library(parent: QWidget, data: bytes, session: Session) -> None:
    """Adds the entries of an exported library. Raises FileProblem if it is none."""
    other = decode_library(data)
    disputed = tuple(own_library().taught_otherwise(other))
    if edit_library(parent, lambda library: library.joined(other)):
        said = tr("{n} {n:entry is|entries are} now in the library.", n=len(other.entries))
        if disputed:
            said += " " + tr("Your own rules stay for {names}.", names=disputed)
        session.notify(said)
