"""The frame that the start screen, the library and the analysis share beside the mat."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from myst_desktop.widgets import icon_button, label, row
from myst_desktop.wording import tr

if TYPE_CHECKING:
    from myst_desktop.shell.window import MainWindow


class Guest(QWidget):
    """It stands in for the tabs until it is closed."""

    def __init__(self, window: "MainWindow", title: str) -> None:
        super().__init__()
        self.main, self.desk, self.session = window, window.desk, window.session
        self.body = QVBoxLayout(self)
        self.body.setContentsMargins(10, 6, 10, 6)
        close = icon_button("x", tr("Close this panel"), self.leave)
        self.body.addWidget(row(label(title, "title"), None, close))

    def enter(self) -> None:
        self.desk.side.show_guest(self)

    def leave(self) -> None:
        self.desk.side.show_guest(None)
        self.desk.view.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.leave()
        else:
            super().keyPressEvent(event)
