"""A line with one button. It floats over the mat, so that the mat never jumps under the pointer."""

from collections.abc import Callable

from PySide6.QtWidgets import QHBoxLayout

from myst_desktop.canvas.view import MatView
from myst_desktop.i18n.wording import tr
from myst_desktop.widgets.basic import button, icon_button, label
from myst_desktop.widgets.notice import BottomLine


class MatNotice(BottomLine):
    def __init__(self, view: MatView, offer: str, take: Callable[[], None]) -> None:
        super().__init__(view)
        self._view = view
        self._text = label(role="warning")
        layout = QHBoxLayout(self)
        layout.setContentsMargins(10, 0, 0, 0)
        layout.addWidget(self._text)
        layout.addWidget(button(offer, take))
        layout.addWidget(icon_button("x", tr("Hide until the next change"), lambda: self.say("")))
        self.setAutoFillBackground(True)
        self.hide()
        view.view_changed.connect(self._stack)

    def say(self, text: str) -> None:
        """With no text it goes."""
        if text == self._text.text():
            return
        self._text.setText(text)
        self.adjustSize()
        self.setVisible(bool(text))
        self._stack()
        # The list of miniatures then moves out of its way.
        self._view.view_changed.emit()

    def _stack(self) -> None:
        """In the one corner where no column or row has its name."""
        bottom = self._view.height()
        for notice in self._view.findChildren(MatNotice):
            if not notice.isHidden():
                bottom -= notice.height()
                notice.move(self._view.width() - notice.width(), bottom)
