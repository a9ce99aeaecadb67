"""Writing on the mat."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLineEdit, QWidget

from engine.mat import Point, Writing
from engine.play import Edit
from myst_desktop.canvas.ink import paint_writing
from myst_desktop.i18n.wording import noop, tr
from myst_desktop.painting.colours import SELECTED
from myst_desktop.painting.paint import draw_ring
from myst_desktop.tools.options import drop_down, length_amount, pens, setter
from myst_desktop.tools.tool import Pointer, Tool, ToolContext
from myst_desktop.widgets.basic import named

_SEATS = {
    0: noop("Read from the bottom"),
    90: noop("Read from the left"),
    180: noop("Read from the top"),
    270: noop("Read from the right"),
}


class TextTool(Tool):
    key = "text"
    cursor = Qt.CursorShape.IBeamCursor

    def __init__(self, context: ToolContext) -> None:
        super().__init__(context)
        self.size = 0.8
        self.angle = 0
        self._at: Point | None = None
        # A real text field, so that accents, input methods and pasting all work.
        self._entry = named(QLineEdit(context.view), tr("Text to write"))
        self._entry.setPlaceholderText(tr("Type, then Enter"))
        self._entry.setMaxLength(200)
        self._entry.hide()
        self._entry.textChanged.connect(context.view.viewport().update)
        self._entry.editingFinished.connect(self._finish)

    @property
    def busy(self) -> bool:
        return self._at is not None

    def hint(self) -> str:
        return tr("Click, type, then Enter. Q and E turn the text to face another seat.")

    def options(self) -> Sequence[QWidget]:
        seats = [(angle, tr(name)) for angle, name in _SEATS.items()]
        return [
            pens(self.context.pen, setter(self.context, "pen")),
            length_amount(
                tr("Letter size"), self.session.unit, self.size, setter(self, "size"), (0.2, 10)
            ),
            drop_down(tr("Faces"), seats, self.angle, setter(self, "angle")),
        ]

    def turn(self, notches: int) -> None:
        self.angle = (self.angle + 90 * notches) % 360
        for thing in self.session.selected:
            if isinstance(thing, Writing):
                self.session.do(Edit((replace(thing, angle=self.angle),)))

    def release(self, pointer: Pointer) -> None:
        self._finish()
        if self.context.can_draw():
            self._at = pointer.at
            view = self.context.view
            self._entry.resize(200, self._entry.sizeHint().height())
            corner = view.to_screen(pointer.at).toPoint() + QPoint(
                -100, round(self.size * view.zoom)
            )
            self._entry.move(
                max(0, min(corner.x(), view.width() - 200)), min(corner.y(), view.height() - 30)
            )
            self._entry.show()
            self._entry.setFocus()

    def _writing(self) -> Writing | None:
        text = self._entry.text().strip()
        if self._at is None or not text:
            return None
        return Writing(
            at=self._at, text=text, pen=self.context.pen, size=self.size, angle=self.angle
        )

    def _finish(self) -> None:
        writing = self._writing()
        self.cancel()
        if writing is not None:
            self.context.add_and_select(writing)

    def cancel(self) -> None:
        self._at = None
        if self._entry.hasFocus():
            self.context.view.setFocus()
        self._entry.hide()
        self._entry.clear()

    def paint(self, painter: QPainter) -> None:
        if writing := self._writing():
            paint_writing(painter, writing)
        elif self._at is not None:
            draw_ring(painter, self._at, 0.1, SELECTED)
