"""The column beside the mat that lists the storeys. With one storey it is out of sight."""

from functools import partial

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QVBoxLayout, QWidget

from engine.play import storey_name
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import tr, word
from myst_desktop.widgets.basic import clear_layout, icon_button, named, row, scrolling
from myst_desktop.widgets.dialogs import run_dialog
from myst_desktop.widgets.failures import reports_failure
from myst_desktop.widgets.theme import theme
from myst_desktop.widgets.user_text import tooltip

_WIDTH, _ROW, _PAD = 102, 42, 6
_DOT, _MOST_DOTS = 8, 6


def edit_storeys(parent: QWidget, session: Session) -> None:
    from myst_desktop.panels.storeys_dialog import StoreysDialog

    run_dialog(StoreysDialog(parent.window(), session))


class StoreySwitch(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._listed: object = None
        self._buttons: dict[float, _StoreyButton] = {}
        self._list = QVBoxLayout()
        inner = QWidget()
        column = QVBoxLayout(inner)
        column.setContentsMargins(3, 3, 1, 3)
        column.setSpacing(2)
        column.addStretch()
        column.addLayout(self._list)
        edit = icon_button("settings", tr("Edit the storeys…"), lambda: edit_storeys(self, session))
        column.addWidget(row(None, edit, None))
        column.addStretch()
        self._area = scrolling(inner)
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._area)
        self.setFixedWidth(_WIDTH)
        session.changed.connect(self.refresh)
        session.storey_changed.connect(self.refresh)

    def refresh(self) -> None:
        session, mat = self._session, self._session.mat
        self.setVisible(len(mat.storeys) > 1)
        if len(mat.storeys) == 1:
            return
        if (listed := (mat.storeys, session.unit)) != self._listed:
            self._listed, self._buttons = listed, {}
            clear_layout(self._list)
            for storey in reversed(mat.storeys):
                name = word(storey_name(mat, storey.level))
                made = _StoreyButton(name, session.unit.text(storey.level))
                made.clicked.connect(partial(self._show, storey.level))
                self._list.addWidget(made)
                self._buttons[storey.level] = made
        for level, made in self._buttons.items():
            sides = sorted(figure.side for figure in mat.on_storey(mat.fighters(), level))
            made.show_figures([mat.side(side).colour for side in sides])
            if level == session.level and not made.isChecked():
                made.setChecked(True)
                self._area.ensureWidgetVisible(made)

    def _show(self, level: float, _checked: bool = False) -> None:
        self._session.show_storey(level)


class _StoreyButton(QAbstractButton):
    """Its name, its height, and a dot for each figure on it."""

    def __init__(self, name: str, height: str) -> None:
        super().__init__()
        named(self, name)
        self.setToolTip(tooltip(tr("{storey}  (Page Up, Page Down)", storey=name)))
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFixedHeight(_ROW)
        self._height = height
        self._colours: list[str] = []

    def sizeHint(self) -> QSize:
        return QSize(_ROW, _ROW)

    def show_figures(self, colours: list[str]) -> None:
        if len(colours) > _MOST_DOTS:
            # In a crowd each side keeps a dot.
            sides = list(dict.fromkeys(colours))
            share = max(1, _MOST_DOTS // len(sides))
            colours = [c for c in sides for _ in range(min(share, colours.count(c)))][:_MOST_DOTS]
        if colours != self._colours:
            self._colours = colours
            self.update()

    @reports_failure
    def paintEvent(self, event: QPaintEvent) -> None:
        colours, lit = theme(), self.isChecked()
        edge = colours.text if self.hasFocus() else colours.accent if lit else colours.line
        box = self.rect().adjusted(_PAD, 4, -2, -4)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(edge))
            painter.setBrush(QColor(colours.button if lit or self.underMouse() else colours.window))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
            self._write(painter, box)
            painter.setPen(Qt.PenStyle.NoPen)
            for number, colour in enumerate(reversed(self._colours)):
                painter.setBrush(QColor(colour))
                painter.drawEllipse(
                    QPointF(box.right() - 5 - number * _DOT, box.bottom() - 6), 3, 3
                )

    def _write(self, painter: QPainter, box: QRect) -> None:
        font, align = painter.font(), Qt.AlignmentFlag
        font.setPixelSize(12)
        painter.setFont(font)
        name = painter.fontMetrics().elidedText(
            self.accessibleName(), Qt.TextElideMode.ElideRight, box.width()
        )
        painter.setPen(QColor(theme().text if self.isChecked() else theme().quiet))
        painter.drawText(box, align.AlignTop | align.AlignLeft, name)
        painter.setPen(QColor(theme().quiet))
        painter.drawText(box, align.AlignBottom | align.AlignLeft, self._height)
