"""The frame of a panel beside the mat, such as the start screen or the library."""

from typing import Self

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from myst_desktop.features.host import Host
from myst_desktop.i18n.wording import tr
from myst_desktop.widgets.basic import icon_button, label, row


class SidePage(QWidget):
    """It stands in for the tabs until it is closed."""

    def __init__(self, host: Host, title: str) -> None:
        super().__init__()
        self.host, self.workspace, self.session = host, host.workspace, host.session
        self.body = QVBoxLayout(self)
        self.body.setContentsMargins(10, 6, 10, 6)
        close = icon_button("x", tr("Close this panel"), self.leave)
        self.body.addWidget(row(label(title, "title"), None, close))
        self.workspace.view.installEventFilter(self)

    def opened_by(self, action: str) -> Self:
        """Names the action that brings it back after a change of language or theme."""
        self.setObjectName(action)
        return self

    def enter(self) -> None:
        self.workspace.side.show_side_page(self)

    def leave(self) -> None:
        self.workspace.side.show_side_page(None)
        self.workspace.view.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Esc on the mat closes the panel too, once the mat has nothing left to back out of."""
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.key() != Qt.Key.Key_Escape or not self.isVisible() or self.session.selection:
            return False
        toolbox = self.workspace.toolbox
        if toolbox.active is not toolbox.select or toolbox.active.busy:
            return False
        self.leave()
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.leave()
        else:
            super().keyPressEvent(event)
