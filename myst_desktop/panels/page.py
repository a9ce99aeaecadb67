"""A tab beside the mat that follows the session only while it can be seen."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from myst_desktop.core.session import Session


class Page(QWidget):
    wanted = Signal()
    """It has something that the GM must see, so its tab is brought to the front."""

    def __init__(self, session: Session, *, follows_selection: bool = False) -> None:
        super().__init__()
        self._session = session
        session.changed.connect(self._refresh_if_seen)
        if follows_selection:
            session.selection_changed.connect(self._refresh_if_seen)

    def refresh(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _refresh_if_seen(self) -> None:
        if self.isVisible():
            self.refresh()
