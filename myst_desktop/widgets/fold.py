"""A line that opens to show more."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from myst_desktop.widgets.basic import button, no_mnemonic
from myst_desktop.widgets.user_text import tooltip


class Fold(QWidget):
    """What it hides is built when it is first opened."""

    toggled = Signal(bool)

    def __init__(self, title: str, build: Callable[[], QWidget], *, is_open: bool = False) -> None:
        super().__init__()
        self._title, self._build, self._open = title, build, False
        self._body: QWidget | None = None
        self._head = button("", lambda: self._show(not self._open))
        self._head.setProperty("role", "fold")
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(2)
        self._layout.addWidget(self._head)
        self._show(is_open)

    def set_title(self, title: str) -> None:
        self._title = title
        self._head.setText(no_mnemonic(f"{'▾' if self._open else '▸'} {title}"))
        self._head.setToolTip(tooltip(title))

    def _show(self, is_open: bool) -> None:
        self._open = is_open
        if is_open and self._body is None:
            self._body = self._build()
            self._layout.addWidget(self._body)
        if self._body is not None:
            self._body.setVisible(is_open)
        self.set_title(self._title)
        self.toggled.emit(is_open)
