"""Telling the GM why a file or a paste failed. Cancelling one says nothing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PySide6.QtWidgets import QWidget

from engine.files import FileProblem
from engine.play import Message
from myst_desktop.core.session import Session
from myst_desktop.core.tasks import Cancelled
from myst_desktop.i18n.wording import tr
from myst_desktop.widgets.dialogs import message_box


@contextmanager
def problems_shown(
    parent: QWidget | None, wording: Callable[[Path, Message], str], path: Path
) -> Iterator[None]:
    """`wording` is `cannot_use` or `cannot_write`."""
    try:
        with suppress(Cancelled):
            yield
    except FileProblem as problem:
        message_box(parent, wording(path, problem.message)).exec()


@contextmanager
def pasting(session: Session) -> Iterator[None]:
    try:
        with suppress(Cancelled):
            yield
    except FileProblem as problem:
        session.notify(tr("Cannot paste: {why}.", why=problem.message))
