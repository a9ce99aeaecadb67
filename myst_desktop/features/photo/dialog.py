"""Clicking four grid crossings on a photo of the real mat."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QDialog, QLineEdit, QVBoxLayout, QWidget

from engine.mat import Background, Cell
from engine.play import Refused, SetBackground
from myst_desktop.core.picture_files import choose_picture, read_picture
from myst_desktop.core.picture_formats import decode_picture, encode_picture
from myst_desktop.core.session import Session
from myst_desktop.core.tasks import Cancelled, patiently
from myst_desktop.features.photo.straightening import corner_cells, crossings, straightened
from myst_desktop.features.photo.view import PhotoView
from myst_desktop.i18n.wording import noop, tr, word
from myst_desktop.widgets.basic import button, label, named, row
from myst_desktop.widgets.dialogs import run_dialog

_CLICKS = (
    noop("Click the top-left corner of {cell}."),
    noop("Click the top-right corner of {cell}."),
    noop("Click the bottom-right corner of {cell}."),
    noop("Click the bottom-left corner of {cell}."),
)


class PhotoDialog(QDialog):
    def __init__(self, parent: QWidget, session: Session, photo: QImage) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Straighten a photo of the mat"))
        self._session, grid = session, session.mat.grid
        self.view = PhotoView(photo, grid)
        last = grid.cell(grid.columns - 1, grid.rows - 1)
        last = last if grid.contains(last) else grid.cell(grid.columns - 2, grid.rows - 2)
        self._first = named(QLineEdit(grid.name(grid.cell(0, 0))), tr("First cell"))
        self._last = named(QLineEdit(grid.name(last)), tr("Last cell"))
        self._advice = label(role="title", wrap=True)
        self._go = button(tr("Straighten"), self._straighten, primary=True)
        for field in (self._first, self._last):
            field.setMaxLength(5)
            field.setFixedWidth(70)
            field.textChanged.connect(self._refresh)
        self.view.changed.connect(self._refresh)
        layout = QVBoxLayout(self)
        layout.addWidget(self._advice)
        layout.addWidget(self.view, 1)
        block = (label(tr("First cell")), self._first, label(tr("Last cell")), self._last)
        again, cancel = button(tr("Start again"), self._restart), button(tr("Cancel"), self.reject)
        layout.addWidget(row(*block, again, None, cancel, self._go))
        self.resize(parent.size() * 0.92)
        self._refresh()

    def _block(self) -> tuple[Cell, Cell] | None:
        grid = self._session.mat.grid
        try:
            first, last = grid.named(self._first.text()), grid.named(self._last.text())
        except ValueError:
            return None
        (left, top), (right, bottom) = grid.column_and_row(first), grid.column_and_row(last)
        fits = grid.contains(first) and grid.contains(last) and left <= right and top <= bottom
        return (first, last) if fits else None

    def _refresh(self) -> None:
        grid, clicks = self._session.mat.grid, len(self.view.points)
        block = self.view.block = self._block()
        if block is None:
            advice = tr("Name the top-left and bottom-right cells of a block that the photo shows.")
        elif clicks < 4:
            advice = tr(_CLICKS[clicks], cell=grid.name(corner_cells(grid, *block)[clicks]))
        else:
            advice = tr("The blue grid should lie on the mat's. If not, drag a point or recount.")
        self._advice.setText(advice)
        self._go.setEnabled(block is not None and clicks == 4)
        self.view.update()

    def _restart(self) -> None:
        self.view.points.clear()
        self._refresh()

    def _straighten(self) -> None:
        session, view = self._session, self.view
        assert view.block is not None
        marks = crossings(session.mat.grid, *view.block)

        def work() -> tuple[str, QRectF]:
            image, area = straightened(view.photo, view.points, marks, session.mat)
            return session.pictures.add(encode_picture(image, photo=True)), area

        try:
            name, area = patiently(tr("Straightening…"), work)
        except Cancelled:
            return
        except Refused as refusal:
            self._advice.setText(word(refusal.message))
            return
        at, size = (area.left(), area.top()), (area.width(), area.height())
        session.do(SetBackground(Background(picture=name, at=at, size=size)))
        self.accept()


def load_photo(parent: QWidget, session: Session) -> None:
    if (photo := read_picture(choose_picture(), decode_picture)) is not None:
        run_dialog(PhotoDialog(parent, session, photo))
