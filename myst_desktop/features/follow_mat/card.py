"""The short list of errands, which floats over the emptiest edge of the mat."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from engine.mat import Point
from myst_desktop.canvas.view import MatView
from myst_desktop.features.follow_mat.arrows import COLOUR
from myst_desktop.i18n.wording import tr
from myst_desktop.widgets.basic import button, label
from myst_desktop.widgets.theme import theme

KEY = "Y"
_MOST_LINES = 12
_RULERS, _EDGE = 26, 6
_CLEARANCE = 12


class ErrandCard(QFrame):
    """The mouse goes through it, to the mat. Only its button, which is no child, takes a click."""

    def __init__(self, view: MatView, done: Callable[[], None]) -> None:
        super().__init__(view)
        self._view = view
        self._lines: Sequence[str] = ()
        self._action: Sequence[tuple[Point, float]] = ()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setStyleSheet(
            f"ErrandCard {{ background: {theme().window}; border: 2px solid {COLOUR};"
            " border-radius: 7px; }"
        )
        self.button = button(tr("Moved ({key})", key=KEY), done)
        self.button.setParent(view)
        self.button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.button.adjustSize()
        self._title, self._text = label(tr("On the real mat"), "heading"), label()
        self._title.setMinimumSize(
            self._title.sizeHint().width() + self.button.width() + 12, self.button.height()
        )
        layout = QVBoxLayout(self)
        layout.setContentsMargins(8, 4, 6, 6)
        layout.setSpacing(2)
        layout.addWidget(self._title)
        layout.addWidget(self._text)
        view.view_changed.connect(self._place)
        self._place()

    def show_lines(self, lines: Sequence[str], action: Sequence[tuple[Point, float]]) -> None:
        """`action` is the circles that it keeps clear of."""
        self._lines, self._action = lines, action
        self._place()

    def _place(self) -> None:
        """Where every place has figures in it, the list grows shorter. The arrows remain."""
        if self._lines:
            view = self._view
            spots = [(view.to_screen(at), r * view.zoom + _CLEARANCE) for at, r in self._action]
            boxes = [QRectF(at.x() - r, at.y() - r, 2 * r, 2 * r).toRect() for at, r in spots]
            ours = (self, self.button, view.viewport())
            floating = view.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
            boxes += [each.geometry() for each in floating if each.isVisible() and each not in ours]
            for most in (_MOST_LINES, _MOST_LINES // 2, 3):
                self._fill(most)
                covered = [(sum(map(c.intersects, boxes)), c) for c in self._places()]
                count, corner = min(covered, key=lambda each: each[0])
                if not count:
                    break
            self.move(corner.topLeft())
            self.button.move(corner.topRight() + QPoint(-self.button.width() - 5, 6))
        self.setVisible(bool(self._lines))
        self.button.setVisible(bool(self._lines))

    def _fill(self, most: int) -> None:
        # A count of one takes as much room as the line itself.
        lines = list(self._lines[: most + (len(self._lines) == most + 1)])
        if left := len(self._lines) - len(lines):
            lines.append(tr("{count} more: see the arrows", count=left))
        self._text.setText("\n".join(lines))
        self.adjustSize()

    def _places(self) -> list[QRect]:
        """The corners first, then along the top and the bottom."""
        right = self._view.width() - self.width() - _EDGE
        bottom = self._view.height() - self.height() - _EDGE
        across = (right, _RULERS, *(right * part // 4 for part in (2, 3, 1)))
        return [QRect(QPoint(x, y), self.size()) for x in across for y in (bottom, _RULERS)]
